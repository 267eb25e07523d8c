import * as v from 'valibot';
import { rulesKey } from '../../../games/catalogue.js';
import type { Game, Position } from '../../../games/game.js';
import type { Move } from '../../../games/move.js';
import type { MessageAction } from '../../session/mode.js';
import { goTo } from '../../table/input/undo.js';
import type { Page } from '../page.js';

const NAME = 'told-lost';
const MOST_REMEMBERED = 100;

const keyOf = (game: Game, lost: Position): string => `${rulesKey(game.rules)} ${game.key(lost)}`;
const toldLost = ({ storage }: Page): string[] => storage.notes.get(NAME, v.array(v.string())) ?? [];

/** The player has been told that the move to this position loses. It is no secret now, so a fair hint may use it. */
export function rememberLoss(page: Page, game: Game, lost: Position): void {
  page.storage.notes.set(
    NAME,
    [...new Set([keyOf(game, lost), ...toldLost(page)])].slice(0, MOST_REMEMBERED),
  );
}

export function wasToldItLoses(page: Page, game: Game, from: Position, move: Move): boolean {
  return toldLost(page).includes(keyOf(game, game.apply(from, move)));
}

/** `at` counts the moves before the one that lost the game. */
export function takeBackTo(page: Page, at: number): MessageAction {
  const run = (): void => {
    const { game, history } = page.table.value;
    rememberLoss(page, game, history.positions[at + 1]);
    goTo(page, at);
    page.messages.say({ text: `You are back at move ${at + 1}, just before the game was lost.` });
  };
  return { label: 'Take me back', run };
}
