import { DECK_SIZE } from '../../cards/card.js';
import { indexes } from '../../util/lists.js';
import type { Shape } from '../game.js';

export const TOTAL = 13;
export const ROWS = 7;
/** Places count from 0 at the apex, row by row. */
export const PLACES = 28;

export const TRIANGLE: Shape = {
  rows: indexes(ROWS).map((row) => indexes(row + 1).map((place) => (row * (row + 1)) / 2 + place)),
  columns: [],
  columnName: 'Column',
  rest: indexes(DECK_SIZE).slice(PLACES),
  restName: 'Stock',
};

/** For each place, the two that overlap it. The last row has none. */
export const COVERS: readonly (readonly number[])[] = TRIANGLE.rows.flatMap((places, row) =>
  places.map((place) => (row < ROWS - 1 ? [place + row + 1, place + row + 2] : [])),
);
