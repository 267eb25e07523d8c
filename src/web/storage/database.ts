import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, openDB } from 'idb';
import {
  FORMAT_VERSION,
  type Replay,
  type Result,
  type SavedGame,
  type SavedRules,
} from '../../play/save-format.js';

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
export const storageWarning = signal<string | null>(null);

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
    storageWarning.value = `Games are not being saved: ${causeOf(error)}`;
    return undefined;
  }
}

export function causeOf(error: unknown): string {
  const name = error instanceof DOMException ? error.name : '';
  if (name === 'QuotaExceededError') return 'storage is full.';
  if (name === 'VersionError') return 'a newer Addend has been here. Reload the page.';
  return 'this browser does not allow storage.';
}
