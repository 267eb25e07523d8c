import { computed } from '@preact/signals';
import type { Game } from '../../../games/game.js';
import type { Rules } from '../../../games/rules.js';
import { table } from '../../current/mode.js';
import type { Board } from '../board.js';
import { COLUMNS_LOOK } from './columns.js';
import { GRID_LOOK } from './grid.js';
import type { Look } from './look.js';
import { PYRAMID_LOOK } from './pyramid.js';
import { TRIOS_LOOK } from './trios.js';

const LOOKS: { readonly [Some in Rules as Some['mechanic']]: Look<Some> } = {
  trios: TRIOS_LOOK,
  columns: COLUMNS_LOOK,
  pyramid: PYRAMID_LOOK,
  grid: GRID_LOOK,
};

export const lookOf = (rules: Rules): Look<Rules> => LOOKS[rules.mechanic] as unknown as Look<Rules>;
export const boardFor = (game: Game): Board => lookOf(game.rules).board(game);

const gameOnTable = computed(() => table.value.game);
export const board = computed(() => boardFor(gameOnTable.value));
