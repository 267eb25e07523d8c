import { availableParallelism, totalmem } from 'node:os';
import { sizeOf } from '../../cards/deals.js';
import type { Start } from '../../games/game.js';
import type { Budget } from '../../games/solver.js';
import { counted } from '../../util/words.js';
import type { DealSource } from '../input/deals.js';
import { budgetOf, type ThreadsOptions } from '../options.js';
import { note } from '../output/streams.js';
import { addressSpaceLeft, threadsWithin } from './address-space.js';
import { HOOK_TAKES_THREAD } from './library-hook.js';
import { isFile, type PlayerSpec } from './player-file.js';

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

/**
 * As many as `--threads` asks for, or else as the machine can hold, and never more than there are deals. A limit on
 * virtual memory overrules both, and may leave none.
 */
export function threadCount(
  options: ThreadsOptions,
  { kind, range }: DealSource<Start>,
  searches = 1,
  players: readonly PlayerSpec[] = [],
): number {
  if (kind === 'position') return 1;
  const budget = budgetOf(options);
  // Outside a container, the constraint is missing, zero or huge.
  const bytes = Math.min(totalmem(), process.constrainedMemory() || Infinity);
  const machine = { cores: availableParallelism(), bytes };
  const wanted = Math.min(
    options.threads ?? threadsThatFit(machine, budget, searches),
    range ? sizeOf(range) : Infinity,
  );
  const hasHook = HOOK_TAKES_THREAD && players.some((player) => isFile(player) && player.needsLibrary);
  const most = threadsWithin(addressSpaceLeft(), searches * budget.bytes, hasHook);
  if (options.threads && most > 0 && most < wanted) {
    note(
      `The limit on virtual memory leaves room for only ${counted(most, 'thread')}. For more, raise it with ulimit -v.`,
    );
  }
  return Math.min(wanted, most);
}
