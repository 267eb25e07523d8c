import * as v from 'valibot';
import type { Assessment } from '../../odds/assess.js';
import { type Result, ResultSchema, type SavedGame, SavedGameSchema } from '../../play/save-format.js';
import { withDatabase } from './database.js';
import { setAside } from './set-aside.js';

/** Undefined if storage cannot be read. */
export function loadResults(): Promise<Result[] | undefined> {
  return withDatabase(async (database) => {
    const sound: Result[] = [];
    for (const record of await database.getAll('results')) {
      const key: [string, string] = [record.game, record.deal];
      if (v.is(ResultSchema, record)) sound.push(record);
      else await withDatabase(() => setAside(database, 'results', key, 'It is not a result.'));
    }
    return sound;
  });
}

/** Deals begun and not ended, the latest first. */
export function loadUnfinished(): Promise<SavedGame[] | undefined> {
  return withDatabase(async (database) => {
    const sound: SavedGame[] = [];
    for (const record of await database.getAllFromIndex('tables', 'status', 'playing')) {
      const { link } = record;
      if (v.is(SavedGameSchema, record)) sound.push(record);
      else await withDatabase(() => setAside(database, 'tables', link, 'It is not a table.'));
    }
    return sound.filter((table) => table.at > 0).sort((first, second) => second.playedAt - first.playedAt);
  });
}

/** Each result is read again, since another tab may have changed or erased it. */
export async function storeAssessments(
  results: readonly Result[],
  assessments: readonly Assessment[],
): Promise<void> {
  await withDatabase(async (database) => {
    const { store, done } = database.transaction('results', 'readwrite');
    const writes = results.map(async ({ game, deal }, index) => {
      const stored = await store.get([game, deal]);
      if (stored) await store.put({ ...stored, ...assessments[index] });
    });
    await Promise.all([...writes, done]);
  });
}
