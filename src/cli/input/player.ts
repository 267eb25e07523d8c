import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import type { Expert } from '../../games/expert.js';
import { createPlayer } from '../../odds/players.js';
import { DEFAULT_MOVE_SECONDS, type PlayingOptions } from '../options.js';
import { readFault } from './files.js';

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
  { moveSeconds = DEFAULT_MOVE_SECONDS }: Partial<PlayingOptions> = {},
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
