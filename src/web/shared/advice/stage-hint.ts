import { ColumnGame, type ColumnPosition } from '../../../games/columns/game.js';
import { methodMove } from '../../../games/columns/method.js';
import type { ReasonedMove } from '../../../games/expert.js';
import { moveLabel } from '../../../games/move.js';
import type { Page } from '../page.js';
import { recall } from './memory.js';

export interface StageHint extends ReasonedMove {
  readonly caveat: string;
  /** The player has been told that it loses. The caveat then introduces the coach's own move. */
  readonly isRuledOut: boolean;
}

/** The move of the stage that the player is learning, if there is one. Like the player, it may lose a game that could be won. */
export function stageHint(page: Page): StageHint | undefined {
  const { game } = page.table.value;
  const stage = page.mode.value.hintStage ?? page.settings.value.hintStage;
  if (stage === 0 || !(game instanceof ColumnGame) || page.view.value.unseen.length > 0) return undefined;
  const known = recall(page);
  if (known.isLost) return undefined;
  page.mode.value.noteHelp?.();
  const { move, reason } = methodMove(game, page.position.value as ColumnPosition, stage);
  const isRuledOut = known.of(move) === 'unwinnable';
  const caveat = isRuledOut
    ? `Stage ${stage} takes ${moveLabel(move)}, but you have been told that it loses.`
    : `By stage ${stage} of the method:`;
  return { move, reason, caveat, isRuledOut };
}
