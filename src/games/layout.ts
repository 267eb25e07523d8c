import type { Card } from '../cards/card.js';
import type { PartKind } from '../cards/written-position.js';
import { AddendError } from '../util/errors.js';
import type { Position } from './game.js';

export interface PartPlan {
  readonly kind: PartKind;
  readonly number?: number;
  /** The most cards that it can hold. */
  readonly places: number;
  /** Its cards keep their places, so one that has gone leaves a gap. */
  readonly hasGaps?: boolean;
}

/** The cards of each part of a `Layout`, in its order. A part with gaps has all its places, null for a gap. */
export interface LaidOut {
  readonly parts: readonly (readonly (Card | null)[])[];
  readonly pass?: number;
  readonly turn?: number;
}

/** How the positions of one game are written down. */
export interface Layout<P extends Position = Position> {
  /** All but the cards that have gone. */
  readonly parts: readonly PartPlan[];
  /** What a position has beside its cards. */
  readonly counter?: 'pass' | 'turn';
  /** Cards leave the game for good. */
  readonly discards: boolean;
  /** Throws an AddendError if no game could come to this. The parts fit their plans, and `gone` is in card order. */
  read(laidOut: LaidOut, gone: readonly Card[]): P;
  write(position: P): LaidOut;
}

export const badPosition = (message: string): AddendError => new AddendError('bad-position', message);

export const CHECK_CARDS = 'Check for a card that is left out or mistyped.';

export const withoutGaps = (cards: readonly (Card | null)[]): Card[] => cards.filter((card) => card !== null);
