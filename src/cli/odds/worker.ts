import type { DealRange } from '../../cards/deals.js';
import { AddendError, type ErrorCode } from '../../cards/errors.js';
import type { PendingDeal } from '../deal-source.js';

export type Batch = DealRange | readonly PendingDeal[];

/** What a job's `createWork` returns. */
export type Work<Result> = (batch: Batch) => Result;

export interface Job {
  /** The address of a module that exports `createWork`. */
  readonly module: string;
  /** What `createWork` is given, once on each thread. */
  readonly setup: unknown;
}

export interface Errand {
  readonly job: Job;
  readonly batch: Batch;
}

export type Reply<Result> =
  | { readonly result: Result; readonly milliseconds: number }
  /** An `AddendError`, which would lose its class between threads. */
  | { readonly fault: string; readonly code: ErrorCode };

/** A thread serves one job all its life. */
let loading: Promise<Work<unknown>> | undefined;

export default async function runErrand({ job, batch }: Errand): Promise<Reply<unknown>> {
  try {
    loading ??= import(job.module).then(({ createWork }) => createWork(job.setup));
    const work = await loading;
    const started = performance.now();
    return { result: work(batch), milliseconds: performance.now() - started };
  } catch (error) {
    if (error instanceof AddendError) return { fault: error.message, code: error.code };
    throw error;
  }
}
