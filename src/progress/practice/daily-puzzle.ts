import { type Day, dayFromNumber, dayNumber, weekday } from '../../util/days.js';
import type { PuzzleName } from './puzzles.js';

type LevelAndNumber = Pick<PuzzleName, 'level' | 'number'>;

/* These must never change. Practice counts up from 1, and will not get this far. */
const FIRST_NUMBER = 900_000_000;
const LEVEL_BY_WEEKDAY = [1, 1, 2, 2, 2, 3, 3];
const LAST_DAY: Day = '9999-12-31';

/** It gets harder from Monday to Sunday. */
export function dailyPuzzle(day: Day): LevelAndNumber {
  return { level: LEVEL_BY_WEEKDAY[weekday(day)], number: FIRST_NUMBER + dayNumber(day) };
}

/** Undefined for a puzzle that is no day's. */
export function dayOfPuzzle({ level, number }: LevelAndNumber): Day | undefined {
  const days = number - FIRST_NUMBER;
  if (days < 0 || days > dayNumber(LAST_DAY)) return undefined;
  const day = dayFromNumber(days);
  return dailyPuzzle(day).level === level ? day : undefined;
}
