import type { Deck } from '../../src/cards/card.js';
import { decksIn, parseRange } from '../../src/cards/deals.js';
import type { Expert } from '../../src/games/expert.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { ownPlayer } from '../../src/library/own-player.js';
import type { LiveTurn, Player } from '../../src/library/types.js';
import { type DealJudge, playerJudge, tallyWith } from '../../src/odds/count.js';
import type { Tally } from '../../src/odds/tally.js';

export type Example = Player<LiveTurn>;

/** Named lists of measures, as an example's `following` takes them. */
export type Strategies = Readonly<Record<string, unknown>>;

/** The examples are plain JavaScript, so the caller says what one exports. */
export const loadExample = <Exports>(name: string): Promise<Exports> =>
  import(new URL(`../../examples/players/${name}.mjs`, import.meta.url).href);

export const judgeBy = (expert: Expert, example: Example): DealJudge =>
  playerJudge(ownPlayer(expert, 'example', example), DEFAULT_BUDGET);

/** Tallies the deals of a range, or only those that pass a test. */
export function tallyRange(range: string, judge: DealJudge, isCounted?: (deck: Deck) => boolean): Tally {
  function* counted(): Generator<Deck> {
    for (const deck of decksIn(parseRange(range))) if (isCounted?.(deck) ?? true) yield deck;
  }
  return tallyWith(judge, counted());
}
