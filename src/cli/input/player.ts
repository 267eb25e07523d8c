import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Expert } from '../../games/expert.js';
import { createPlayer } from '../../odds/players.js';
import { AddendError, quote } from '../../util/errors.js';
import { DEFAULT_MOVE_SECONDS, type MoveSecondsOptions } from '../options.js';
import { createPulse, DEAL, MOVE, PLAYER, type Pulse, unlessHung } from '../threads/watchdog.js';
import type { Batch } from './deals.js';
import { readFault, sourceName } from './files.js';

export interface PlayerFile {
  readonly path: string;
  readonly moveSeconds: number;
}

/** A built-in player's name, or a file. */
export type PlayerSpec = string | PlayerFile;

export const isFile = (spec: PlayerSpec): spec is PlayerFile => typeof spec !== 'string';

export interface ResolvedPlayer {
  readonly spec: PlayerSpec;
  readonly name: string;
  /** Tells one file's contents from another's. */
  readonly digest?: string;
}

const DIGEST_LENGTH = 16;

/** The player named by `--player`. A file is only run on worker threads, where it can be stopped. */
export async function resolvePlayer(
  expert: Expert,
  text: string,
  { moveSeconds = DEFAULT_MOVE_SECONDS }: MoveSecondsOptions = {},
): Promise<ResolvedPlayer> {
  // No built-in name has a dot or a slash.
  if (!/[./\\]/.test(text)) {
    const { name } = createPlayer(expert, text);
    return { spec: name, name };
  }
  const contents = await readFile(text).catch((error) => Promise.reject(readFault(text, error)));
  const { createHash } = await import('node:crypto');
  const digest = createHash('sha256').update(contents).digest('hex').slice(0, DIGEST_LENGTH);
  return { spec: { path: text, moveSeconds }, name: basename(text), digest };
}

/** Runs a batch on a thread. If a player's file fails or hangs, the error names the file and the deal. */
export async function runWatched<Result>(
  run: (pulse: Pulse) => Promise<Result>,
  players: readonly PlayerSpec[],
  batch: Batch,
): Promise<Result> {
  const pulse = createPulse();
  const fileAt = (player: number): PlayerFile => players[player - 1] as PlayerFile;
  try {
    return await unlessHung(run(pulse), pulse, (player) => fileAt(player).moveSeconds);
  } catch (error) {
    if (pulse[PLAYER] === 0) throw strayFault(error);
    const at = pulse[DEAL];
    const deal = 'series' in batch ? `deal ${batch.series}${batch.first + at}` : `deck ${batch[at].name}`;
    const what = pulse[MOVE] === 0 ? 'could not be loaded' : `failed on ${deal}`;
    const cause = error instanceof Error ? error.message : String(error);
    throw new AddendError('bad-option', `${sourceName(fileAt(pulse[PLAYER]).path)} ${what}. ${cause}`);
  }
}

const LONGEST_MESSAGE = 200;

/** For an error from a timer or a promise that a player left behind, which belongs to no deal. */
export const strayFault = (error: unknown): AddendError =>
  new AddendError(
    'bad-option',
    `The player's thread failed between moves: ${quote(String(error), LONGEST_MESSAGE)}.`,
  );
