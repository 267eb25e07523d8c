import { type DealRange, sizeOf } from '../../cards/deals.js';
import { indexes } from '../../util/lists.js';
import type { Batch, DealSource, PendingDeal } from '../input/deals.js';
import { isFile, runWatched, strayFault } from '../input/player.js';
import { type Assignment, type BatchResults, RESULT } from '../odds/judge.js';
import { reportError } from '../output/streams.js';
import { style } from '../output/style.js';
import type { Pulse } from './watchdog.js';
import type { Errand, Job, Reply } from './worker.js';

export { type Assignment, type BatchResults, RESULT };

/** Cuts the deals into batches, asking before each how many it should hold. */
export interface Batches {
  (size: () => number): AsyncIterable<Batch>;
  /** Called when the job ends, even if input is still awaited. */
  close?(): void;
}

/** Long enough to hide the cost of a message, and short enough that Ctrl-C loses little. */
const BATCH_MILLISECONDS = 100;
const MOST_GROWTH = 4;
/** How many batches each thread may get ahead of a slow deal or a slow reader. */
const MOST_AHEAD = 32;

/**
 * Does a job on worker threads. Batches finish in any order, but results and failures alike are heard of in the
 * order of the deals.
 */
export async function inOrderOnThreads<Result>(
  job: Job,
  batches: Batches,
  threads: number,
  onResult: (result: Result) => void | Promise<void>,
): Promise<void> {
  const { Tinypool } = await import('tinypool');
  const isWatched = job.players?.some(isFile);
  const pool = new Tinypool({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // A thread has its next batch in hand when it finishes one, unless a player might hang with it.
    concurrentTasksPerWorker: isWatched ? 1 : 2,
    // A thread cannot see the terminal.
    env: { ...process.env, FORCE_COLOR: style.isColorSupported ? '1' : '0' },
  });
  let size = 1;
  const queue = batches(() => size)[Symbol.asyncIterator]();
  let isOver = false;
  let reported = Promise.resolve();
  const backlog: Promise<void>[] = [];

  async function runNext(): Promise<{ result: Result } | undefined> {
    const { done, value: batch } = await queue.next();
    if (done || isOver) return undefined;
    const run = (pulse?: Pulse): Promise<Reply<Result>> => pool.run({ job, batch, pulse } satisfies Errand);
    const reply = await (isWatched ? runWatched(run, job.players ?? [], batch) : run());
    const deals = 'series' in batch ? sizeOf(batch) : batch.length;
    size = Math.ceil(deals * Math.min(MOST_GROWTH, BATCH_MILLISECONDS / reply.milliseconds));
    return reply;
  }

  async function feed(fail: (error: unknown) => void): Promise<void> {
    for (;;) {
      if (backlog.length >= MOST_AHEAD * threads) await backlog.shift();
      const running = runNext();
      reported = reported.then(() => running).then((reply) => reply && onResult(reply.result));
      reported.catch(fail);
      backlog.push(reported);
      // A failure waits for its turn in `reported`.
      if (!(await running.catch(() => undefined))) return reported;
    }
  }

  try {
    await new Promise((resolve, reject) => {
      pool.on('error', (error) => reject(isWatched ? strayFault(error) : error));
      Promise.all(indexes(2 * threads).map(() => feed(reject))).then(resolve, reject);
    });
  } finally {
    isOver = true;
    batches.close?.();
    await pool.destroy();
  }
}

/** Judges the same deals under each assignment. `onBatch` is given one `BatchResults` for each. */
export function judgeOnThreads(
  assignments: readonly Assignment[],
  batches: Batches,
  threads: number,
  onBatch: (results: BatchResults[]) => void,
): Promise<void> {
  const job = {
    module: new URL('../odds/judge.js', import.meta.url).href,
    setup: assignments,
    players: assignments.map(({ player }) => player),
  };
  return inOrderOnThreads(job, batches, threads, onBatch);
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
export function deckBatches({ deals, close }: DealSource): Batches {
  const batches: Batches = async function* (size) {
    let decks: PendingDeal[] = [];
    for await (const deal of deals) {
      if ('fault' in deal) reportError(deal.fault);
      else decks.push(deal);
      if (decks.length < Math.min(size(), MOST_DECKS)) continue;
      yield decks;
      decks = [];
    }
    if (decks.length > 0) yield decks;
  };
  return Object.assign(batches, { close });
}
