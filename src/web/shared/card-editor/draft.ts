import { DECK_SIZE } from '../../../cards/card.js';
import { isLeft, type TypedCard } from '../../../cards/typed-cards.js';
import { type GAP, UNSEEN } from '../../../cards/written-position.js';

/** What one key puts in a place. */
export type TypedSlot = TypedCard | typeof UNSEEN | typeof GAP;

/** What is at each place of a layout, or null where nothing has been entered. */
export type Slots = readonly (TypedSlot | null)[];

export const isCard = (slot: TypedSlot | null | undefined): slot is TypedCard =>
  typeof slot === 'object' && slot !== null;

export const cardsIn = (slots: Slots): TypedCard[] => slots.filter(isCard);

/** Unseen cards count too. */
export const countCards = (slots: Slots): number =>
  slots.filter((slot) => isCard(slot) || slot === UNSEEN).length;

export const fitOneDeck = (slots: Slots): boolean =>
  cardsIn(slots).every((card, index, cards) => isLeft(card, cards.slice(0, index)));

/** Cards that are being entered, with everything that decides where the next one goes. */
export interface CardDraft {
  readonly slots: Slots;
  /** Down each column, and not across the rows. */
  readonly goesDown?: boolean;
  /** As in a `WrittenPosition`. */
  readonly pass?: number;
  readonly turn?: number;
  /** Undefined once the cards are all in. */
  readonly cursor?: number;
  /** The player put the cursor there, so Erase is meant for that place alone. */
  readonly isPicked?: boolean;
  /**
   * The cursor waits on the card that filled its column. Had it moved on by itself, a player who ends every column
   * with "Next column" would skip one.
   */
  readonly isColumnFull?: boolean;
}

/** How the cursor goes through the places. */
export interface Path {
  readonly order: readonly number[];
  /** Given where places may stay empty: the columns, piles and so on that the Next key steps through. */
  readonly runs?: readonly (readonly number[])[];
}

export function pointedAt(draft: CardDraft, cursor: number | undefined, slots = draft.slots): CardDraft {
  const { goesDown, pass, turn } = draft;
  return { slots, goesDown, pass, turn, cursor };
}

export const picked = (draft: CardDraft, place: number): CardDraft => ({
  ...pointedAt(draft, place),
  isPicked: true,
});

/** With the cursor where entry would go on, going by the cards alone. */
export function resumed(path: Path, draft: CardDraft): CardDraft {
  const { order, runs } = path;
  if (!runs) return pointedAt(draft, nextEmpty(draft.slots, order));
  const last = order.findLast((place) => draft.slots[place]);
  return last === undefined ? pointedAt(draft, order[0]) : movedOn(path, draft, last);
}

export const canFinish = ({ order, runs }: Path, { slots }: CardDraft): boolean =>
  runs ? order.some((place) => slots[place]) : order.every((place) => slots[place]);

/** Where the next card goes. After a full column, that is the head of the next. */
export const nextPlace = ({ order }: Path, { cursor, isColumnFull }: CardDraft): number | undefined =>
  cursor !== undefined && isColumnFull ? order[order.indexOf(cursor) + 1] : cursor;

export function withCard(path: Path, draft: CardDraft, slot: TypedSlot): CardDraft {
  const place = nextPlace(path, draft);
  return place === undefined
    ? draft
    : movedOn(path, { ...draft, slots: draft.slots.with(place, slot) }, place);
}

/** Puts in an unseen card for each that is not yet accounted for, ahead of whatever lies at the cursor. */
export function withRestUnseen(path: Path, draft: CardDraft): CardDraft {
  const place = nextPlace(path, draft);
  if (place === undefined) return draft;
  const run = runFrom(path, place);
  const behind = run.flatMap((each) => draft.slots[each] ?? []);
  const count = Math.min(DECK_SIZE - countCards(draft.slots), run.length - behind.length);
  if (count <= 0) return draft;
  const filling: Slots = [...new Array(count).fill(UNSEEN), ...behind];
  const slots = draft.slots.map((slot, each) =>
    run.includes(each) ? (filling[run.indexOf(each)] ?? null) : slot,
  );
  return pointedAt(draft, countCards(slots) < DECK_SIZE ? run.at(filling.length) : undefined, slots);
}

function movedOn({ order, runs }: Path, draft: CardDraft, from: number): CardDraft {
  if (!runs) return pointedAt(draft, nextEmpty(draft.slots, order, from));
  const next = order.at(order.indexOf(from) + 1);
  const isColumnFull = next !== undefined && runs.some((places) => places[0] === next);
  return isColumnFull ? { ...pointedAt(draft, from), isColumnFull } : pointedAt(draft, next);
}

export function inNextRun({ runs = [] }: Path, draft: CardDraft): CardDraft {
  const run = runs.findIndex((places) => places.includes(draft.cursor ?? -1));
  return run < 0 ? draft : pointedAt(draft, runs.at(run + 1)?.[0]);
}

/** Erases the card at the cursor. Where the cursor has moved on from the last card by itself, it erases that one. */
export function erased({ order }: Path, draft: CardDraft): CardDraft {
  const { slots, cursor, isPicked } = draft;
  if (cursor !== undefined && slots[cursor])
    return { ...pointedAt(draft, cursor, slots.with(cursor, null)), isPicked };
  const last = order.findLast((place) => slots[place]);
  const isBehind =
    last !== undefined && (cursor === undefined || order.indexOf(last) < order.indexOf(cursor));
  return isBehind && !isPicked ? pointedAt(draft, last, slots.with(last, null)) : draft;
}

export const cleared = ({ order }: Path, { slots, goesDown }: CardDraft): CardDraft => ({
  slots: slots.map(() => null),
  goesDown,
  cursor: order[0],
});

/** What making room at a place would push out, for want of an empty place after it. */
export function pushedOut(path: Path, { slots }: CardDraft, place: number): TypedSlot | null {
  const run = runFrom(path, place);
  return run.every((each) => slots[each]) ? slots[run[run.length - 1]] : null;
}

/** Moves the cards from `place` on by one, as far as the next empty place. See `pushedOut`. */
export function withGapAt(path: Path, draft: CardDraft, place: number): CardDraft {
  const shifted = [...draft.slots];
  let carried: TypedSlot | null = null;
  for (const each of runFrom(path, place)) {
    [shifted[each], carried] = [carried, shifted[each]];
    if (!carried) break;
  }
  return picked({ ...draft, slots: shifted }, place);
}

/** Takes a card out, and moves those after it back by one. */
export function withoutCardAt(path: Path, draft: CardDraft, place: number): CardDraft {
  const shifted = [...draft.slots];
  const run = runFrom(path, place);
  for (const [index, each] of run.entries()) shifted[each] = draft.slots[run[index + 1]] ?? null;
  return pointedAt(draft, nextEmpty(shifted, run), shifted);
}

/** The places whose cards shift together. In a position, no card leaves its run. */
function runFrom({ order, runs }: Path, place: number): readonly number[] {
  const run = runs?.find((places) => places.includes(place)) ?? order;
  return run.slice(run.indexOf(place));
}

/** The first empty place after `from`, going round to the start if need be. */
function nextEmpty(slots: Slots, order: readonly number[], from?: number): number | undefined {
  const at = from === undefined ? 0 : order.indexOf(from);
  return [...order.slice(at), ...order.slice(0, at)].find((place) => !slots[place]);
}
