import { signal } from '@preact/signals';
import { type DBSchema, type IDBPDatabase, type IDBPTransaction, openDB, type StoreNames } from 'idb';
import type { Result } from '../../progress/result.js';
import type { AnyPractice, Note, Replay, SavedRules, SetAside } from '../../saves/format.js';
import type { SavedGame } from '../../saves/saved-game.js';
import { AddendError } from '../../util/errors.js';

type DealKey = [game: string, deal: string];

export interface Stores extends DBSchema {
  tables: {
    key: string;
    /** Those of an earlier format lack some fields, so each is read through its schema. */
    value: SavedGame;
    indexes: { playedAt: number; byGame: [game: string, playedAt: number]; status: string };
  };
  results: { key: DealKey; value: Result };
  replays: { key: DealKey; value: Replay };
  houseRules: { key: string; value: SavedRules };
  practice: { key: string; value: AnyPractice };
  setAside: { key: number; value: SetAside };
  notes: { key: string; value: Note };
  counts: { key: 'resets'; value: number };
}

type Connection = IDBPDatabase<Stores>;
type Transaction = IDBPTransaction<Stores, StoreNames<Stores>[], 'readwrite'>;

/** A transaction over every store. */
export interface Writing extends Pick<Transaction, 'objectStore'> {
  /** Keeps a damaged record, and tells the player. */
  setAside(damaged: SetAside): Promise<void>;
}

/** What a reset erases. */
export const GAME_STORES = ['tables', 'results', 'replays', 'setAside', 'practice'] as const;
export const STORES: StoreNames<Stores>[] = [...GAME_STORES, 'houseRules', 'notes', 'counts'];

/** It rises with the format's version, and whenever a store is added. */
const DATABASE_VERSION = 4;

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

async function open(): Promise<Connection> {
  if (!globalThis.indexedDB) throw new DOMException('There is no IndexedDB.', 'SecurityError');
  const opened = await openDB<Stores>('addend', DATABASE_VERSION, {
    upgrade(created, from): void {
      // Records stand as they are, and are brought up to date when they are read.
      if (from < 1) {
        const tables = created.createObjectStore('tables', { keyPath: 'link' });
        tables.createIndex('playedAt', 'playedAt');
        tables.createIndex('byGame', ['game', 'playedAt']);
        tables.createIndex('status', 'status');
        created.createObjectStore('results', { keyPath: ['game', 'deal'] });
        created.createObjectStore('replays', { keyPath: ['game', 'deal'] });
        created.createObjectStore('houseRules', { keyPath: 'name' });
        created.createObjectStore('setAside', { autoIncrement: true });
      }
      if (from < 3) created.createObjectStore('practice', { keyPath: 'id' });
      created.createObjectStore('notes', { keyPath: 'key' });
      created.createObjectStore('counts');
    },
    // A later release, in another tab, is waiting to upgrade the format.
    blocking: () => opened.close(),
  });
  return opened;
}

type Damage<Store extends StoreNames<Stores>> = readonly [key: Stores[Store]['key'], reason: string];

/** IndexedDB, through a connection that is made when it is first needed and again if it drops. */
export class Database {
  /** A damaged record has been met, and the player has not yet put the notice away. */
  readonly hasSetAside = signal(false);
  private connection?: Promise<Connection>;
  private readonly underWay = new Set<Transaction>();
  private untilShown?: Promise<unknown>;

  constructor() {
    // Safari freezes a page that is left, and a transaction that it holds then blocks the next page's for good.
    addEventListener('pagehide', () => {
      this.untilShown = new Promise((resolve) => addEventListener('pageshow', resolve, { once: true }));
      for (const transaction of this.underWay) {
        try {
          transaction.abort();
        } catch {
          // It is already committing.
        }
      }
    });
  }

  /** If the connection has dropped, the work is done again on a new one. Throws if storage still fails. */
  async use<Answer>(work: (connection: Connection) => Promise<Answer>): Promise<Answer> {
    for (let tries = 1; ; tries++) {
      let connection: Connection | undefined;
      try {
        this.connection ??= this.connect();
        connection = await this.connection;
        return await work(connection);
      } catch (error) {
        if (error instanceof AddendError || knownCause(error)) throw error;
        connection?.close();
        this.connection = undefined;
        if (tries === TRIES) throw error;
      }
    }
  }

  /** All of the work is written, or none of it. */
  write<Answer>(work: (writing: Writing) => Promise<Answer>): Promise<Answer> {
    return this.use(async (connection) => {
      await this.untilShown;
      const transaction = connection.transaction(STORES, 'readwrite');
      this.underWay.add(transaction);
      const working = work({
        objectStore: (name) => transaction.objectStore(name),
        setAside: async (damaged) => {
          await transaction.objectStore('setAside').add(damaged);
          this.hasSetAside.value = true;
        },
      }).catch((error: unknown) => {
        if (!transaction.error) transaction.abort();
        throw transaction.error ?? error;
      });
      return (
        await Promise.all([working, transaction.done]).finally(() => this.underWay.delete(transaction))
      )[0];
    });
  }

  /** Moves damaged records out of the way, so that the rest load and nothing is lost. If it can't, they stay. */
  async setAside<Store extends Exclude<StoreNames<Stores>, 'setAside'>>(
    store: Store,
    damaged: readonly Damage<Store>[],
  ): Promise<void> {
    const move = async (writing: Writing, [key, reason]: Damage<Store>): Promise<void> => {
      const records = writing.objectStore(store as 'tables');
      const record: unknown = await records.get(key as string);
      if (record !== undefined)
        await Promise.all([writing.setAside({ store, record, reason }), records.delete(key as string)]);
    };
    if (damaged.length > 0)
      await this.write((writing) => Promise.all(damaged.map((each) => move(writing, each)))).catch(
        () => undefined,
      );
  }

  private connect(): Promise<Connection> {
    const opening = open();
    const made = promptly(opening);
    const forget = (): void => {
      if (this.connection === made) this.connection = undefined;
    };
    const timer = setTimeout(forget, ASK_AGAIN_MS);
    opening.then(() => (this.connection = opening), forget).finally(() => clearTimeout(timer));
    return made;
  }
}
