import { type AddendError, badOption, quote } from '../../util/errors.js';
import { indexes } from '../../util/lists.js';
import { listed } from '../../util/words.js';
import { sourceName } from '../input/files.js';
import { isOutOfMemory, OUT_OF_MEMORY } from '../output/search-limits.js';
import {
  createActivity,
  DEAL,
  type Heartbeats,
  MOVE,
  PLAYER,
  type PlayerActivity,
} from './player-activity.js';
import type { PlayerFile, PlayerSpec } from './player-file.js';
import type { Batch } from './worker.js';

/** Runs a batch on a thread. If a player's file fails or hangs, the error names the file and the deal. */
export async function runWatched<Result>(
  run: (activity: PlayerActivity) => Promise<Result>,
  players: readonly PlayerSpec[],
  batch: Batch,
): Promise<Result> {
  const activity = createActivity();
  const fileAt = (player: number): PlayerFile => players[player - 1] as PlayerFile;
  try {
    return await unlessHung(run(activity), activity, (player) => fileAt(player).moveSeconds);
  } catch (error) {
    if (activity[PLAYER] === 0) throw faultBetweenMoves(error);
    const at = activity[DEAL];
    const deal = 'series' in batch ? `deal ${batch.series}${batch.first + at}` : `deck ${batch[at].name}`;
    const what = activity[MOVE] === 0 ? 'could not be loaded' : `failed on ${deal}`;
    const cause = error instanceof Error ? error.message : String(error);
    throw badOption(`${sourceName(fileAt(activity[PLAYER]).path)} ${what}. ${cause}`);
  }
}

const LONGEST_MESSAGE = 200;

/** For an error from a timer or a promise that a player left behind, which belongs to no deal. */
export const faultBetweenMoves = (error: unknown): AddendError =>
  badOption(
    isOutOfMemory(error)
      ? OUT_OF_MEMORY
      : `The player's thread failed between moves: ${quote(String(error), LONGEST_MESSAGE)}.`,
  );

/** Settles as `running` does, unless a player stays on one move for too long. */
async function unlessHung<Result>(
  running: Promise<Result>,
  activity: PlayerActivity,
  secondsFor: (player: number) => number,
): Promise<Result> {
  const hang = watchForStall(
    () => [PLAYER, DEAL, MOVE].map((field) => Atomics.load(activity, field)),
    ([player]) => (player === 0 ? Infinity : secondsFor(player)),
    ([player, , move]) => {
      const what = move === 0 ? 'Loading' : `Move ${move}`;
      return new Error(
        `${what} took more than ${secondsFor(player)} s. Look for an endless loop, ${OR_ALLOW}`,
      );
    },
  );
  return Promise.race([running, hang.stalled]).finally(hang.stop);
}

/** Settles as `running` does, unless a thread's heartbeat stops for as long as a move may take. */
export function unlessHungBetweenMoves<Result>(
  running: Promise<Result>,
  heartbeats: Heartbeats,
  files: readonly PlayerFile[],
): Promise<Result> {
  const seconds = Math.max(...files.map(({ moveSeconds }) => moveSeconds));
  const names = listed([...new Set(files.map(({ path }) => sourceName(path)))], 'or');
  const advice = `Look for an endless loop in a timer or a promise, ${OR_ALLOW}`;
  const hangs = indexes(heartbeats.length - 1).map((thread) =>
    watchForStall(
      () => [Atomics.load(heartbeats, 1 + thread)],
      ([beats]) => (beats === 0 ? Infinity : seconds),
      () => badOption(`${names} took more than ${seconds} s between moves. ${advice}`),
    ),
  );
  return Promise.race([running, ...hangs.map(({ stalled }) => stalled)]).finally(() => {
    for (const { stop } of hangs) stop();
  });
}

const OR_ALLOW = 'or allow longer with --move-seconds.';
const CHECKS_A_SECOND = 10;

/** `stalled` rejects once `read` has given the same numbers for longer than they may last. */
function watchForStall(
  read: () => number[],
  secondsFor: (reading: number[]) => number,
  faultFor: (reading: number[]) => Error,
): { stalled: Promise<never>; stop(): void } {
  let timer: NodeJS.Timeout;
  const stalled = new Promise<never>((_, reject) => {
    let last = '';
    // Counting checks, not the clock, keeps a suspended run from seeming hung.
    let checks = 0;
    timer = setInterval(() => {
      const reading = read();
      checks = reading.join() === last ? checks + 1 : 0;
      last = reading.join();
      if (checks >= CHECKS_A_SECOND * secondsFor(reading)) reject(faultFor(reading));
    }, 1000 / CHECKS_A_SECOND).unref();
  });
  return { stalled, stop: () => clearInterval(timer) };
}
