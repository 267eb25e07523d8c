import { DECK_SIZE, ORDERED_DECK } from '../../cards/card.js';
import { pointsOf, totalOf } from './trio.js';

const DECK_POINTS = totalOf(ORDERED_DECK);
const MOST_TRIOS = Math.floor(DECK_SIZE / 3);

/** Whether a hand, given as values from the next card to be dealt, leaves a win possible. */
export type SumBound = (hand: readonly number[]) => boolean;

/**
 * A win leaves the whole deck in the hand: some loose cards, then trios. The loose ones are the end of this
 * hand, or the last card of a trio not yet taken, and the points of all the others must be a sum of totals.
 * Null where one loose card will do, as in 10-20-30, so that no position is ruled out.
 */
export function sumBound(totals: readonly number[]): SumBound | null {
  const sums = [new Set([0])];
  while (sums.length <= MOST_TRIOS) {
    const next = new Set<number>();
    for (const sum of sums[sums.length - 1]) for (const total of totals) next.add(sum + total);
    sums.push(next);
  }
  if (ORDERED_DECK.some((card) => sums[MOST_TRIOS].has(DECK_POINTS - pointsOf(card)))) return null;
  return (hand) => {
    let points = DECK_POINTS;
    for (let loose = 1; loose <= hand.length; loose++) {
      points -= hand[hand.length - loose];
      if ((DECK_SIZE - loose) % 3 === 0 && sums[(DECK_SIZE - loose) / 3].has(points)) return true;
    }
    return false;
  };
}
