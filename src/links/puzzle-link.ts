import type { Entry } from '../games/catalogue.js';
import { createGame } from '../games/mechanics.js';
import { hasPuzzles, LAST_PUZZLE, PUZZLE_LEVELS } from '../games/puzzle-levels.js';
import { quote } from '../util/errors.js';
import { grouped, listed } from '../util/words.js';
import { badLink, linkAt, parseLink } from './deal-link.js';

export interface PuzzleLink {
  readonly entry: Entry;
  readonly level: number;
  readonly number: number;
}

/** `#/puzzle/GAME/LEVEL/NUMBER`, with house rules in the query as a deal's link has them. */
export function formatPuzzleLink({ entry, level, number }: PuzzleLink): string {
  return linkAt(['puzzle', entry.id, level, number], entry);
}

/** Throws an AddendError unless it names a puzzle. */
export function parsePuzzleLink(link: string): PuzzleLink {
  // A link that ends a sentence is often copied with the full stop.
  const match = /^#\/puzzle\/([^/?]+)\/([^/?]+)\/([^/?]+?)\/?[.,;:!)]{0,3}(\?.*)?$/s.exec(link);
  if (!match) throw badLink(`${quote(link)} is not a link to a puzzle, which is #/puzzle/GAME/LEVEL/NUMBER.`);
  const [, id, levelText, numberText, query = ''] = match;
  const { entry } = parseLink(`#/${id}${query}`);
  if (!hasPuzzles(createGame(entry.rules)))
    throw badLink(`${entry.name} has no puzzles. Games of open columns do.`);
  const level = PUZZLE_LEVELS.find((each) => String(each) === levelText);
  if (!level) throw badLink(`A puzzle's level is ${listed(PUZZLE_LEVELS, 'or')}, not ${quote(levelText)}.`);
  return { entry, level, number: parsePuzzleNumber(numberText) };
}

/** Throws an AddendError unless a puzzle has this number. */
export function parsePuzzleNumber(text: string): number {
  const number = /^\d+$/.test(text) ? Number(text) : 0;
  if (number < 1 || number > LAST_PUZZLE)
    throw badLink(`Puzzles are numbered from 1 to ${grouped(LAST_PUZZLE)}, and ${quote(text)} is not one.`);
  return number;
}
