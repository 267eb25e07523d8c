import type { Deck } from '../../cards/card.js';
import { decksIn, sizeOf } from '../../cards/deals.js';
import { createExpert } from '../../games/experts.js';
import type { Rules } from '../../games/rules.js';
import type { Budget } from '../../games/solver.js';
import { createJudge, type DealJudge, playerJudge } from '../../odds/count.js';
import { createPlayer } from '../../odds/players.js';
import { DEAL, isFile, type PlayerSpec, recordActivity } from '../threads/player-file.js';
import type { Batch, BatchHandler } from '../threads/worker.js';

export interface JudgeSpec {
  readonly rules: Rules;
  readonly player: PlayerSpec;
  readonly budget: Budget;
  readonly wantsLengths?: boolean;
}

export const RESULT = { lost: 0, won: 1, unknown: 2 } as const;

/** What else there is to tell of a deal. */
export const MARK = { endless: 1, outOfMemory: 2 } as const;

/** One item for each deal of a batch, in order. */
export interface BatchResults {
  /** Values of `RESULT`. */
  readonly results: Uint8Array;
  readonly scores: Uint8Array;
  readonly lengths: Uint32Array;
  /** Sums of `MARK`. */
  readonly marks: Uint8Array;
}

async function judgeFor(
  { rules, player, budget, wantsLengths }: JudgeSpec,
  place: number,
): Promise<DealJudge> {
  const expert = createExpert(rules);
  if (isFile(player)) {
    const { loadPlayer } = await import('../threads/load-player.js');
    return playerJudge(await loadPlayer(expert, player, place), budget);
  }
  return wantsLengths
    ? playerJudge(createPlayer(expert, player), budget)
    : createJudge(expert, player, budget);
}

export async function createBatchHandler(specs: readonly JudgeSpec[]): Promise<BatchHandler<BatchResults[]>> {
  const judges: DealJudge[] = [];
  // One at a time, so that the watchdog can tell which file is loading.
  for (const [place, spec] of specs.entries()) judges.push(await judgeFor(spec, place));
  return (batch) => {
    const size = 'series' in batch ? sizeOf(batch) : batch.length;
    const all = judges.map(() => ({
      results: new Uint8Array(size),
      scores: new Uint8Array(size),
      lengths: new Uint32Array(size),
      marks: new Uint8Array(size),
    }));
    let at = 0;
    for (const deck of decksOf(batch)) {
      recordActivity(DEAL, at);
      for (let which = 0; which < judges.length; which++) {
        const { result, score, length = 0, isEndless, limit } = judges[which](deck);
        all[which].results[at] = RESULT[result];
        all[which].scores[at] = score;
        all[which].lengths[at] = length;
        all[which].marks[at] = (isEndless ? MARK.endless : 0) + (limit === 'memory' ? MARK.outOfMemory : 0);
      }
      at++;
    }
    return all;
  };
}

const decksOf = (batch: Batch): Iterable<Deck> =>
  'series' in batch ? decksIn(batch) : batch.flatMap((deal) => ('start' in deal ? [deal.start.deck] : []));
