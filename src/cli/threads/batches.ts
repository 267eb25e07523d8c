import { type DealRange, sizeOf } from '../../cards/deals.js';
import type { Start } from '../../games/game.js';
import { runToEnd, type Task } from '../../util/task.js';
import { type DealSource, numberedDeals, type PendingDeal } from '../input/deals.js';
import { DEAL, recordActivity } from './player-activity.js';
import type { Batch, BatchHandler } from './worker.js';

/** The deals that are left to the threads. A file's first has already been read. */
export type DealsLeft = DealRange | ReadDeals;

interface ReadDeals {
  readonly first: PendingDeal<Start>;
  readonly others: DealSource<Start>['deals'];
}

/** Cuts the deals into batches, asking before each how many it should hold. */
export const batchesOf = (deals: DealsLeft, threads: number, size: () => number): AsyncIterator<Batch> =>
  'series' in deals ? rangeBatches(deals, threads, size) : fileBatches(deals, size);

async function* rangeBatches(range: DealRange, threads: number, size: () => number): AsyncGenerator<Batch> {
  for (let { first } = range; first <= range.last; ) {
    // Batches shrink near the end, so that the threads finish together.
    const count = Math.min(size(), Math.ceil(sizeOf({ ...range, first }) / (4 * threads)));
    yield { ...range, first, last: first + (count - 1) };
    first += count;
  }
}

const MOST_DECKS = 1000;
const LONGEST_WAIT_MS = 20;

/** A batch leaves early if the input pauses, since its writer may be waiting for the answers. */
async function* fileBatches({ first, others }: ReadDeals, size: () => number): AsyncGenerator<Batch> {
  let coming: Promise<IteratorResult<PendingDeal<Start>>> = Promise.resolve({ value: first });
  while (!(await coming).done) {
    const batch: PendingDeal<Start>[] = [];
    const pause = new Promise<undefined>((resolve) => setTimeout(resolve, LONGEST_WAIT_MS, undefined));
    while (batch.length < Math.min(size(), MOST_DECKS)) {
      // A fault in reading is thrown above, once the deals before it have gone.
      const next = await Promise.race([coming, pause]).catch(() => undefined);
      if (!next || next.done) break;
      batch.push(next.value);
      coming = Promise.resolve(others.next());
      coming.catch(() => {});
    }
    yield batch as PendingDeal[];
  }
}

/** For a job that has a result for each deal. */
export function dealByDeal<Result>(task: (deal: PendingDeal) => Task<Result>): BatchHandler<Result[]> {
  return (batch) =>
    Array.from('series' in batch ? numberedDeals(batch) : batch, (deal, at) => {
      recordActivity(DEAL, at);
      return runToEnd(task(deal));
    });
}
