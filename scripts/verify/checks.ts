import { AddendError, quote } from '../../src/util/errors.js';
import { listed } from '../../src/util/words.js';
import type { Check } from './check.js';
import { checkFair, checkHabit, checkHints, checkObstacles } from './coach-and-players.js';
import { checkOutsideDecks } from './outside-decks.js';
import { checkPublishedOdds } from './published-odds.js';
import { checkPuzzles } from './puzzles.js';
import { checkRandomUse } from './random-use.js';
import { checkHouseRules, checkMidGame, checkVerdicts } from './solvers.js';

export const CHECKS: ReadonlyMap<string, Check> = new Map<string, Check>([
  ['verdicts', checkVerdicts],
  ['mid-game', checkMidGame],
  ['habit', checkHabit],
  ['hints', checkHints],
  ['obstacles', checkObstacles],
  ['puzzles', checkPuzzles],
  ['fair', checkFair],
  ['house-rules', checkHouseRules],
  ['outside-decks', checkOutsideDecks],
  ['published-odds', checkPublishedOdds],
  ['random-use', checkRandomUse],
]);

export function findCheck(name: string): Check {
  const check = CHECKS.get(name);
  if (check) return check;
  throw new AddendError(
    'bad-option',
    `There is no check called ${quote(name)}. Choose ${listed([...CHECKS.keys()], 'or')}.`,
  );
}
