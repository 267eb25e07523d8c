import { realpathSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import { createRequire } from 'node:module';
import { basename } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { Expert } from '../../games/expert.js';
import { createPlayer } from '../../odds/players.js';
import type { PlayingOptions } from '../options.js';
import { DEFAULT_MOVE_SECONDS, type PlayerSpec } from '../threads/player-file.js';
import { readFault } from './files.js';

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
  const needsLibrary = MAY_IMPORT_LIBRARY.test(contents.toString()) && !findsLibrary(text);
  return { spec: { path: text, moveSeconds, needsLibrary }, name: basename(text), digest };
}

/** By its name, or through another of the player's own files. */
const MAY_IMPORT_LIBRARY = /\b(from|import)[\s(]*['"`](addend['"`]|\.\.?\/)/;

/** Whether `addend` already means this very copy, where the file lies. */
function findsLibrary(path: string): boolean {
  try {
    const library = fileURLToPath(new URL('../../index.js', import.meta.url));
    return createRequire(realpathSync(path)).resolve('addend') === library;
  } catch {
    return false;
  }
}
