import { availableParallelism, totalmem } from 'node:os';
import { type DealRange, sizeOf } from '../../cards/deals.js';
import type { Budget } from '../../games/solver.js';
import type { ThreadsOptions } from '../options.js';

export interface Machine {
  readonly cores: number;
  readonly bytes: number;
}

/** What a thread holds besides its searches. */
const THREAD_BYTES = 64 * 2 ** 20;
/** The rest is left to the system and to other programs. */
const SHARE_OF_MEMORY = 0.75;

/** `searches` is how many solvers a thread keeps: one for each set of rules or player. */
export function threadsThatFit({ cores, bytes }: Machine, budget: Budget, searches: number): number {
  const room = Math.floor((SHARE_OF_MEMORY * bytes) / (THREAD_BYTES + searches * budget.bytes));
  return Math.max(1, Math.min(cores, room));
}

/** As many as `--threads` asks for, or else as the machine can hold, and never more than there are deals. */
export function threadCount(
  { threads }: ThreadsOptions,
  range: DealRange | undefined,
  budget: Budget,
  searches = 1,
): number {
  // Outside a container, the constraint is missing, zero or huge.
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const wanted = threads ?? threadsThatFit({ cores: availableParallelism(), bytes }, budget, searches);
  return Math.min(wanted, range ? sizeOf(range) : Infinity);
}
