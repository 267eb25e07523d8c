import * as v from 'valibot';
import { type Card, cardOf, DECK_SIZE, ORDERED_DECK } from '../../cards/card.js';
import { distinct, list, number, oneOf, YesOrNo } from '../house/schema.js';
import { ALWAYS_LEFT, type Fault, stranded } from '../house/soundness.js';
import type { Mechanic } from '../mechanic.js';
import { LIMITS, TRIO_PLACES, type TrioRules } from '../rules.js';
import { TrioGame } from './game.js';
import { trioLayout } from './layout.js';
import { addUpAsTrios, pointsOf } from './trio.js';

export const TRIOS: Mechanic<TrioRules> = {
  schema: v.pipe(
    v.strictObject({
      mechanic: v.literal('trios'),
      piles: number(LIMITS.piles),
      openingRounds: number(LIMITS.openingRounds),
      totals: distinct(list(number(LIMITS.totals), 1, 28), (total) => String.fromCharCode(total)),
      places: distinct(list(oneOf(TRIO_PLACES), 1, TRIO_PLACES.length)),
      pickUp: oneOf(['bottom-first', 'pile-order']),
      choice: oneOf(['free', 'fixed']),
      missForfeits: YesOrNo,
      taken: v.optional(oneOf(['under-hand', 'discarded'])),
    }),
    v.transform(({ taken, ...rules }) => (taken === 'discarded' ? { ...rules, taken } : rules)),
  ),
  faultIn,
  createGame: (rules) => new TrioGame(rules),
  layoutOf: trioLayout,
};

function faultIn({ piles, openingRounds, totals, taken }: TrioRules): Fault | undefined {
  if (piles * openingRounds >= DECK_SIZE) {
    return {
      field: 'openingRounds',
      reason: `${openingRounds} rounds to ${piles} piles would leave no hand.`,
    };
  }
  // Two more cards add anything from 2 to 20.
  const leaves = (points: number): boolean =>
    totals.some((total) => total - points >= 2 && total - points <= 20);
  const fault = stranded(
    'totals',
    (rank) => leaves(pointsOf(cardOf(rank, 0))),
    'no trio reaches a total with one',
  );
  if (fault || taken !== 'discarded') return fault;
  const canBeLast = (last: Card): boolean =>
    addUpAsTrios(
      totals,
      ORDERED_DECK.filter((card) => card !== last),
    );
  return ORDERED_DECK.some(canBeLast) ? undefined : { field: 'totals', reason: ALWAYS_LEFT };
}
