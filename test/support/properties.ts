import fc from 'fast-check';
import type { Deck } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { Random } from '../../src/util/random.js';

/** `npm run test:deep` leaves nothing out. Other runs stay quick. */
export const IS_DEEP = process.env.npm_lifecycle_event === 'test:deep';

export const sampled = (full: number): number => (IS_DEEP ? full : Math.ceil(full / 3));

/** Runs a check on random deals, each with its own generator. */
export function forRandomDeals(runs: number, check: (deck: Deck, random: Random) => void): void {
  const number = fc.noShrink(fc.noBias(fc.integer({ min: 1, max: 2 ** 31 - 1 })));
  const property = fc.property(number, number, (deal, seed) => {
    check(numberedDeck('', deal), new Random(seed));
  });
  fc.assert(property, { numRuns: sampled(runs) });
}
