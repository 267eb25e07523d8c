import { readFileSync } from 'node:fs';
import { type AddendError, badOption } from '../../util/errors.js';
import { MEGABYTE } from '../output/search-limits.js';

/* Under `ulimit -v`, a thread that cannot reserve its addresses ends the whole process, and no code can catch that. */

/** V8 would reserve 512 MB for each thread's compiled code, which is far more than it needs. */
export const SMALL_CODE_MEGABYTES = 32;
/** A thread's code, stack, heap and allocator's arena. */
const THREAD_BYTES = (SMALL_CODE_MEGABYTES + 128) * MEGABYTE;
/** The thread that Node may start for a module hook, whose size cannot be chosen. */
const HOOK_BYTES = 640 * MEGABYTE;
/** What the process holds once each of V8's helper threads has had work, and so has made an arena. */
const SETTLED_BYTES = 1024 * MEGABYTE;

/** The bytes that this process may still reserve. Only Linux holds it to a limit. */
export function addressSpaceLeft(): number {
  try {
    const limit = /^Max address space +(\d+)/m.exec(readFileSync('/proc/self/limits', 'utf8'));
    const used = limit && /^VmSize:\s+(\d+) kB/m.exec(readFileSync('/proc/self/status', 'utf8'));
    return limit && used ? Number(limit[1]) - Math.max(SETTLED_BYTES, 1024 * Number(used[1])) : Infinity;
  } catch {
    return Infinity;
  }
}

/** Few searches need all their memory, so one thread is allowed wherever it can start. */
export function threadsWithin(bytesLeft: number, searchBytes: number, hasHook: boolean): number {
  const bare = THREAD_BYTES + (hasHook ? HOOK_BYTES : 0);
  return bytesLeft < bare ? 0 : Math.max(1, Math.floor(bytesLeft / (bare + searchBytes)));
}

/** Half of what a thread leaves, since a table is copied as it grows. A search that took it all would starve V8. */
export const searchBytesWithin = (bytesLeft: number): number => (bytesLeft - THREAD_BYTES) / 2;

export const noRoomForThread = (): AddendError =>
  badOption('The limit on virtual memory leaves no room for a thread. Raise it with ulimit -v.');
