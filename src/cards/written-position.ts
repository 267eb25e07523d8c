import { capitalised } from '../util/words.js';
import { type Card, cardCode, cardOf, RANKS, rankOf } from './card.js';

/** A card that nobody has seen. */
export const UNSEEN = '?';
/** A place whose card is gone. */
export const GAP = '-';

export type Slot = Card | typeof UNSEEN | typeof GAP;

/** A deck in dealing order, of which some cards may not have been seen. */
export type PartlySeenDeck = readonly (Card | typeof UNSEEN)[];

export type PartKind = 'column' | 'spares' | 'row' | 'stock' | 'waste' | 'table' | 'pile' | 'hand' | 'gone';

/** `Column 3: 4C ? KD`. A stock or a hand runs from its next card, and a stack from its most covered. */
export interface PositionPart {
  readonly kind: PartKind;
  /** From 1, for a column, a row or a pile. */
  readonly number?: number;
  readonly slots: readonly Slot[];
}

/** Where the cards lie in a game under way, as a person would write it down. A part that is left out is empty. */
export interface WrittenPosition {
  readonly parts: readonly PositionPart[];
  /** The pass through the stock, from 1. */
  readonly pass?: number;
  /** The pile visited last, from 1. */
  readonly turn?: number;
}

/** A start as a player tells it. Every card in it is known to them, wherever it lies. */
export type ToldStart = { readonly deck: PartlySeenDeck } | { readonly written: WrittenPosition };

/** `Column 3`, `Stock` */
export function partName({ kind, number }: Pick<PositionPart, 'kind' | 'number'>): string {
  return capitalised(number === undefined ? kind : `${kind} ${number}`);
}

/** Its cards in the order written, without the gaps. An index into these is a card's place in the start. */
export function cardsTold(told: ToldStart): PartlySeenDeck {
  if ('deck' in told) return told.deck;
  return told.written.parts.flatMap(({ slots }) => slots.filter((slot) => slot !== GAP));
}

/** The same start with other cards in its places. */
export function withCardsTold(told: ToldStart, cards: PartlySeenDeck): ToldStart {
  if ('deck' in told) return { deck: cards };
  let place = 0;
  const parts = told.written.parts.map((part) => ({
    ...part,
    slots: part.slots.map((slot) => (slot === GAP ? GAP : cards[place++])),
  }));
  return { written: { ...told.written, parts } };
}

/** Each card gets the first suit that is left for its rank, so equal ranks give equal starts. */
export function withMadeUpSuits(told: ToldStart): ToldStart {
  const used = RANKS.map(() => 0);
  const suited = (card: Card): Card => cardOf(rankOf(card), used[rankOf(card) - 1]++);
  return withCardsTold(
    told,
    cardsTold(told).map((card) => (card === UNSEEN ? card : suited(card))),
  );
}

/** As text that the reader reads: `Row 7: 4C - KD; Stock: ? ?; Pass: 2`. Empty parts are left out. */
export function formatPosition({ parts, pass, turn }: WrittenPosition, hasSuits = true): string {
  const code = (slot: Slot): string =>
    typeof slot === 'string' ? slot : cardCode(slot).slice(0, hasSuits ? 2 : 1);
  return [
    ...parts
      .filter(({ slots }) => slots.some((slot) => slot !== GAP))
      .map((part) => `${partName(part)}: ${part.slots.map(code).join(' ')}`),
    ...(pass === undefined ? [] : [`Pass: ${pass}`]),
    ...(turn === undefined ? [] : [`Turn: ${turn}`]),
  ].join('; ');
}
