import { useState } from 'preact/hooks';
import * as v from 'valibot';
import type { Deck } from '../../../cards/card.js';
import { DECK_SIZE } from '../../../cards/card.js';
import { indexes } from '../../../cards/lists.js';
import type { Shape } from '../../../cards/shape.js';
import { rulesKey } from '../../../games/catalogue.js';
import type { Rules } from '../../../games/rules.js';
import type { TrioView } from '../../../games/trios/position.js';
import type { TypedCard } from '../../../play/typed-cards.js';
import { isLeft } from '../../../play/typed-cards.js';
import { loadDraft, saveDraft } from '../../storage/drafts.js';

type Places = readonly number[];

/** Places of the deck that are drawn together. A row has undefined where a column has ended. */
export interface Block {
  readonly name?: string;
  readonly rows: readonly (readonly (number | undefined)[])[];
  /** What its columns are called, if it has them. */
  readonly columnName?: string;
}

/** How the places to fill are drawn. */
export interface Plan {
  readonly blocks: readonly Block[];
  /** The most places in a row. */
  readonly width: number;
}

/** A hand or a stock is drawn at least this wide, to keep it short. */
const LEAST_WIDTH = 7;

function columnBlock(columns: readonly Places[], columnName: string): Block {
  const height = Math.max(...columns.map((column) => column.length));
  return { columnName, rows: indexes(height).map((row) => columns.map((column) => column[row])) };
}

function planOf(main: Block, restName: string, rest: Places): Plan {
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

export function placeName({ blocks }: Plan, place: number): string {
  const [{ name, rows, columnName }] = blocks.filter((block) => block.rows.flat().includes(place));
  if (name) return `${name}, card ${rows.flat().indexOf(place) + 1}`;
  const row = rows.findIndex((places) => places.includes(place));
  const across = rows[row].indexOf(place) + 1;
  return columnName ? `${columnName} ${across}, card ${row + 1}` : `Row ${row + 1}, card ${across}`;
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

/** The card at each place of the deck, or null where none has been entered. */
export type Slots = readonly (TypedCard | null)[];

export const NO_CARDS: Slots = new Array(DECK_SIZE).fill(null);

export const cardsIn = (slots: Slots): TypedCard[] => slots.filter((card) => card !== null);

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const SlotsSchema: v.GenericSchema<unknown, Slots> = v.pipe(
  v.array(v.nullable(v.object({ rank: within(1, 13), suit: v.optional(within(0, 3)) }))),
  v.length(DECK_SIZE),
  v.check((slots) => cardsIn(slots).every((card, index, cards) => isLeft(card, cards.slice(0, index)))),
);

/** The first empty place after `from`, going round to the start if need be. */
export function nextEmpty(slots: Slots, order: readonly number[], from?: number): number | undefined {
  const at = from === undefined ? 0 : order.indexOf(from);
  return [...order.slice(at), ...order.slice(0, at)].find((place) => !slots[place]);
}

/** Moves the cards from `place` on by one, as far as the next empty place. With none, the last card drops off. */
export function withGapAt(slots: Slots, order: readonly number[], place: number): Slots {
  const shifted = [...slots];
  let carried: TypedCard | null = null;
  for (const each of order.slice(order.indexOf(place))) {
    [shifted[each], carried] = [carried, shifted[each]];
    if (!carried) break;
  }
  return shifted;
}

/** Takes a card out, and moves those after it back by one. */
export function withoutCardAt(slots: Slots, order: readonly number[], place: number): Slots {
  const shifted = [...slots];
  const later = order.slice(order.indexOf(place));
  for (const [index, each] of later.entries()) shifted[each] = slots[later[index + 1]] ?? null;
  return shifted;
}

/** The cards typed so far for one game, kept over a reload. */
export function useDraft(
  kind: 'deal' | 'position' | 'opening',
  rules: Rules,
): [Slots, (slots: Slots) => void] {
  const name = `${kind}:${rulesKey(rules)}`;
  const [slots, setSlots] = useState(() => loadDraft(name, SlotsSchema) ?? NO_CARDS);
  const change = (next: Slots): void => {
    saveDraft(name, next);
    setSlots(next);
  };
  return [slots, change];
}
