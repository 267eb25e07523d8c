import { indexes, sum } from '../util/lists.js';
import type { Result } from './result.js';

/** Of the deals that the coach has looked at. */
export interface WinnableCounts {
  readonly winnable: number;
  /** How many of the winnable deals the player won, and how many ordinary play did. */
  readonly won: number;
  readonly simpleWon: number;
  readonly unwinnable: number;
  /** The search ran out of budget. They count neither way. */
  readonly unknown: number;
  /** Not looked at yet. */
  readonly waiting: number;
}

export interface Summary {
  readonly played: number;
  readonly won: number;
  readonly cleanWins: number;
  readonly helpedWins: number;
  readonly averageScore: number | null;
  readonly currentStreak: number;
  readonly bestStreak: number;
  readonly bestCleanSeconds: number | null;
  readonly bestHelpedSeconds: number | null;
  readonly chances: WinnableCounts;
}

/** The games that can be set beside the odds, which are for real shuffles, and how many cannot. */
export interface ShuffleRecord extends Pick<Summary, 'played' | 'won' | 'helpedWins'> {
  /** Deals that were picked for the player, all of them winnable. */
  readonly chosen: number;
  /** Those of no recorded kind. */
  readonly unrecorded: number;
}

/** Games played one after another. */
export interface Stretch {
  readonly from: number;
  readonly to: number;
  readonly played: number;
  readonly cleanWins: number;
  readonly helpedWins: number;
}

const MOST_STRETCHES = 12;
const SHORTEST_STRETCH = 5;

const isWon = (result: Result): boolean => result.outcome === 'won';

export const isAssessed = (result: Result): boolean => result.winnable !== null && result.simpleWins !== null;

/** As far as is known. A win settles it, even if the search had given up. */
const couldBeWon = (result: Result): boolean =>
  isWon(result) || result.simpleWins === true || result.winnable === 'winnable';

export function oldestFirst(results: readonly Result[]): Result[] {
  return results.toSorted((first, second) => first.finishedAt - second.finishedAt);
}

/** The results are of one game, in any order. */
export function summarise(results: readonly Result[]): Summary {
  const clean = results.filter((result) => isWon(result) && !result.helped);
  const helped = results.filter((result) => isWon(result) && result.helped);
  let currentStreak = 0;
  let bestStreak = 0;
  for (const result of oldestFirst(results)) {
    currentStreak = isWon(result) ? currentStreak + 1 : 0;
    bestStreak = Math.max(bestStreak, currentStreak);
  }
  return {
    played: results.length,
    won: clean.length + helped.length,
    cleanWins: clean.length,
    helpedWins: helped.length,
    averageScore: results.length > 0 ? sum(results.map((result) => result.score)) / results.length : null,
    currentStreak,
    bestStreak,
    bestCleanSeconds: bestSeconds(clean),
    bestHelpedSeconds: bestSeconds(helped),
    chances: winnableCountsOf(results),
  };
}

export function shuffleRecord(results: readonly Result[]): ShuffleRecord {
  const { played, won, helpedWins } = summarise(results.filter(({ kind }) => kind === 'any'));
  const unrecorded = results.filter(({ kind }) => kind === undefined).length;
  return { played, won, helpedWins, chosen: results.length - played - unrecorded, unrecorded };
}

/** The whole history in a few stretches of nearly equal length, the oldest first. */
export function stretchesOf(results: readonly Result[]): Stretch[] {
  const ordered = oldestFirst(results);
  const count = Math.min(MOST_STRETCHES, Math.floor(ordered.length / SHORTEST_STRETCH));
  const edge = (index: number): number => Math.floor((index * ordered.length) / count);
  return indexes(count).map((index) => {
    const games = ordered.slice(edge(index), edge(index + 1));
    const wins = games.filter(isWon);
    const helpedWins = wins.filter((result) => result.helped).length;
    return {
      from: games[0].finishedAt,
      to: games[games.length - 1].finishedAt,
      played: games.length,
      cleanWins: wins.length - helpedWins,
      helpedWins,
    };
  });
}

function bestSeconds(wins: readonly Result[]): number | null {
  const timed = wins.filter(({ along }) => !along);
  return timed.length > 0 ? timed.reduce((best, { seconds }) => Math.min(best, seconds), Infinity) : null;
}

function winnableCountsOf(results: readonly Result[]): WinnableCounts {
  const assessed = results.filter(isAssessed);
  const winnable = assessed.filter(couldBeWon);
  const unwinnable = assessed.filter((each) => !couldBeWon(each) && each.winnable === 'unwinnable').length;
  return {
    winnable: winnable.length,
    won: winnable.filter(isWon).length,
    simpleWon: winnable.filter((result) => result.simpleWins).length,
    unwinnable,
    unknown: assessed.length - winnable.length - unwinnable,
    // The coach may never be able to look at a game with real cards, since some can stay unseen.
    waiting: results.filter((result) => !isAssessed(result) && !result.along).length,
  };
}
