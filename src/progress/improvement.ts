import { sum } from '../util/lists.js';
import { DEAL_KINDS, type DealKind, type Result } from './result.js';
import { couldBeWon, isAssessed } from './statistics.js';

/** Only clean wins count. More help is not more skill, and replaying an old loss would flatter the past. */
export interface CleanWins {
  readonly winnable: number;
  readonly won: number;
}

/** How the player is getting on with one kind of deal in one game. */
export type Trend = { readonly kind: DealKind } & (
  | {
      /** A win shows at once that its deal was winnable and a loss does not, so a figure would be too kind. */
      readonly verdict: 'waiting';
      /** The losses that the coach must look at first, the oldest first. */
      readonly unassessed: readonly Result[];
    }
  | { readonly verdict: 'too-few'; readonly winnable: number }
  | {
      readonly verdict: 'better' | 'worse' | 'unclear';
      readonly earlier: CleanWins;
      readonly lately: CleanWins;
    }
);

export const FEWEST_DEALS = 40;
const MOST_DEALS = 400;
const MOST_LATELY = 100;
/** Stricter than is usual, since a player looks again and again, and at several games. */
const BY_CHANCE = 0.01;

/**
 * One for each kind of deal played. The results are of one game, the oldest first. Those of no kind are left out, since
 * nothing says how hard they were.
 */
export function trendsOf(results: readonly Result[]): Trend[] {
  return DEAL_KINDS.flatMap((kind) => {
    const alike = results.filter((result) => result.kind === kind);
    return alike.length > 0 ? [trendOf(kind, alike)] : [];
  });
}

function trendOf(kind: DealKind, results: readonly Result[]): Trend {
  // Every kind but a real shuffle is picked to be winnable.
  const isWinnable = (result: Result): boolean => kind !== 'any' || couldBeWon(result);
  const deals = results.filter((result) => isWinnable(result) || !isAssessed(result)).slice(-MOST_DEALS);
  const unassessed = deals.filter((result) => !isWinnable(result));
  if (unassessed.length > 0) return { kind, verdict: 'waiting', unassessed };
  if (deals.length < FEWEST_DEALS) return { kind, verdict: 'too-few', winnable: deals.length };
  const edge = deals.length - Math.min(MOST_LATELY, Math.floor(deals.length / 2));
  const [earlier, lately] = [cleanWinsIn(deals.slice(0, edge)), cleanWinsIn(deals.slice(edge))];
  const verdict = isAhead(lately, earlier) ? 'better' : isAhead(earlier, lately) ? 'worse' : 'unclear';
  return { kind, verdict, earlier, lately };
}

const cleanWinsIn = (deals: readonly Result[]): CleanWins => ({
  winnable: deals.length,
  won: deals.filter(({ outcome, helped }) => outcome === 'won' && !helped).length,
});

/** Fisher's exact test: were all the wins scattered at random, `first` would seldom get as many as it has. */
function isAhead(first: CleanWins, second: CleanWins): boolean {
  const wins = first.won + second.won;
  const ways: number[] = [];
  for (let won = first.won; won <= Math.min(wins, first.winnable); won++)
    ways.push(choose(first.winnable, won) * choose(second.winnable, wins - won));
  return sum(ways) / choose(first.winnable + second.winnable, wins) < BY_CHANCE;
}

/** It overflows past a thousand or so, which is well above MOST_DEALS. */
function choose(from: number, count: number): number {
  let ways = 1;
  for (let taken = 1; taken <= count; taken++) ways *= (from - count + taken) / taken;
  return ways;
}
