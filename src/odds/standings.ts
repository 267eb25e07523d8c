import { ORDERED_DECK } from '../cards/card.js';
import type { Game } from '../games/game.js';
import { estimate, type Tally } from './tally.js';

/** The weakest first. */
export const RANKED_PLAYERS = ['random', 'simple', 'fair', 'perfect'] as const;
export type RankedPlayer = (typeof RANKED_PLAYERS)[number];

export type WinCount = Omit<Tally, 'totalScore'>;
export type WinCounts = Readonly<Partial<Record<RankedPlayer, WinCount>>>;

/** Why other players must win the very deals that perfect play does. */
export type Tie = 'pure-chance' | 'nothing-hidden';

export interface Standing {
  readonly player: RankedPlayer;
  readonly count: WinCount;
  /** The count is another player's, because the two samples came out in an impossible order. */
  readonly isBorrowed: boolean;
}

export const hidesNothing = (game: Game): boolean => game.view(game.start(ORDERED_DECK)).faceDown === 0;

export function tieIn(game: Game): Tie | undefined {
  if (game.isPureChance) return 'pure-chance';
  return hidesNothing(game) ? 'nothing-hidden' : undefined;
}

/** Those who need a figure of their own. Perfect play's stands for the rest. */
export function distinctPlayers(game: Game): readonly RankedPlayer[] {
  const tie = tieIn(game);
  if (tie === 'pure-chance') return ['perfect'];
  return tie ? ['random', 'simple', 'perfect'] : RANKED_PLAYERS;
}

/**
 * The figures to show. Perfect play wins every deal that anyone does, but samples of different sizes can put it
 * behind. Then the surest of those samples is given for perfect play, and for whoever would still be ahead.
 */
export function standings(game: Game, counts: WinCounts): Standing[] {
  const measured = distinctPlayers(game).flatMap((player) => {
    const count = counts[player];
    return count ? [{ player, count, isBorrowed: false }] : [];
  });
  const { perfect } = counts;
  if (!perfect || perfect.deals === 0) return measured;
  const ceiling = measured
    .map(({ count }) => count)
    .filter((count) => rateOf(count) > rateOf(perfect))
    .reduce((surest, count) => (doubtIn(count) < doubtIn(surest) ? count : surest), perfect);
  return measured.map(({ player, count }) =>
    player === 'perfect' || rateOf(count) > rateOf(ceiling)
      ? { player, count: ceiling, isBorrowed: count !== ceiling }
      : { player, count, isBorrowed: false },
  );
}

const rateOf = (count: WinCount): number => estimate(count).rate;

function doubtIn(count: WinCount): number {
  const { low, high } = estimate(count);
  return high - low;
}
