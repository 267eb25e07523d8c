import { type AddendError, badOption, quote } from '../../util/errors.js';
import { sourceName } from '../input/files.js';
import type { PlayerFile, PlayerSpec } from '../input/player.js';
import { createActivity, DEAL, MOVE, PLAYER, type PlayerActivity } from './player-activity.js';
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
  badOption(`The player's thread failed between moves: ${quote(String(error), LONGEST_MESSAGE)}.`);

const CHECKS_A_SECOND = 10;

/** Settles as `running` does, unless a player stays on one move for too long. */
function unlessHung<Result>(
  running: Promise<Result>,
  activity: PlayerActivity,
  secondsFor: (player: number) => number,
): Promise<Result> {
  return new Promise((resolve, reject) => {
    let last = '';
    // Counting checks, not the clock, keeps a suspended run from seeming hung.
    let checks = 0;
    const timer = setInterval(() => {
      const [player, deal, move] = [PLAYER, DEAL, MOVE].map((field) => Atomics.load(activity, field));
      const now = `${player} ${deal} ${move}`;
      checks = now === last ? checks + 1 : 0;
      last = now;
      if (player === 0 || checks < CHECKS_A_SECOND * secondsFor(player)) return;
      clearInterval(timer);
      const what = move === 0 ? 'Loading' : `Move ${move}`;
      const advice = 'Look for an endless loop, or allow longer with --move-seconds.';
      reject(new Error(`${what} took more than ${secondsFor(player)} s. ${advice}`));
    }, 1000 / CHECKS_A_SECOND).unref();
    running.then(resolve, reject).finally(() => clearInterval(timer));
  });
}
