import type { Card } from '../../cards/card.js';
import type { View } from '../game.js';
import type { Pile, Trio } from './trio.js';

/** Where the cards lie, and whose turn it is. A `TrioPosition` adds what follows from that. */
export interface TrioState {
  /** Each from its top, the oldest card, to its bottom. */
  readonly piles: readonly Pile[];
  /** From the card dealt next to the one put under last. */
  readonly hand: readonly Card[];
  /** The pile visited last; null before the first visit. */
  readonly visited: number | null;
  /** The opening layout included. */
  readonly cardsDealt: number;
  readonly missed: boolean;
  /** The player told it, and so knows every card but the tokens. */
  readonly isTold?: boolean;
}

/**
 * Play since the last choice, miss or cleared pile. It is forced, so the positions along it share one run, and
 * whichever reaches a step first records the same thing.
 */
export interface ForcedRun {
  readonly states: TrioState[];
  /**
   * The cards can lie as they did only after a multiple of this many moves. Every pile left must have been dealt
   * the same number of cards, and have given up a trio for each three.
   */
  readonly stride: number;
}

export interface TrioPosition extends TrioState {
  /** The pile whose visit comes next; null when all are cleared. */
  readonly next: number | null;
  /** The trios in the pile visited last, in habit order. */
  readonly open: readonly Trio[];
  /** The trios of which one must be taken now: the open ones, or else the next pile, if it is exactly a trio. */
  readonly due: readonly Trio[];
  /** An unseen card lies where a trio could be. Any move might be a miss, so there is none until it is named. */
  readonly awaitsCard: boolean;
  readonly run: ForcedRun;
  readonly step: number;
  /** This position came up earlier in the run. */
  readonly repeats: boolean;
}

export interface TrioView extends View, Omit<TrioState, 'hand'>, Pick<TrioPosition, 'next'> {
  /** The hand's known cards, which follow its unseen ones. If it was told, all of it, tokens included. */
  readonly remembered: readonly Card[];
  readonly told?: TrioPosition;
}

export function nextPile({ piles, visited }: TrioState): number | null {
  for (let ahead = 0, pile = visited ?? -1; ahead < piles.length; ahead++) {
    if (++pile === piles.length) pile = 0;
    if (piles[pile].length > 0) return pile;
  }
  return null;
}

/** The next pile, if it is three cards that would have to be taken whole. */
export const pileOfThree = ({ piles, visited }: TrioState, next: number | null): Pile | undefined =>
  next !== null && next !== visited && piles[next].length === 3 ? piles[next] : undefined;
