import type { Deck } from '../../cards/card.js';
import { decksIn, sizeOf } from '../../cards/deals.js';
import { createExpert } from '../../games/experts.js';
import type { Rules } from '../../games/rules.js';
import type { Budget } from '../../games/solver.js';
import {
  createPausingJudge,
  type DealResult,
  isResult,
  type PausingJudge,
  pausingPlayerJudge,
} from '../../odds/count.js';
import { createPlayer } from '../../odds/players.js';
import { runToEnd, type Task } from '../../util/task.js';
import { DEAL, recordActivity } from '../threads/player-activity.js';
import { isFile, type PlayerSpec } from '../threads/player-file.js';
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
): Promise<PausingJudge> {
  const expert = createExpert(rules);
  if (isFile(player)) {
    const { loadPlayer } = await import('../threads/load-player.js');
    return pausingPlayerJudge(await loadPlayer(expert, player, place), budget);
  }
  return wantsLengths
    ? pausingPlayerJudge(createPlayer(expert, player), budget)
    : createPausingJudge(expert, player, budget);
}

/** Gives the results of a batch for each side. */
export async function createBatchJudge(
  specs: readonly JudgeSpec[],
): Promise<BatchHandler<Task<BatchResults[]>>> {
  const judges: PausingJudge[] = [];
  // One at a time, so that the watchdog can tell which file is loading.
  for (const [place, spec] of specs.entries()) judges.push(await judgeFor(spec, place));
  return function* (batch) {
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
        const judged = judges[which](deck);
        record(all[which], at, isResult(judged) ? judged : yield* judged);
      }
      at++;
    }
    return all;
  };
}

export async function createBatchHandler(specs: readonly JudgeSpec[]): Promise<BatchHandler<BatchResults[]>> {
  const judge = await createBatchJudge(specs);
  return (batch) => runToEnd(judge(batch));
}

function record(
  batch: BatchResults,
  at: number,
  { result, score, length = 0, isEndless, limit }: DealResult,
): void {
  batch.results[at] = RESULT[result];
  batch.scores[at] = score;
  batch.lengths[at] = length;
  batch.marks[at] = (isEndless ? MARK.endless : 0) + (limit === 'memory' ? MARK.outOfMemory : 0);
}

const decksOf = (batch: Batch): Iterable<Deck> =>
  'series' in batch ? decksIn(batch) : batch.flatMap((deal) => ('start' in deal ? [deal.start.deck] : []));
