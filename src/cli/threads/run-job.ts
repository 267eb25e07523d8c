import { sizeOf } from '../../cards/deals.js';
import type { Start } from '../../games/game.js';
import type { Task } from '../../util/task.js';
import type { DealSource, PendingDeal } from '../input/deals.js';
import { onInterrupt, runYielding, yieldToEvents } from '../output/streams.js';
import type { ThreadJob } from './worker.js';

/** What a command does with its deals. It has `onMainThread`, `threads` or both. */
export interface Job<Result, From extends Start> {
  onMainThread?(deal: PendingDeal<From>): Task<Result>;
  readonly threads?: ThreadJob;
  readonly showsProgress?: boolean;
  /** Given the result of each deal or batch, in the order of the deals. */
  onResult(result: Result): void;
  /** Prints what there is so far, on Ctrl-C. */
  onInterrupt?(): void;
}

/** Threads take a while to start and to warm up, so they wait until this much work shows how much is left. */
const TRIAL_MS = 200;
const WORTH_THREADS_MS = 600;

/** Starts on the main thread if the job can, and moves to worker threads once there proves to be enough to do. */
export async function runJob<Result, From extends Start>(
  { deals, range, close }: DealSource<From>,
  job: Job<Result, From>,
): Promise<void> {
  const { onMainThread, threads } = job;
  const bar =
    job.showsProgress && process.stderr.isTTY && process.env.TERM !== 'dumb'
      ? (await import('../output/progress-bar.js')).startProgressBar(range && sizeOf(range))
      : undefined;
  let done = 0;
  const finish = (result: Result, count: number): Promise<void> => {
    job.onResult(result);
    done += count;
    bar?.update(done);
    return yieldToEvents();
  };
  const wantsThreads = (spent: number): boolean => {
    const left = range ? (spent * (sizeOf(range) - done - 1)) / (done + 1) : Infinity;
    return !!threads && threads.count > 1 && spent > TRIAL_MS && left > WORTH_THREADS_MS;
  };

  onInterrupt(() => {
    bar?.stop();
    job.onInterrupt?.();
  });
  try {
    let next = await deals.next();
    for (let worked = 0; onMainThread && !next.done && !wantsThreads(worked); next = await deals.next()) {
      const started = performance.now();
      const spent = (): number => worked + performance.now() - started;
      // A slow deal early in a range starts again on a thread, so that the rest need not wait for it.
      const givesUp = (): boolean => !!range && spent() < WORTH_THREADS_MS && wantsThreads(spent());
      const result = await runYielding(unless(givesUp, onMainThread(next.value)));
      if (result === undefined) break;
      worked = spent();
      await finish(result, 1);
    }
    if (next.done || !threads) return;
    const { runOnThreads } = await import('./pool.js');
    const rest = range ? { ...range, first: range.first + done } : { first: next.value, others: deals };
    await runOnThreads(threads, rest, finish);
  } finally {
    onInterrupt(undefined);
    bar?.stop();
    close?.();
  }
}

function* unless<Result>(givesUp: () => boolean, task: Task<Result>): Task<Result | undefined> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (givesUp()) return undefined;
    yield;
  }
}
