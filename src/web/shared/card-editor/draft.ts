import { DECK_SIZE } from '../../../cards/card.js';
import { isLeft, type TypedCard } from '../../../cards/typed-cards.js';

/** The card at each place of the deck, or null where none has been entered. */
export type Slots = readonly (TypedCard | null)[];

export const NO_CARDS: Slots = new Array(DECK_SIZE).fill(null);

export const cardsIn = (slots: Slots): TypedCard[] => slots.filter((card) => card !== null);

export const fitOneDeck = (slots: Slots): boolean =>
  cardsIn(slots).every((card, index, cards) => isLeft(card, cards.slice(0, index)));

/** Cards that are being entered, with everything that decides where the next one goes. */
export interface CardDraft {
  readonly slots: Slots;
  /** Down each column, and not across the rows. */
  readonly goesDown?: boolean;
  /** Undefined once the cards are all in. */
  readonly cursor?: number;
  /**
   * The cursor waits on the card that filled its column. Had it moved on by itself, a player who ends every column
   * with "Next column" would skip one.
   */
  readonly isColumnFull?: boolean;
}

/** How the cursor goes through the places. */
export interface Path {
  readonly order: readonly number[];
  /** Given where places may stay empty: the columns that "Next column" steps through. */
  readonly columns?: readonly (readonly number[])[];
}

export const pointedAt = (draft: CardDraft, cursor: number | undefined, slots = draft.slots): CardDraft => ({
  slots,
  goesDown: draft.goesDown,
  cursor,
});

/** With the cursor where entry would go on, going by the cards alone. */
export function resumed({ order, columns }: Path, draft: CardDraft): CardDraft {
  if (!columns) return pointedAt(draft, nextEmpty(draft.slots, order));
  const last = order.findLast((place) => draft.slots[place]);
  return last === undefined ? pointedAt(draft, order[0]) : movedOn({ order, columns }, draft, last);
}

export const canFinish = ({ order, columns }: Path, { slots }: CardDraft): boolean =>
  columns ? order.some((place) => slots[place]) : order.every((place) => slots[place]);

/** Where the next card goes. After a full column, that is the head of the next. */
export const nextPlace = ({ order }: Path, { cursor, isColumnFull }: CardDraft): number | undefined =>
  cursor !== undefined && isColumnFull ? order[order.indexOf(cursor) + 1] : cursor;

export function withCard(path: Path, draft: CardDraft, card: TypedCard): CardDraft {
  const place = nextPlace(path, draft);
  return place === undefined
    ? draft
    : movedOn(path, { ...draft, slots: draft.slots.with(place, card) }, place);
}

function movedOn({ order, columns }: Path, draft: CardDraft, from: number): CardDraft {
  if (!columns) return pointedAt(draft, nextEmpty(draft.slots, order, from));
  const next = order.at(order.indexOf(from) + 1);
  const isColumnFull = next !== undefined && columns.some((places) => places[0] === next);
  return isColumnFull ? { ...pointedAt(draft, from), isColumnFull } : pointedAt(draft, next);
}

export function inNextColumn({ columns = [] }: Path, draft: CardDraft): CardDraft {
  const column = columns.findIndex((places) => places.includes(draft.cursor ?? -1));
  return column < 0 ? draft : pointedAt(draft, columns.at(column + 1)?.[0]);
}

/** Erases the card at the cursor, or else the last before it. */
export function erased({ order }: Path, draft: CardDraft): CardDraft {
  const { slots, cursor } = draft;
  const upToCursor = cursor === undefined ? order : order.slice(0, order.indexOf(cursor) + 1);
  const place = upToCursor.findLast((each) => slots[each]);
  return place === undefined ? draft : pointedAt(draft, place, slots.with(place, null));
}

export const cleared = ({ order }: Path, draft: CardDraft): CardDraft => pointedAt(draft, order[0], NO_CARDS);

/** Moves the cards from `place` on by one, as far as the next empty place. With none, the last card drops off. */
export function withGapAt(path: Path, draft: CardDraft, place: number): CardDraft {
  const shifted = [...draft.slots];
  let carried: TypedCard | null = null;
  for (const each of runFrom(path, place)) {
    [shifted[each], carried] = [carried, shifted[each]];
    if (!carried) break;
  }
  return pointedAt(draft, place, shifted);
}

/** Takes a card out, and moves those after it back by one. */
export function withoutCardAt(path: Path, draft: CardDraft, place: number): CardDraft {
  const shifted = [...draft.slots];
  const run = runFrom(path, place);
  for (const [index, each] of run.entries()) shifted[each] = draft.slots[run[index + 1]] ?? null;
  return pointedAt(draft, nextEmpty(shifted, run), shifted);
}

/** The places whose cards shift together. In a position, no card leaves its column. */
function runFrom({ order, columns }: Path, place: number): readonly number[] {
  const run = columns?.find((places) => places.includes(place)) ?? order;
  return run.slice(run.indexOf(place));
}

/** The first empty place after `from`, going round to the start if need be. */
function nextEmpty(slots: Slots, order: readonly number[], from?: number): number | undefined {
  const at = from === undefined ? 0 : order.indexOf(from);
  return [...order.slice(at), ...order.slice(0, at)].find((place) => !slots[place]);
}
