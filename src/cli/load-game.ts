import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import { type Entry, findEntry } from '../games/catalogue.js';
import type { Expert } from '../games/expert.js';
import { readFault } from './input.js';

export const GAME_HELP = 'an id from "addend games", or the path of a house-rules .json file';

/** The game named by a command's `<game>` argument. */
export async function loadEntry(idOrPath: string): Promise<Entry> {
  if (!/\.json$|[/\\]/i.test(idOrPath)) return findEntry(idOrPath);
  const { MOST_RULE_BYTES, readHouseFile } = await import('../games/house/house-file.js');
  try {
    // One byte past the limit is enough to refuse a file of any size.
    return readHouseFile(await buffer(createReadStream(idOrPath, { end: MOST_RULE_BYTES })));
  } catch (error) {
    throw readFault(idOrPath, error);
  }
}

/** The solvers load on demand, so that commands without them start quickly. */
export async function loadExpert({ rules }: Entry): Promise<Expert> {
  const { createExpert } = await import('../games/experts.js');
  return createExpert(rules);
}
