import * as v from 'valibot';
import { type Entry, rulesKey } from '../../../games/catalogue.js';
import { PUZZLE_LEVELS } from '../../../games/puzzle-levels.js';
import { type FailedPuzzle, failedPuzzles, levelFor } from '../../../progress/practice/puzzles.js';
import type { Page } from '../../shared/page.js';
import { localDay } from '../../storage/local-day.js';

const PICKED = 'puzzle-level';

/** Undefined while the level follows the player's results. */
export const pickedLevel = ({ storage }: Page): number | undefined =>
  storage.notes.watch(PICKED, v.picklist(PUZZLE_LEVELS));

export const pickLevel = ({ storage }: Page, level: number | undefined): void =>
  storage.notes.set(PICKED, level);

/** The level of the next puzzle. */
export const playersLevel = (page: Page, { rules }: Entry): number =>
  pickedLevel(page) ?? levelFor(page.storage.practice.of('puzzle'), rulesKey(rules));

export const stillFailed = ({ storage }: Page, { rules }: Entry): FailedPuzzle[] =>
  failedPuzzles(storage.practice.of('puzzle'), rulesKey(rules), localDay(), localDay);

/** Those that were failed before today. */
export const duePuzzles = (page: Page, entry: Entry): FailedPuzzle[] =>
  stillFailed(page, entry).filter(({ isDue }) => isDue);
