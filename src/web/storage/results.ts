import { signal } from '@preact/signals';
import * as v from 'valibot';
import { AddendError } from '../../cards/errors.js';
import type { Assessment } from '../../odds/assess.js';
import { countOnce } from '../../play/counting.js';
import type { SavedGame } from '../../play/save-format.js';
import { ReplaySchema, type Result, ResultSchema, SavedGameSchema } from '../../play/save-format.js';
import { setAside, withDatabase } from './database.js';

/** Reads and writes in one transaction, so two tabs cannot both be first. */
export async function recordResult(added: Result, moves: string): Promise<void> {
  const { game, deal } = added;
  await withDatabase(async (database) => {
    const stored = await database.get('results', [game, deal]);
    if (stored && !v.is(ResultSchema, stored))
      await setAside(database, 'results', [game, deal], 'It is not a result.');
    const transaction = database.transaction(['results', 'replays'], 'readwrite');
    const results = transaction.objectStore('results');
    const { result, usesNewMoves } = countOnce(await results.get([game, deal]), added);
    await Promise.all([
      results.put(result),
      usesNewMoves && transaction.objectStore('replays').put({ game, deal, moves }),
      transaction.done,
    ]);
  });
  resultsRecorded.value++;
}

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

/** Counts up whenever a game ends here. */
export const resultsRecorded = signal(0);

export const countResults = async (): Promise<number> =>
  (await withDatabase((database) => database.count('results'))) ?? 0;

/** The game that counted. `unpack` may throw an AddendError, which marks the moves as damaged. */
export function loadReplay<Unpacked>(
  { game, deal }: Pick<Result, 'game' | 'deal'>,
  unpack: (moves: string) => Unpacked,
): Promise<Unpacked | undefined> {
  return withDatabase(async (database) => {
    try {
      return unpack(v.parse(ReplaySchema, await database.get('replays', [game, deal])).moves);
    } catch (error) {
      if (!(error instanceof AddendError || v.isValiError(error))) throw error;
      await setAside(database, 'replays', [game, deal], error.message);
      return undefined;
    }
  });
}
