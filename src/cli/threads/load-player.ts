import { writeSync } from 'node:fs';
import { pathToFileURL } from 'node:url';
import type { Expert } from '../../games/expert.js';
import { ownPlayer } from '../../library/own-player.js';
import type { Player as Choose } from '../../library/types.js';
import type { Player, PlayerGame } from '../../odds/players.js';
import { AddendError, quote } from '../../util/errors.js';
import type { Task } from '../../util/task.js';
import { offerLibrary } from './library-hook.js';
import { MOVE, PLAYER, recordActivity } from './player-activity.js';
import type { PlayerFile } from './player-file.js';

const LONGEST_MESSAGE = 300;
const STANDARD_ERROR = 2;

isolatePlayer();

/**
 * Runs a player's file on this worker thread. `place` is its index in the job's `players`. Its faults are plain
 * errors that leave the activity where it stopped, so the watchdog names the file and the deal.
 */
export async function loadPlayer(expert: Expert, file: PlayerFile, place: number): Promise<Player> {
  const { path, needsLibrary } = file;
  if (needsLibrary) offerLibrary();
  const address = pathToFileURL(path).href;
  recordActivity(PLAYER, place + 1);
  const choose = await importPlayer(address);
  recordActivity(PLAYER, 0);

  let moves = 0;
  const player = ownPlayer(expert, path, (turn) => {
    recordActivity(MOVE, ++moves);
    return choose(turn);
  });
  return {
    name: player.name,
    *play(deck, budget): Task<PlayerGame> {
      moves = 0;
      recordActivity(MOVE, 1);
      recordActivity(PLAYER, place + 1);
      try {
        const played = yield* player.play(deck, budget);
        recordActivity(PLAYER, 0);
        return played;
      } catch (error) {
        throw error instanceof AddendError ? new Error(error.message + whereIn(address, error.cause)) : error;
      }
    },
  };
}

async function importPlayer(address: string): Promise<Choose> {
  const { default: choose } = await import(address).catch((error: unknown) => {
    // Node keeps the place of a syntax error to itself.
    const fallback = error instanceof SyntaxError ? ' Run the file with node to see where.' : '';
    throw new Error(
      `It threw ${quote(String(error), LONGEST_MESSAGE)}.${whereIn(address, error) || fallback}`,
    );
  });
  if (typeof choose === 'function') return choose;
  throw new Error(
    'Its default export is not a function. Write: export default (turn) => turn.legalMoves[0];',
  );
}

function whereIn(address: string, error: unknown): string {
  const line = error instanceof Error && error.stack?.split(`${address}:`)[1]?.match(/^\d+/);
  return line ? ` See its line ${line[0]}.` : '';
}

/** A player may neither print among the results nor end its thread. */
function isolatePlayer(): void {
  // A thread's streams need its event loop, so what was printed before a hang would never be seen.
  const write = (text: string | Uint8Array, ...rest: unknown[]): boolean => {
    try {
      writeSync(STANDARD_ERROR, Buffer.from(text));
    } catch {
      // With standard error closed, the results still matter.
    }
    rest.find((each) => typeof each === 'function')?.();
    return true;
  };
  process.stdout.write = write;
  process.stderr.write = write;
  // Node needs the real one to end a thread that has crashed.
  const { exit } = process;
  process.on('uncaughtExceptionMonitor', () => Object.assign(process, { exit }));
  process.exit = (): never => {
    throw new Error('A player cannot call process.exit');
  };
}
