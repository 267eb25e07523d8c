import { AddendError, quote } from '../../src/cards/errors.js';
import { listed } from '../../src/cards/words.js';
import type { Check } from './check.js';
import { checkFair } from './fair.js';
import { checkHabit } from './habit.js';
import { checkHints } from './hints.js';
import { checkHouseRules } from './house-rules.js';
import { checkMidGame } from './mid-game.js';
import { checkObstacles } from './obstacles.js';
import { checkOutsideDecks } from './outside-decks.js';
import { checkPublishedOdds } from './published-odds.js';
import { checkRandomUse } from './random-use.js';
import { checkVerdicts } from './verdicts.js';

export const CHECKS: ReadonlyMap<string, Check> = new Map<string, Check>([
  ['verdicts', checkVerdicts],
  ['mid-game', checkMidGame],
  ['habit', checkHabit],
  ['hints', checkHints],
  ['obstacles', checkObstacles],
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
