import type { Entry } from '../../games/catalogue.js';
import { HOUSE_ID, RulesError } from '../../games/house/house-rules.js';
import type { SavedRules } from '../../saves/format.js';
import { checkSavedRules, rulesToAdd, sameRules, savedFormOf } from '../../saves/saved-rules.js';
import { AddendError, quote } from '../../util/errors.js';
import type { BrowserStorage } from './storage.js';

/** In order of name. There are none if storage cannot be read. */
export async function loadHouseRules({ database, outbox }: BrowserStorage): Promise<SavedRules[]> {
  const sound: SavedRules[] = [];
  for (const record of (await database
    .use((opened) => opened.getAll('houseRules'))
    .catch(outbox.reportFailure)) ?? []) {
    try {
      sound.push(checkSavedRules(record));
    } catch (error) {
      if (!(error instanceof AddendError)) throw error;
      await database.setAside('houseRules', [[record.name, error.message]]);
    }
  }
  return sound.sort((first, second) => first.name.localeCompare(second.name));
}

/** Replaces only the rules called `replacing`. Throws if the name is another's, or if storage fails. */
export function saveHouseRules(
  { database }: BrowserStorage,
  saved: SavedRules,
  replacing?: string,
): Promise<void> {
  return database.write(async (writing) => {
    const store = writing.objectStore('houseRules');
    if (saved.name !== replacing && (await store.getKey(saved.name)) !== undefined)
      throw new RulesError('name', 'You already have house rules of this name. Choose another.');
    if (replacing !== undefined) await store.delete(replacing);
    await store.put(saved);
  });
}

/** The games played under them stay. Throws if storage fails. */
export async function deleteHouseRules({ database }: BrowserStorage, name: string): Promise<void> {
  await database.use((database) => database.delete('houseRules', name));
}

/** House rules that the player has not saved, under any name. */
export function isUnkept(entry: Entry, saved: readonly SavedRules[]): boolean {
  return entry.id === HOUSE_ID && !saved.some(({ rules }) => sameRules(rules, entry.rules));
}

/** Never replaces other rules of the same name. Answers with what to tell the player, and throws if storage fails. */
export async function keepRules(storage: BrowserStorage, entry: Entry): Promise<string> {
  const [added] = rulesToAdd(await loadHouseRules(storage), [savedFormOf(entry)]);
  if (added) await saveHouseRules(storage, added);
  return `${quote((added ?? entry).name)} is kept, with your house rules under Games.`;
}
