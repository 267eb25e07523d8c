import { type Day, dayNumber } from '../util/days.js';
import { dayOfPuzzle } from './practice/daily-puzzle.js';
import { type PuzzleTry, puzzleStanding } from './practice/puzzles.js';
import type { Result } from './result.js';

/** How one game's deal of one day stands. `tried` is lost, or begun and unfinished. */
export interface DailyMark {
  /** See `rulesKey`. */
  readonly game: string;
  readonly day: Day;
  readonly mark: 'clean' | 'helped' | 'tried';
}

export interface Streak {
  /** Days in a row up to today, or up to yesterday while today's is still to be won. */
  readonly days: number;
  readonly best: number;
}

export const markOf = ({ game, outcome, helped }: Result, day: Day): DailyMark => ({
  game,
  day,
  mark: outcome !== 'won' ? 'tried' : helped ? 'helped' : 'clean',
});

/**
 * The one rule of the calendar, the streak and the medals: a day is won by any of its deals or by its puzzle, whenever
 * that was played. A day that was won early waits until it comes.
 */
export function daysWon(marks: readonly DailyMark[], tries: readonly PuzzleTry[], today: Day): Set<Day> {
  const byDeal = marks.flatMap(({ day, mark }) => (mark === 'tried' ? [] : day));
  const byPuzzle = tries.flatMap((each) => {
    const day = each.outcome === 'solved' && dayOfPuzzle(each);
    return day && puzzleStanding(tries, each) !== 'failed' ? day : [];
  });
  return new Set([...byDeal, ...byPuzzle].filter((day) => day <= today));
}

export function streakOf(won: ReadonlySet<Day>, today: Day): Streak {
  const runEndingOn = new Map<number, number>();
  for (const number of [...won].sort().map(dayNumber))
    runEndingOn.set(number, (runEndingOn.get(number - 1) ?? 0) + 1);
  const now = dayNumber(today);
  return {
    days: runEndingOn.get(now) ?? runEndingOn.get(now - 1) ?? 0,
    best: Math.max(0, ...runEndingOn.values()),
  };
}
