import type { Deck } from '../../cards/card.js';
import { decksIn, sizeOf } from '../../cards/deals.js';
import { createExpert } from '../../games/experts.js';
import type { Rules } from '../../games/rules.js';
import type { Budget } from '../../games/solver.js';
import { createJudge } from '../../odds/count.js';
import type { PlayerSpec } from './player-file.js';
import type { Batch, Work } from './worker.js';

export interface Assignment {
  readonly rules: Rules;
  readonly player: PlayerSpec;
  readonly budget: Budget;
  readonly wantsLengths?: boolean;
}

export const RESULT = { lost: 0, won: 1, unknown: 2 } as const;

/** One item for each deal of a batch, in order. */
export interface BatchResults {
  /** Values of `RESULT`. */
  readonly results: Uint8Array;
  readonly scores: Uint8Array;
  readonly lengths: Uint32Array;
}

export function createWork(assignments: readonly Assignment[]): Work<BatchResults[]> {
  const judges = assignments.map(({ rules, player, budget }) =>
    createJudge(createExpert(rules), typeof player === 'string' ? player : player.path, budget),
  );
  return (batch) => {
    const size = 'series' in batch ? sizeOf(batch) : batch.length;
    const all = judges.map(() => ({
      results: new Uint8Array(size),
      scores: new Uint8Array(size),
      lengths: new Uint32Array(size),
    }));
    let at = 0;
    for (const deck of decksOf(batch)) {
      for (let which = 0; which < judges.length; which++) {
        const { result, score } = judges[which](deck);
        all[which].results[at] = RESULT[result];
        all[which].scores[at] = score;
      }
      at++;
    }
    return all;
  };
}

const decksOf = (batch: Batch): Iterable<Deck> =>
  'series' in batch ? decksIn(batch) : batch.flatMap((deal) => ('start' in deal ? [deal.start.deck] : []));
