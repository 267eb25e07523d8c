import type { Game, Position } from '../../../games/game.js';
import type { MechanicName } from '../../../games/rules.js';
import type { Session } from '../../session/session.js';
import type { Board, Cleared } from './board.js';
import { columnBoard } from './columns.js';
import { gridBoard } from './grid.js';
import { pyramidBoard } from './pyramid.js';
import { trioBoard } from './trios.js';

const BOARDS: Readonly<Record<MechanicName, (game: never) => Board>> = {
  trios: trioBoard,
  columns: columnBoard,
  pyramid: pyramidBoard,
  grid: gridBoard,
};

/** A board words its instructions when it is made, and one tap asks for it many times. */
const made = new WeakMap<Game, Board>();

export function boardFor(game: Game): Board {
  const board = made.get(game) ?? BOARDS[game.rules.mechanic](game as never);
  made.set(game, board);
  return board;
}

export function progressAt(game: Game, position: Position): Cleared {
  return boardFor(game).progress?.(game.view(position)) ?? { done: game.score(position), ...game.scoring };
}

/** `cleared`, as in `3 piles cleared`. */
export const scoreVerb = (game: Game): string => boardFor(game).scoreVerb ?? 'cleared';

export const boardOn = ({ table }: Session): Board => boardFor(table.value.game);
