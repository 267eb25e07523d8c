import type { Card } from './card.js';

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
