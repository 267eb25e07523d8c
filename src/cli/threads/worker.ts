import { setImmediate as nextTurn } from 'node:timers/promises';
import type { DealRange } from '../../cards/deals.js';
import type { PendingDeal } from '../input/deals.js';
import { type Heartbeats, type PlayerActivity, recordActivityIn, startHeartbeat } from './player-activity.js';
import type { PlayerSpec } from './player-file.js';

/** The deals that a thread is given at one time. */
export type Batch = DealRange | readonly PendingDeal[];

export type BatchHandler<Result> = (batch: Batch) => Result;

/** How worker threads do a job. It is plain data, which can be sent to them. */
export interface ThreadJob {
  readonly count: number;
  /** The address of a module that exports `createBatchHandler`, which each thread calls once with `input`. */
  readonly module: string;
  readonly input: unknown;
  /** Any that are files are watched for a failure or a hang. */
  readonly players?: readonly PlayerSpec[];
  readonly largestBatch?: number;
}

export interface BatchRequest {
  readonly job: ThreadJob;
  readonly batch: Batch;
  readonly activity?: PlayerActivity;
  readonly heartbeats?: Heartbeats;
}

export interface BatchReply<Result> {
  readonly result: Result;
  readonly milliseconds: number;
}

/** A thread only ever has one job. */
let loading: Promise<BatchHandler<unknown>> | undefined;

export default async function runBatch(request: BatchRequest): Promise<BatchReply<unknown>> {
  const { batch, activity } = request;
  recordActivityIn(activity);
  loading ??= loadHandler(request);
  const handle = await loading;
  // The reply about the last batch leaves first.
  await nextTurn();
  const started = performance.now();
  return { result: handle(batch), milliseconds: performance.now() - started };
}

async function loadHandler({ job, heartbeats }: BatchRequest): Promise<BatchHandler<unknown>> {
  const handle: BatchHandler<unknown> = await (await import(job.module)).createBatchHandler(job.input);
  if (!heartbeats) return handle;
  const withHeartbeatHeld = startHeartbeat(heartbeats);
  return (batch) => withHeartbeatHeld(() => handle(batch));
}
