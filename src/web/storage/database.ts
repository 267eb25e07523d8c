import { signal } from '@preact/signals';
import type { StoreKey } from 'idb';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import type { SavedGame } from '../../play/save-format.js';
import { FORMAT_VERSION, type Replay, type Result, type SavedRules } from '../../play/save-format.js';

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
  setAside: { key: number; value: SetAside };
}

export type Database = IDBPDatabase<Stores>;

/** Some browsers never answer at all, and the game must still begin. */
const LONGEST_WAIT_MS = 4000;

/** What the player should know about their saved games; null when all is well. */
export const storageNotice = signal<{ readonly kind: 'failing' | 'set-aside'; readonly text: string } | null>(
  null,
);

let opening: Promise<Database> | undefined;

export function database(): Promise<Database> {
  opening ??= Promise.race([
    open(),
    new Promise<never>((_, reject) =>
      setTimeout(reject, LONGEST_WAIT_MS, new Error('Storage did not answer.')),
    ),
  ]);
  return opening;
}

async function open(): Promise<Database> {
  const forget = (): void => {
    opening = undefined;
  };
  const opened = await openDB<Stores>('addend', FORMAT_VERSION, {
    upgrade(created): void {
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
    blocking(): void {
      opened.close();
      forget();
    },
    terminated: forget,
  });
  return opened;
}

/** Storage may be full or denied. Then the answer is undefined, and play goes on under a warning. */
export async function withDatabase<Answer>(
  work: (database: Database) => Promise<Answer>,
): Promise<Answer | undefined> {
  try {
    return await work(await database());
  } catch (error) {
    storageNotice.value = { kind: 'failing', text: `Games are not being saved: ${causeOf(error)}` };
    return undefined;
  }
}

export function causeOf(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'storage is full.';
  if (name === 'VersionError') return 'a newer Addend has been here. Reload the page.';
  return 'this browser does not allow storage.';
}

const SET_ASIDE_NOTICE = 'A damaged record was set aside. It is kept, and goes into any backup.';

/** Moves a damaged record out of the way, so that the rest load and nothing is lost. */
export async function setAside<Store extends 'tables' | 'results' | 'replays' | 'houseRules'>(
  database: Database,
  store: Store,
  key: StoreKey<Stores, Store>,
  reason: string,
): Promise<void> {
  const transaction = database.transaction([store, 'setAside'], 'readwrite');
  const record: unknown = await transaction.objectStore(store).get(key);
  if (record === undefined) return;
  await Promise.all([
    transaction.objectStore('setAside').add({ store, record, reason }),
    transaction.objectStore(store).delete(key),
    transaction.done,
  ]);
  storageNotice.value = { kind: 'set-aside', text: SET_ASIDE_NOTICE };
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
