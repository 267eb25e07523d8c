import type { Deck } from '../../cards/card.js';
import type { DealRange } from '../../cards/deals.js';
import type { DealSource } from '../deal-source.js';
import { reportError } from '../output.js';
import type { Batches } from './pool.js';

const MOST_DECKS = 1000;

export function rangeBatches({ series, first, last }: DealRange, threads: number): Batches {
  return async function* (size) {
    for (let next = first; next <= last; ) {
      // Batches shrink near the end, so that the threads finish together.
      const count = Math.min(size(), Math.ceil((last - next + 1) / (4 * threads)));
      yield { series, first: next, last: next + (count - 1) };
      next += count;
    }
  };
}

/** A bad deck is reported and left out of the count. */
export function deckBatches({ deals }: DealSource): Batches {
  return async function* (size) {
    let decks: Deck[] = [];
    for await (const deal of deals) {
      if ('fault' in deal) reportError(deal.fault);
      else decks.push(deal.start.deck);
      if (decks.length < Math.min(size(), MOST_DECKS)) continue;
      yield decks;
      decks = [];
    }
    if (decks.length > 0) yield decks;
  };
}
