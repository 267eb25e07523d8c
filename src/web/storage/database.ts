import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Result } from '../../progress/result.js';
import type { AnyPractice, Replay, SavedGame, SavedRules } from '../../saves/format.js';
import { AddendError } from '../../util/errors.js';

type DealKey = [game: string, deal: string];

/** A record that could not be read, kept as it was found. */
export interface SetAside {
  readonly store: string;
  readonly record: unknown;
  readonly reason: string;
}

export interface Stores extends DBSchema {
  tables: {
    key: string;
    value: SavedGame;
    indexes: { playedAt: number; byGame: [game: string, playedAt: number]; status: string };
  };
  results: { key: DealKey; value: Result };
  replays: { key: DealKey; value: Replay };
  houseRules: { key: string; value: SavedRules };
  practice: { key: string; value: AnyPractice };
  setAside: { key: number; value: SetAside };
}

export type Database = IDBPDatabase<Stores>;
export type Writing = IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>;

export const STORES: StoreNames<Stores>[] = [
  'tables',
  'results',
  'replays',
  'setAside',
  'houseRules',
  'practice',
];

/** It rises with the format's version, and whenever a store is added. */
export const DATABASE_VERSION = 3;

/** The game begins without storage after this long, and takes it up when it answers. */
const PATIENCE_MS = 4000;
/** Safari sometimes never answers one request, and does answer the next. */
const ASK_AGAIN_MS = 15_000;
const TRIES = 3;

const CAUSES: Readonly<Record<string, string>> = {
  QuotaExceededError: 'storage is full.',
  VersionError: 'a newer Addend has been here. Reload the page.',
  SecurityError: 'this browser does not allow storage.',
  TimeoutError: 'storage is slow to answer.',
};

/** The name of an error that is not among these means that the connection has dropped. */
const knownCause = (error: unknown): string | undefined => CAUSES[(error as Error | null)?.name ?? ''];

export const causeOf = (error: unknown): string => knownCause(error) ?? 'the connection to storage was lost.';

let connection: Promise<Database> | undefined;

/** Rejects if storage keeps the player waiting. The work itself goes on. */
export function promptly<Answer>(work: Promise<Answer>): Promise<Answer> {
  return new Promise((resolve, reject) => {
    const timer = setTimeout(
      reject,
      PATIENCE_MS,
      new DOMException('Storage did not answer.', 'TimeoutError'),
    );
    work.then(resolve, reject).finally(() => clearTimeout(timer));
  });
}

function connect(): Promise<Database> {
  const opening = open();
  const made = promptly(opening);
  const forget = (): void => {
    if (connection === made) connection = undefined;
  };
  const timer = setTimeout(forget, ASK_AGAIN_MS);
  opening
    .then(() => {
      connection = opening;
    }, forget)
    .finally(() => clearTimeout(timer));
  return made;
}

async function open(): Promise<Database> {
  if (!globalThis.indexedDB) throw new DOMException('There is no IndexedDB.', 'SecurityError');
  const opened = await openDB<Stores>('addend', DATABASE_VERSION, {
    upgrade(created, from): void {
      if (from < 3) created.createObjectStore('practice', { keyPath: 'id' });
      // Later formats only add fields that may be missing, so earlier records stand as they are.
      if (from > 0) return;
      const tables = created.createObjectStore('tables', { keyPath: 'link' });
      tables.createIndex('playedAt', 'playedAt');
      tables.createIndex('byGame', ['game', 'playedAt']);
      tables.createIndex('status', 'status');
      created.createObjectStore('results', { keyPath: ['game', 'deal'] });
      created.createObjectStore('replays', { keyPath: ['game', 'deal'] });
      created.createObjectStore('houseRules', { keyPath: 'name' });
      created.createObjectStore('setAside', { autoIncrement: true });
    },
    // A later release, in another tab, is waiting to upgrade the format.
    blocking: () => opened.close(),
  });
  return opened;
}

/** If the connection has dropped, the work is done again on a new one. Throws if storage still fails. */
export async function withDatabase<Answer>(work: (database: Database) => Promise<Answer>): Promise<Answer> {
  for (let tries = 1; ; tries++) {
    let database: Database | undefined;
    try {
      connection ??= connect();
      database = await connection;
      return await work(database);
    } catch (error) {
      if (error instanceof AddendError || knownCause(error)) throw error;
      database?.close();
      connection = undefined;
      if (tries === TRIES) throw error;
    }
  }
}

/** Safari freezes a page that is left, and a transaction that it holds then blocks the next page's for good. */
const underWay = new Set<Writing>();
let untilShown: Promise<unknown> | undefined;
// It is missing where the page's logic runs with no browser.
globalThis.addEventListener?.('pagehide', () => {
  untilShown = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
  for (const writing of underWay) {
    try {
      writing.abort();
    } catch {
      // It is already committing.
    }
  }
});

/** All of the work is written, or none of it. */
export function write<Answer>(work: (writing: Writing) => Promise<Answer>): Promise<Answer> {
  return withDatabase(async (database) => {
    await untilShown;
    const writing = database.transaction(STORES, 'readwrite');
    underWay.add(writing);
    const working = work(writing).catch((error: unknown) => {
      if (!writing.error) writing.abort();
      throw writing.error ?? error;
    });
    return (await Promise.all([working, writing.done]).finally(() => underWay.delete(writing)))[0];
  });
}

/** A damaged record has been met, and the player has not yet put the notice away. */
export const hasSetAside = signal(false);

type Damage<Store extends StoreNames<Stores>> = readonly [key: Stores[Store]['key'], reason: string];

/** Moves damaged records out of the way, so that the rest load and nothing is lost. If it can't, they stay. */
export async function setAside<Store extends Exclude<StoreNames<Stores>, 'setAside'>>(
  store: Store,
  damaged: readonly Damage<Store>[],
): Promise<void> {
  const move = async (writing: Writing, [key, reason]: Damage<Store>): Promise<void> => {
    const records = writing.objectStore(store as 'tables');
    const record: unknown = await records.get(key as string);
    if (record === undefined) return;
    await Promise.all([
      writing.objectStore('setAside').add({ store, record, reason }),
      records.delete(key as string),
    ]);
    hasSetAside.value = true;
  };
  if (damaged.length > 0)
    await write((writing) => Promise.all(damaged.map((each) => move(writing, each)))).catch(() => undefined);
}

/** `changing` comes first, so that automatic play stops before the records are touched. */
export type RecordsNews = 'changing' | 'imported' | 'reset';
type RecordsListener = (news: RecordsNews, isElsewhere: boolean) => unknown;

const otherTabs = new BroadcastChannel('addend-records');
const listeners = new Set<RecordsListener>();
const tell: (...news: Parameters<RecordsListener>) => Promise<unknown> = (...news) =>
  Promise.all([...listeners].map((listener) => listener(...news)));
otherTabs.onmessage = ({ data }: MessageEvent<RecordsNews>): unknown => tell(data, true);

/** Hears of an import or a reset, in this tab or another. */
export function onRecordsChange(listener: RecordsListener): void {
  listeners.add(listener);
}

export function announceRecords(news: RecordsNews): Promise<unknown> {
  otherTabs.postMessage(news);
  return tell(news, false);
}
