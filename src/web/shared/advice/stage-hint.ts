import { ColumnGame, type ColumnPosition } from '../../../games/columns/game.js';
import { methodMove } from '../../../games/columns/method.js';
import type { ReasonedMove } from '../../../games/expert.js';
import type { Page } from '../page.js';

/** The move of the stage that the player is learning, if there is one. Like the player, it may lose a game that could be won. */
export function stageHint(page: Page): (ReasonedMove & { readonly caveat: string }) | undefined {
  const { game } = page.table.value;
  const stage = page.mode.value.hintStage ?? page.settings.value.hintStage;
  if (stage === 0 || !(game instanceof ColumnGame) || page.view.value.unseen.length > 0) return undefined;
  page.mode.value.noteHelp?.();
  const { move, reason } = methodMove(game, page.position.value as ColumnPosition, stage);
  return { move, reason, caveat: `By stage ${stage} of the method:` };
}
