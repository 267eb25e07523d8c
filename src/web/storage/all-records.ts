import type { IDBPTransaction } from 'idb';
import * as v from 'valibot';
import type { Backup, Unchecked } from '../../play/backup.js';
import { countOnce } from '../../play/counting.js';
import type { Result } from '../../play/save-format.js';
import { ResultSchema, SavedGameSchema } from '../../play/save-format.js';
import { rulesToAdd } from '../../play/saved-rules.js';
import { database, type Stores } from './database.js';

const GAME_STORES = ['tables', 'results', 'replays', 'setAside'] as const;
const STORES = [...GAME_STORES, 'houseRules'] as const;

type Writing = IDBPTransaction<Stores, typeof STORES, 'readwrite'>;

/** How many records an import added or changed. */
export interface Merged {
  readonly results: number;
  readonly tables: number;
  readonly houseRules: number;
  readonly setAside: number;
}

const keyOf = ({ game, deal }: Pick<Result, 'game' | 'deal'>): string => JSON.stringify([game, deal]);

/** Like the others here, it throws if storage fails. */
export async function readAllRecords(): Promise<Omit<Unchecked, 'settings'>> {
  const transaction = (await database()).transaction(STORES);
  const [houseRules, tables, results, replays, setAside] = await Promise.all([
    transaction.objectStore('houseRules').getAll(),
    transaction.objectStore('tables').getAll(),
    transaction.objectStore('results').getAll(),
    transaction.objectStore('replays').getAll(),
    transaction.objectStore('setAside').getAll(),
  ]);
  const moves = new Map(replays.map((replay) => [keyOf(replay), replay.moves]));
  return {
    houseRules,
    tables,
    results: results.map((result) => ({ ...result, moves: moves.get(keyOf(result)) ?? null })),
    setAside,
  };
}

/** House rules stay, as settings do. */
export function eraseGames(): Promise<unknown> {
  return allOrNothing((writing) =>
    Promise.all(GAME_STORES.map((store) => writing.objectStore(store).clear())),
  );
}

export function mergeBackup(backup: Backup): Promise<Merged> {
  return allOrNothing(async (writing) => ({
    results: await mergeResults(writing, backup.results),
    tables: await mergeTables(writing, backup.tables),
    houseRules: await mergeHouseRules(writing, backup.houseRules),
    setAside: await mergeSetAside(writing, backup.setAside),
  }));
}

async function allOrNothing<Answer>(work: (writing: Writing) => Promise<Answer>): Promise<Answer> {
  const writing = (await database()).transaction(STORES, 'readwrite');
  const working = work(writing).catch((error: unknown) => {
    if (!writing.error) writing.abort();
    throw writing.error ?? error;
  });
  return (await Promise.all([working, writing.done]))[0];
}

async function mergeResults(writing: Writing, pastGames: Backup['results']): Promise<number> {
  const results = writing.objectStore('results');
  const replays = writing.objectStore('replays');
  const stored = new Map((await results.getAll()).map((result) => [keyOf(result), result]));
  const writes: Promise<unknown>[] = [];
  let changed = 0;
  for (const { moves, ...added } of pastGames) {
    const { game, deal } = added;
    const record = stored.get(keyOf(added));
    const known = v.is(ResultSchema, record) ? record : undefined;
    if (record && !known) writes.push(keepDamaged(writing, 'results', record));
    const { result, usesNewMoves } = countOnce(known, added);
    if (JSON.stringify(result) === JSON.stringify(known)) continue;
    changed++;
    stored.set(keyOf(result), result);
    writes.push(results.put(result));
    if (usesNewMoves)
      writes.push(moves === null ? replays.delete([game, deal]) : replays.put({ game, deal, moves }));
  }
  await Promise.all(writes);
  return changed;
}

async function mergeTables(writing: Writing, added: Backup['tables']): Promise<number> {
  const tables = writing.objectStore('tables');
  const stored = new Map((await tables.getAll()).map((table) => [table.link, table]));
  const writes: Promise<unknown>[] = [];
  let changed = 0;
  for (const table of added) {
    const record = stored.get(table.link);
    const known = v.is(SavedGameSchema, record) ? record : undefined;
    if (record && !known) writes.push(keepDamaged(writing, 'tables', record));
    if (known && known.playedAt >= table.playedAt) continue;
    changed++;
    stored.set(table.link, table);
    writes.push(tables.put(table));
  }
  await Promise.all(writes);
  return changed;
}

async function mergeHouseRules(writing: Writing, added: Backup['houseRules']): Promise<number> {
  const houseRules = writing.objectStore('houseRules');
  const fresh = rulesToAdd(await houseRules.getAll(), added);
  await Promise.all(fresh.map((each) => houseRules.add(each)));
  return fresh.length;
}

async function mergeSetAside(writing: Writing, added: Backup['setAside']): Promise<number> {
  const setAside = writing.objectStore('setAside');
  const stored = new Set((await setAside.getAll()).map(({ record }) => JSON.stringify(record)));
  const fresh = added.filter(({ record }) => stored.size < stored.add(JSON.stringify(record)).size);
  await Promise.all(fresh.map((each) => setAside.add(each)));
  return fresh.length;
}

function keepDamaged(writing: Writing, store: string, record: unknown): Promise<unknown> {
  return writing
    .objectStore('setAside')
    .add({ store, record, reason: 'An import replaced it, as it was damaged.' });
}
