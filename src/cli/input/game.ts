import { createReadStream } from 'node:fs';
import { buffer } from 'node:stream/consumers';
import type { Command } from 'commander';
import { type Entry, findEntry } from '../../games/catalogue.js';
import { badOption } from '../../util/errors.js';
import { repeatedOption } from '../options.js';
import { readFault } from './files.js';

/** What `--set` asked of the command that is running. */
let settings: readonly string[] = [];

/** Gives `--set` to a command that takes a game. `loadEntry` then applies it. */
export function addSetOption(command: Command): void {
  if (command.registeredArguments[0]?.name() !== 'game') return;
  command
    .addOption(
      repeatedOption('--set <field=value>', 'change a rule, as in piles=6 or totals=10,20; may be repeated'),
    )
    .hook('preAction', () => {
      settings = command.opts().set ?? [];
      if (settings.length > 0 && command.args.length === 0) {
        throw badOption('--set needs a game to change. Name one.');
      }
    });
}

/** The game named by a command's `<game>` argument, as changed by its `--set`. */
export async function loadEntry(idOrPath: string): Promise<Entry> {
  const entry = await loadUnchanged(idOrPath);
  return settings.length === 0 ? entry : (await import('./rule-changes.js')).withSettings(entry, settings);
}

export async function loadUnchanged(idOrPath: string): Promise<Entry> {
  // The page's share sheet sends rules as .txt.
  if (!/\.(json|txt)$|[/\\]/i.test(idOrPath)) return findEntry(idOrPath);
  const { MOST_RULE_BYTES, readHouseFile } = await import('../../games/house/house-file.js');
  try {
    // One byte past the limit is enough to refuse a file of any size.
    return readHouseFile(await buffer(createReadStream(idOrPath, { end: MOST_RULE_BYTES })));
  } catch (error) {
    throw readFault(idOrPath, error);
  }
}
