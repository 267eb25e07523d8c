import { type Hint, type HintOptions, hint } from '../../src/coach/hint.js';
import type { Expert } from '../../src/games/expert.js';
import type { Position } from '../../src/games/game.js';
import { formatMove } from '../../src/games/move.js';
import { runToEnd } from '../../src/util/task.js';

const LONGEST_GAME = 5000;

/**
 * Asks afresh at every move but the forced ones of a win, and tells `onHint` each answer. Throws if a hint is
 * illegal or the game does not end.
 */
export function followHints(
  expert: Expert,
  start: Position,
  options: HintOptions,
  onHint?: (hint: Hint) => void,
): Position {
  const { game } = expert;
  let position = start;
  let isWinning = false;
  for (let played = 0; played < LONGEST_GAME; played++) {
    const choices = isWinning && game.status(position) === 'playing' ? expert.choices(position) : [];
    if (choices.length === 1) {
      position = game.apply(position, choices[0]);
      continue;
    }
    const { move, verdict } = runToEnd(hint(expert, position, options));
    onHint?.({ move, verdict });
    isWinning = verdict === 'winnable';
    if (move === null) return position;
    const { kind } = game.judge(position, move);
    if (kind !== 'move' && kind !== 'miss') throw new Error(`the hint ${formatMove(move)} is illegal`);
    position = game.apply(position, move);
  }
  throw new Error(`the hints go on past ${LONGEST_GAME} moves`);
}
