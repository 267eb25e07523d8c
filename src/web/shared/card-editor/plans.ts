import type { Deck } from '../../../cards/card.js';
import type { TrioView } from '../../../games/trios/position.js';
import type { Shape } from '../../../reading/shape.js';
import { indexes } from '../../../util/lists.js';

type Places = readonly number[];

/** Places of the deck that are drawn together. A row has undefined where a column has ended. */
export interface PlaceGroup {
  readonly name?: string;
  readonly rows: readonly (readonly (number | undefined)[])[];
  /** What its columns are called, if it has them. */
  readonly columnName?: string;
}

/** How the places to fill are drawn. */
export interface Plan {
  readonly blocks: readonly PlaceGroup[];
  /** The most places in a row. */
  readonly width: number;
}

/** A hand or a stock is drawn at least this wide, to keep it short. */
const LEAST_WIDTH = 7;

function columnBlock(columns: readonly Places[], columnName: string): PlaceGroup {
  const height = Math.max(...columns.map((column) => column.length));
  return { columnName, rows: indexes(height).map((row) => columns.map((column) => column[row])) };
}

function planOf(main: PlaceGroup, restName: string, rest: Places): Plan {
  const width = Math.max(LEAST_WIDTH, ...main.rows.map((row) => row.length));
  const rows = indexes(Math.ceil(rest.length / width)).map((row) =>
    rest.slice(row * width, (row + 1) * width),
  );
  return { width, blocks: rest.length > 0 ? [main, { name: restName, rows }] : [main] };
}

export function layoutPlan({ rows, columns, columnName, rest, restName }: Shape): Plan {
  return planOf(columns.length > 0 ? columnBlock(columns, columnName) : { rows }, restName, rest);
}

/** The cards seen so far in a game of trios, where they lie now. */
export function tablePlan({ piles, remembered }: TrioView, deck: Deck): Plan {
  const placesOf = (cards: Places): Places => cards.map((card) => deck.indexOf(card));
  return planOf(columnBlock(piles.map(placesOf), 'Pile'), 'Put under the hand', placesOf(remembered));
}

export const acrossRows = ({ blocks }: Plan): number[] =>
  blocks.flatMap(({ rows }) => rows.flat()).filter((place) => place !== undefined);

/** The column, row or block that holds a place, and which of its cards that is. */
function whereIs({ blocks }: Plan, place: number): { readonly run: string; readonly card: number } {
  const [{ name, rows, columnName }] = blocks.filter((block) => block.rows.flat().includes(place));
  if (name) return { run: name, card: rows.flat().indexOf(place) + 1 };
  const row = rows.findIndex((places) => places.includes(place));
  const across = rows[row].indexOf(place) + 1;
  return columnName
    ? { run: `${columnName} ${across}`, card: row + 1 }
    : { run: `Row ${row + 1}`, card: across };
}

export const runName = (plan: Plan, place: number): string => whereIs(plan, place).run;

export function placeName(plan: Plan, place: number): string {
  const { run, card } = whereIs(plan, place);
  return `${run}, card ${card}`;
}

/** Where an arrow key leads. Undefined at an edge, and for any other key. */
export function placeTowards(plan: Plan, place: number, key: string): number | undefined {
  const across = { ArrowLeft: -1, ArrowRight: 1 }[key];
  if (across) return acrossRows(plan)[acrossRows(plan).indexOf(place) + across];
  const down = { ArrowUp: -1, ArrowDown: 1 }[key];
  const rows = plan.blocks.flatMap((block) => block.rows);
  const row = rows.findIndex((places) => places.includes(place));
  const next = down ? rows[row + down] : undefined;
  return next?.slice(0, rows[row].indexOf(place) + 1).findLast((each) => each !== undefined);
}
