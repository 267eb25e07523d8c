import { Tinypool } from 'tinypool';
import { sizeOf } from '../../cards/deals.js';
import { indexes } from '../../util/lists.js';
import { style } from '../output/style.js';
import { addressSpaceLeft, noRoomForThread, SMALL_CODE_MEGABYTES } from './address-space.js';
import { batchesOf, type DealsLeft } from './batches.js';
import { createHeartbeats, type PlayerActivity } from './player-activity.js';
import { isFile } from './player-file.js';
import { faultBetweenMoves, runWatched, unlessHungBetweenMoves } from './watchdog.js';
import type { BatchReply, BatchRequest, ThreadJob } from './worker.js';

/** Long enough to hide the cost of a message, and short enough that Ctrl-C loses little. */
const BATCH_MILLISECONDS = 100;
const MOST_GROWTH = 4;
/** How many batches each thread may get ahead of a slow deal or a slow reader. */
const MOST_AHEAD = 32;

/**
 * Does a job on worker threads. Batches finish in any order, but results and failures alike are heard of in the
 * order of the deals.
 */
export async function runOnThreads<Result>(
  job: ThreadJob,
  deals: DealsLeft,
  onResult: (result: Result, count: number) => Promise<void>,
): Promise<void> {
  const { count: threads, players = [], largestBatch = Infinity } = job;
  if (threads === 0) throw noRoomForThread();
  const files = players.filter(isFile);
  const isWatched = files.length > 0;
  const heartbeats = isWatched ? createHeartbeats(threads) : undefined;
  const pool = new Tinypool({
    filename: new URL('./worker.js', import.meta.url).href,
    minThreads: threads,
    maxThreads: threads,
    // A thread has its next batch in hand when it finishes one, unless a player might hang with it.
    concurrentTasksPerWorker: isWatched ? 1 : 2,
    // A thread that slept between batches would have no heartbeat.
    useAtomics: !isWatched,
    resourceLimits: addressSpaceLeft() < Infinity ? { codeRangeSizeMb: SMALL_CODE_MEGABYTES } : {},
    // A thread cannot see the terminal.
    env: { ...process.env, FORCE_COLOR: style.isColorSupported ? '1' : '0' },
  });
  let size = 1;
  const queue = batchesOf(deals, threads, () => Math.min(size, largestBatch));
  let isOver = false;
  let reported = Promise.resolve();
  const backlog: Promise<void>[] = [];

  async function runNext(): Promise<{ result: Result; count: number } | undefined> {
    const { done, value: batch } = await queue.next();
    if (done || isOver) return undefined;
    const run = (activity?: PlayerActivity): Promise<BatchReply<Result>> =>
      pool.run({ job, batch, activity, heartbeats } satisfies BatchRequest);
    const { result, milliseconds } = await (isWatched ? runWatched(run, players, batch) : run());
    const count = 'series' in batch ? sizeOf(batch) : batch.length;
    size = Math.ceil(count * Math.min(MOST_GROWTH, BATCH_MILLISECONDS / milliseconds));
    return { result, count };
  }

  async function feed(fail: (error: unknown) => void): Promise<void> {
    for (;;) {
      if (backlog.length >= MOST_AHEAD * threads) await backlog.shift();
      const running = runNext();
      reported = reported.then(() => running).then((reply) => reply && onResult(reply.result, reply.count));
      reported.catch(fail);
      backlog.push(reported);
      // A failure waits for its turn in `reported`.
      if (!(await running.catch(() => undefined))) return reported;
    }
  }

  try {
    const running = new Promise((resolve, reject) => {
      pool.on('error', (error) => reject(isWatched ? faultBetweenMoves(error) : error));
      Promise.all(indexes(2 * threads).map(() => feed(reject))).then(resolve, reject);
    });
    await (heartbeats ? unlessHungBetweenMoves(running, heartbeats, files) : running);
  } finally {
    isOver = true;
    await pool.destroy();
  }
}
