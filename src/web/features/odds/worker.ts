import { expose } from 'comlink';
import type { Deck } from '../../../cards/card.js';
import { numberedDeck } from '../../../cards/deals.js';
import type { Expert } from '../../../games/expert.js';
import { createExpert } from '../../../games/experts.js';
import type { Rules } from '../../../games/rules.js';
import type { Budget } from '../../../games/solver.js';
import { tallyDeals } from '../../../odds/count.js';
import type { Tally } from '../../../odds/tally.js';

/** Small, since this may be a phone, and one hard deal holds up all the rest. */
const BUDGET: Budget = { positions: 2_000_000, bytes: 64 * 2 ** 20 };
const BATCH_MS = 100;

/** At least one deck, and then more until the batch has had its time. */
function* batchFrom(first: number): Generator<Deck> {
  const ends = performance.now() + BATCH_MS;
  let number = first;
  do yield numberedDeck('', number++);
  while (performance.now() < ends);
}

/** A worker serves one run, and so one set of rules. */
class Estimator {
  private expert?: Expert;

  tallyBatch(rules: Rules, player: string, first: number): Tally {
    this.expert ??= createExpert(rules);
    return tallyDeals(this.expert, player, batchFrom(first), BUDGET);
  }
}

export type { Estimator };

expose(new Estimator());
