import { computed } from '@preact/signals';
import type { Game, Position } from '../../../games/game.js';
import type { MechanicName } from '../../../games/rules.js';
import { table } from '../../session/mode.js';
import type { Board, Progress } from './board.js';
import { columnBoard } from './columns.js';
import { gridBoard } from './grid.js';
import { pyramidBoard } from './pyramid.js';
import { trioBoard } from './trios.js';

/** They are listed apart from the looks, as games are from experts, so that the first screen loads no forms. */
const BOARDS: Readonly<Record<MechanicName, (game: never) => Board>> = {
  trios: trioBoard,
  columns: columnBoard,
  pyramid: pyramidBoard,
  grid: gridBoard,
};

export const boardFor = (game: Game): Board => BOARDS[game.rules.mechanic](game as never);

export function progressAt(game: Game, position: Position): Progress {
  return board.value.progress?.(game.view(position)) ?? { done: game.score(position), ...game.scoring };
}

const gameOnTable = computed(() => table.value.game);
export const board = computed(() => boardFor(gameOnTable.value));
