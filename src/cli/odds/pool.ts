import { Tinypool } from 'tinypool';
import type { Deck } from '../../cards/card.js';
import type { DealRange } from '../../cards/deals.js';
import { indexes } from '../../cards/lists.js';
import { addTallies, NO_DEALS, type Tally } from '../../odds/tally.js';
import type { DealSource } from '../deal-source.js';
import { reportError } from '../output.js';
import type { Assignment, Batch, TimedTally } from './worker.js';

/** Cuts the deals into batches, asking before each how many it should hold. */
type Batches = (size: () => number) => AsyncIterable<Batch>;

/** Long enough to hide the cost of a message, and short enough that Ctrl-C loses little. */
const BATCH_MILLISECONDS = 100;
const MOST_GROWTH = 4;

/**
 * Tallies deals on worker threads. Batches finish in any order, but `onProgress` only ever hears of an
 * unbroken run from the first deal.
 */
export async function tallyOnThreads(
  assignment: Assignment,
  batches: Batches,
  threads: number,
  onProgress: (tally: Tally) => void,
): Promise<Tally> {
  const pool = new Tinypool({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // A thread has its next batch in hand when it finishes one.
    concurrentTasksPerWorker: 2,
  });
  let size = 1;
  const queue = batches(() => size)[Symbol.asyncIterator]();
  const finishedEarly = new Map<number, Tally>();
  let started = 0;
  let counted = 0;
  let total = NO_DEALS;

  async function feed(): Promise<void> {
    for (;;) {
      const place = started++;
      const { done, value } = await queue.next();
      if (done) return;
      const { tally, milliseconds }: TimedTally = await pool.run([assignment, value]);
      size = Math.ceil(tally.deals * Math.min(MOST_GROWTH, BATCH_MILLISECONDS / milliseconds));
      finishedEarly.set(place, tally);
      for (let next = finishedEarly.get(counted); next; next = finishedEarly.get(counted)) {
        finishedEarly.delete(counted++);
        total = addTallies(total, next);
      }
      onProgress(total);
    }
  }

  try {
    await Promise.all(indexes(2 * threads).map(feed));
    return total;
  } finally {
    await pool.destroy();
  }
}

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
