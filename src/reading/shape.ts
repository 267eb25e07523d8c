import { DECK_SIZE } from '../cards/card.js';
import { indexes } from '../util/lists.js';

/** Where the deck's cards go. Places count from 0, in dealing order. */
export interface Shape {
  readonly rows: readonly (readonly number[])[];
  readonly columns: readonly (readonly number[])[];
  /** What a column is called. */
  readonly columnName: string;
  /** The cards after the last row. */
  readonly rest: readonly number[];
  readonly restName: string;
}

/** `dealt` cards, row by row to `width` columns. */
export function rectangle(width: number, dealt: number, columnName: string, restName: string): Shape {
  const places = indexes(DECK_SIZE);
  const laidOut = places.slice(0, dealt);
  return {
    rows: indexes(Math.ceil(dealt / width)).map((row) => laidOut.slice(row * width, (row + 1) * width)),
    columns: indexes(width).map((column) => laidOut.filter((place) => place % width === column)),
    columnName,
    rest: places.slice(dealt),
    restName,
  };
}
