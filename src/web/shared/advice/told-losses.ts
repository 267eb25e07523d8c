import * as v from 'valibot';
import { rulesKey } from '../../../games/catalogue.js';
import type { Game, Position } from '../../../games/game.js';
import type { Move } from '../../../games/move.js';
import { drafts } from '../../storage/local-store.js';

const NAME = 'told-lost';
const MOST_REMEMBERED = 100;

const keyOf = (game: Game, lost: Position): string => `${rulesKey(game.rules)} ${game.key(lost)}`;
const toldLost = (): string[] => drafts.get(NAME, v.array(v.string())) ?? [];

/** The player has been told that the move to this position loses. It is no secret now, so a fair hint may use it. */
export function rememberLoss(game: Game, lost: Position): void {
  drafts.set(NAME, [...new Set([keyOf(game, lost), ...toldLost()])].slice(0, MOST_REMEMBERED));
}

export function wasToldItLoses(game: Game, from: Position, move: Move): boolean {
  return toldLost().includes(keyOf(game, game.apply(from, move)));
}
