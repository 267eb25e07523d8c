import { setImmediate as nextTurn } from 'node:timers/promises';
import type { Batch } from '../input/deals.js';
import type { PlayerSpec } from '../input/player.js';
import { adoptPulse, type Pulse } from './watchdog.js';

/** What a job's `createWork` returns. */
export type Work<Result> = (batch: Batch) => Result;

export interface Job {
  /** The address of a module that exports `createWork`. */
  readonly module: string;
  /** What `createWork` is given, once on each thread. */
  readonly setup: unknown;
  /** The pool keeps watch over any that are files. */
  readonly players?: readonly PlayerSpec[];
}

export interface Errand {
  readonly job: Job;
  readonly batch: Batch;
  readonly pulse?: Pulse;
}

export interface Reply<Result> {
  readonly result: Result;
  readonly milliseconds: number;
}

/** A thread serves one job all its life. */
let loading: Promise<Work<unknown>> | undefined;

export default async function runErrand({ job, batch, pulse }: Errand): Promise<Reply<unknown>> {
  adoptPulse(pulse);
  loading ??= import(job.module).then(({ createWork }) => createWork(job.setup));
  const work = await loading;
  // The reply about the last batch leaves first.
  await nextTurn();
  const started = performance.now();
  return { result: work(batch), milliseconds: performance.now() - started };
}
