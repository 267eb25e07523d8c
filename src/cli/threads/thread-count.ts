import { availableParallelism, totalmem } from 'node:os';
import { sizeOf } from '../../cards/deals.js';
import type { Start } from '../../games/game.js';
import type { Budget } from '../../games/solver.js';
import type { DealSource } from '../input/deals.js';
import { budgetOf, type ThreadsOptions } from '../options.js';

interface Machine {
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
  options: ThreadsOptions,
  { kind, range }: DealSource<Start>,
  searches = 1,
): number {
  if (kind === 'position') return 1;
  // Outside a container, the constraint is missing, zero or huge.
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const machine = { cores: availableParallelism(), bytes };
  const wanted = options.threads ?? threadsThatFit(machine, budgetOf(options), searches);
  return Math.min(wanted, range ? sizeOf(range) : Infinity);
}
