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
}

export interface TrioPosition extends TrioState {
  /** The trios in the pile visited last, in habit order. */
  readonly open: readonly Trio[];
  /**
   * The step at which each position first came up since the last choice or miss. Play is forced along
   * such a run, so its positions share one map, and whichever reaches a step first records the same thing.
   */
  readonly run: Map<string, number>;
  readonly step: number;
  /** This position came up earlier in the run. */
  readonly repeats: boolean;
}

export interface TrioView extends View, Omit<TrioState, 'hand'> {
  /** The pile whose visit comes next; null when all are cleared. */
  readonly next: number | null;
  /** The hand's known cards, which follow its unseen ones. */
  readonly remembered: readonly Card[];
}

export function nextPile({ piles, visited }: TrioState): number | null {
  for (let ahead = 1; ahead <= piles.length; ahead++) {
    const pile = ((visited ?? -1) + ahead) % piles.length;
    if (piles[pile].length > 0) return pile;
  }
  return null;
}

/** The next pile, if it is three cards that would have to be taken whole. */
export function nextPileOfThree(state: TrioState): Pile | undefined {
  const next = nextPile(state);
  return next !== null && next !== state.visited && state.piles[next].length === 3
    ? state.piles[next]
    : undefined;
}
