import { addDays, type Day, dayNumber } from '../util/days.js';
import type { Result } from './result.js';

/** How one game's deal of one day stands. `tried` is lost, or begun and unfinished. */
export interface DailyMark {
  /** See `rulesKey`. */
  readonly game: string;
  readonly day: Day;
  readonly mark: 'clean' | 'helped' | 'tried';
  readonly countsForStreak: boolean;
}

export interface Streak {
  /** Days in a row up to today, or up to yesterday while today's is still to be won. */
  readonly days: number;
  readonly best: number;
  readonly isWonToday: boolean;
}

/** A win on the eve counts, since that is already the day for a friend further east. */
export function markOf({ game, outcome, helped, wonFor }: Result, day: Day): DailyMark {
  if (outcome !== 'won') return { game, day, mark: 'tried', countsForStreak: false };
  const countsForStreak = wonFor === day || wonFor === addDays(day, -1);
  return { game, day, mark: helped ? 'helped' : 'clean', countsForStreak };
}

/** A deal that was won early joins the streak when its day comes. */
export function streakOf(marks: readonly DailyMark[], today: Day): Streak {
  const won = marks.filter(({ day, countsForStreak }) => countsForStreak && day <= today);
  const runEndingOn = new Map<number, number>();
  let best = 0;
  for (const number of won.map(({ day }) => dayNumber(day)).sort((first, second) => first - second)) {
    const run = (runEndingOn.get(number - 1) ?? 0) + 1;
    runEndingOn.set(number, run);
    best = Math.max(best, run);
  }
  const now = dayNumber(today);
  return {
    days: runEndingOn.get(now) ?? runEndingOn.get(now - 1) ?? 0,
    best,
    isWonToday: runEndingOn.has(now),
  };
}
