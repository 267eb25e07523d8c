import * as v from 'valibot';
import { AddendError } from '../../cards/errors.js';
import { HOUSE_ID } from '../../games/house/house-rules.js';
import type { SavedGame } from '../../play/save-format.js';
import { SavedGameSchema } from '../../play/save-format.js';
import { onRecordsChange, setAside, storageNotice, withDatabase } from './database.js';

/** Tables that storage refused, so that they can still be resumed until the page closes. */
const unsaved = new Map<string, SavedGame>();

onRecordsChange((news) => news === 'reset' && unsaved.clear());

const otherTabs = new BroadcastChannel('addend-tables');

export function onSavedElsewhere(listener: (saved: SavedGame) => void): void {
  otherTabs.addEventListener('message', ({ data }: MessageEvent<SavedGame>) => listener(data));
}

export async function saveGame(table: SavedGame): Promise<void> {
  const wasFailing = unsaved.has(table.link);
  otherTabs.postMessage(table);
  unsaved.set(table.link, table);
  const isSaved = await withDatabase(async (database) => {
    const transaction = database.transaction('tables', 'readwrite');
    const written = transaction.store.put(table);
    // Without this, the write would wait for the page to answer, and a closing page never does.
    transaction.commit();
    await Promise.all([written, transaction.done]);
    return true;
  });
  if (isSaved && unsaved.get(table.link) === table) unsaved.delete(table.link);
  if (isSaved && wasFailing && storageNotice.value?.kind === 'failing') storageNotice.value = null;
}

/** `unpack` may throw an AddendError, which marks the record as damaged. */
export async function loadGame<Unpacked>(
  link: string,
  unpack: (saved: SavedGame) => Unpacked,
): Promise<Unpacked | undefined> {
  const waiting = unsaved.get(link);
  if (waiting) return unpack(waiting);
  return withDatabase(async (database) => {
    const record = await database.get('tables', link);
    try {
      return record && unpack(v.parse(SavedGameSchema, record));
    } catch (error) {
      if (!(error instanceof AddendError || v.isValiError(error))) throw error;
      await setAside(database, 'tables', link, error.message);
      return undefined;
    }
  });
}

/**
 * A link holds the name of its house rules, so one deal of one game may be stored under another link. This moves
 * it to `link`, and answers true if there was one.
 */
export async function relinkGame(game: string, deal: string, link: string): Promise<boolean> {
  const isMoved = await withDatabase(async (database) => {
    // The link of a shared position has `count` here, and so is left alone.
    const house = `#/${HOUSE_ID}/${deal}?name=`;
    const found = await Promise.all([
      database.getAll('tables', `#/${game}/${deal}`),
      database.getAll('tables', IDBKeyRange.bound(house, `${house}\uffff`)),
    ]);
    const twin = found.flat().find((table) => table.game === game && table.link !== link);
    if (!twin) return false;
    const { store, done } = database.transaction('tables', 'readwrite');
    await Promise.all([store.add({ ...twin, link }), store.delete(twin.link), done]);
    return true;
  });
  return isMoved === true;
}

/** The table played last, of this game or of any. It reads one record, however many there are. */
export async function latestGame(game?: string): Promise<Pick<SavedGame, 'link' | 'status'> | undefined> {
  const waiting = [...unsaved.values()].filter((table) => game === undefined || table.game === game);
  if (waiting.length > 0) return waiting.sort((first, second) => second.playedAt - first.playedAt)[0];
  return withDatabase(async (database) => {
    const { store } = database.transaction('tables');
    const cursor = await (game === undefined
      ? store.index('playedAt').openCursor(null, 'prev')
      : store.index('byGame').openCursor(IDBKeyRange.bound([game], [game, Infinity]), 'prev'));
    return cursor?.value;
  });
}
