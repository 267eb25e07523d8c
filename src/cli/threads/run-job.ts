import { type DealRange, sizeOf } from '../../cards/deals.js';
import type { Start } from '../../games/game.js';
import { runToEnd, type Task } from '../../util/task.js';
import { type DealSource, type Dealt, numberedDeals, type PendingDeal } from '../input/deals.js';
import { type BudgetOptions, budgetOf, type ThreadsOptions } from '../options.js';
import {
  createPrinter,
  createReporter,
  type DealJob,
  type Layout,
  type PerDealOptions,
  type Report,
  type Setting,
  type Setup,
} from '../output/answers.js';
import { type Progress, startProgress } from '../output/progress-bar.js';
import { giveWay, isOutputPiped, onInterrupt, runGivingWay } from '../output/streams.js';
import type { Batches } from './pool.js';
import { threadCount } from './thread-count.js';
import { beat, DEAL } from './watchdog.js';
import type { Job, Work } from './worker.js';

export interface SharedJob<Answer, From extends Start> extends Job {
  readonly setup: Setup<BudgetOptions & ThreadsOptions & PerDealOptions>;
  readonly layout: Layout;
  /** The job as this thread would do it, if it may. */
  readonly here?: DealJob<Answer, From>;
}

/** Threads take a while to start and to warm up, so they wait until this much work shows how much is left. */
const TRIAL_MS = 200;
const WORTH_THREADS_MS = 600;
/** A batch's text is held until its turn. */
const MOST_IN_A_BATCH = 250;

/** As `answerEachDeal`, with a progress bar, and on threads once there proves to be enough to do. */
export async function shareDeals<Answer, From extends Start>(
  source: DealSource<From>,
  { layout, here, ...job }: SharedJob<Answer, From>,
): Promise<void> {
  const { setup } = job;
  const { options } = setup;
  const { range } = source;
  const threads = source.kind === 'position' ? 1 : threadCount(options, range, budgetOf(options));
  const progress = await progressFor(source, options.file);
  const printReport = createPrinter(setup, layout);
  let done = 0;
  const finish = (reports: readonly Report[]): Promise<void> => {
    reports.forEach(printReport);
    done += reports.length;
    progress?.update(done);
    return giveWay();
  };
  const deals = (async function* (): AsyncGenerator<PendingDeal<From>> {
    yield* source.deals;
  })();

  /** Returns the first deal that is left to the threads, if any is. */
  async function answerHere(dealJob: DealJob<Answer, From>): Promise<PendingDeal<From> | undefined> {
    const reportOn = createReporter(setup, dealJob);
    let worked = 0;
    const wantsThreads = (spent: number): boolean => {
      const left = range ? (spent * (sizeOf(range) - done - 1)) / (done + 1) : Infinity;
      return threads > 1 && spent > TRIAL_MS && left > WORTH_THREADS_MS;
    };
    for (let next = await deals.next(); !next.done; next = await deals.next()) {
      if (wantsThreads(worked)) return next.value;
      const started = performance.now();
      const spent = (): number => worked + performance.now() - started;
      // A slow deal early in a range starts again on a thread, so that the rest need not wait for it.
      const givesUp = (): boolean => !!range && spent() < WORTH_THREADS_MS && wantsThreads(spent());
      const report = await runGivingWay(unless(givesUp, reportOn(next.value)));
      if (!report) return next.value;
      worked = spent();
      await finish([report]);
    }
    return undefined;
  }

  onInterrupt(() => progress?.stop());
  try {
    const first = here ? await answerHere(here) : (await deals.next()).value;
    if (!first) return;
    const { inOrderOnThreads, rangeBatches } = await import('./pool.js');
    const rest: DealRange | undefined = range && { ...range, first: range.first + done };
    const batches = rest ? rangeBatches(rest, threads) : batchesAsTheyCome(first, deals);
    // A player's file may fail at any deal, and must not take the answers before it along.
    const most = here ? MOST_IN_A_BATCH : 1;
    await inOrderOnThreads(job, (size) => batches(() => Math.min(size(), most)), threads, finish);
  } finally {
    onInterrupt(undefined);
    progress?.stop();
    source.close?.();
  }
}

/** A bar would scribble over what is being typed, or over what a pager or a filter prints. */
async function progressFor({ kind, range }: DealSource<Start>, file?: string): Promise<Progress | undefined> {
  if (kind === 'single' || kind === 'position' || !process.stderr.isTTY) return undefined;
  if (isOutputPiped() || (file === '-' && process.stdin.isTTY)) return undefined;
  return startProgress(range && sizeOf(range));
}

function* unless<Result>(givesUp: () => boolean, task: Task<Result>): Task<Result | undefined> {
  for (;;) {
    const step = task.next();
    if (step.done) return step.value;
    if (givesUp()) return undefined;
    yield;
  }
}

const LONGEST_WAIT_MS = 20;

/** A batch leaves early if the input pauses, since its writer may be waiting for the answers. */
function batchesAsTheyCome(first: PendingDeal<Start>, deals: AsyncIterator<PendingDeal<Start>>): Batches {
  return async function* (size) {
    let coming: Promise<IteratorResult<PendingDeal<Start>>> = Promise.resolve({ value: first });
    while (!(await coming).done) {
      const batch: PendingDeal<Start>[] = [];
      const pause = new Promise<undefined>((resolve) => setTimeout(resolve, LONGEST_WAIT_MS, undefined));
      while (batch.length < size()) {
        // A fault in reading is thrown above, once the deals before it have gone.
        const next = await Promise.race([coming, pause]).catch(() => undefined);
        if (!next || next.done) break;
        batch.push(next.value);
        coming = deals.next();
        coming.catch(() => {});
      }
      yield batch as PendingDeal[];
    }
  };
}

/** A thread's side of `shareDeals`. */
export function reportingWork<Answer>(setting: Setting, job: DealJob<Answer, Dealt>): Work<Report[]> {
  const reportOn = createReporter(setting, job);
  return (batch) =>
    Array.from('series' in batch ? numberedDeals(batch) : batch, (deal, at) => {
      beat(DEAL, at);
      return runToEnd(reportOn(deal));
    });
}
