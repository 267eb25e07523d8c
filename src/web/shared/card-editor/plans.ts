import type { PartKind, PositionPart } from '../../../cards/written-position.js';
import type { Shape } from '../../../games/game.js';
import { indexes } from '../../../util/lists.js';
import { capitalised } from '../../../util/words.js';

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

/** A lone pile lies as a row, which wraps. */
function columnBlock(columns: readonly Places[], columnName: string): PlaceGroup {
  if (columns.length === 1) return { name: 'Row', rows: inRowsOf(LEAST_WIDTH, columns[0]) };
  const height = Math.max(...columns.map((column) => column.length));
  return { columnName, rows: indexes(height).map((row) => columns.map((column) => column[row])) };
}

const inRowsOf = (width: number, places: Places): Places[] =>
  indexes(Math.ceil(places.length / width)).map((row) => places.slice(row * width, (row + 1) * width));

function planOf(main: PlaceGroup, others: readonly (readonly [name: string, places: Places])[]): Plan {
  const width = Math.max(LEAST_WIDTH, ...main.rows.map((row) => row.length));
  const blocks = [main, ...others.map(([name, places]) => ({ name, rows: inRowsOf(width, places) }))];
  return { width, blocks: blocks.filter(({ rows }) => rows.length > 0) };
}

export function layoutPlan({ rows, columns, columnName, rest, restName }: Shape): Plan {
  return planOf(columns.length > 0 ? columnBlock(columns, columnName) : { rows }, [[restName, rest]]);
}

/** A part of a position, with a place for each of its cards. */
export interface PlacedPart extends Omit<PositionPart, 'slots'> {
  readonly places: Places;
}

const ON_THE_TABLE: readonly PartKind[] = ['column', 'pile', 'row', 'table'];

/** A game under way, as it lies on a table. */
export function positionPlan({ rows, columns, columnName }: Shape, parts: readonly PlacedPart[]): Plan {
  const laidOut = parts.filter(({ kind }) => ON_THE_TABLE.includes(kind));
  const numbered = (count: number): Places[] =>
    indexes(count).map((index) => laidOut.find(({ number }) => number === index + 1)?.places ?? []);
  const main = (): PlaceGroup => {
    if (laidOut[0]?.kind === 'table') return { rows: inRowsOf(rows[0].length, laidOut[0].places) };
    return columns.length > 0
      ? columnBlock(numbered(columns.length), columnName)
      : { rows: numbered(rows.length) };
  };
  const others = parts.filter((part) => !laidOut.includes(part));
  return planOf(
    main(),
    others.map(({ kind, places }) => [capitalised(kind), places]),
  );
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
