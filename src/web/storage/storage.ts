import * as v from 'valibot';
import { Changes } from './changes.js';
import { Database, promptly, type Writing } from './database.js';
import { LocalTexts } from './local-texts.js';
import { mergeTriedWays } from './merge-records.js';
import { ALONG_NOTE, Notes } from './notes.js';
import { Outbox } from './outbox.js';
import { PracticeLog } from './practice.js';

/** One page's hold on what the browser keeps for it. */
export interface BrowserStorage {
  readonly database: Database;
  readonly outbox: Outbox;
  readonly notes: Notes;
  readonly practice: PracticeLog;
  readonly changes: Changes;
}

export function openStorage(): BrowserStorage {
  const [database, changes, texts] = [new Database(), new Changes(), new LocalTexts()];
  const outbox = new Outbox(database, texts, changes);
  return {
    database,
    outbox,
    changes,
    notes: new Notes(texts, outbox),
    practice: new PracticeLog(database, outbox, changes),
  };
}

/** Catches up now, and again whenever this page may have missed something. */
export function followStorage(storage: BrowserStorage): Promise<void> {
  let hasFailed = false;
  storage.outbox.failure.subscribe((failure) => {
    if (hasFailed && !failure) catchUp(storage);
    hasFailed = failure !== undefined;
  });
  storage.changes.on('importedOrReset', () => catchUp(storage));
  // Safari drops messages to a page that Back may return to, and a phone may drop those to a hidden tab.
  addEventListener('pageshow', ({ persisted }) => persisted && catchUp(storage));
  addEventListener('visibilitychange', () => document.hidden || catchUp(storage));
  return catchUp(storage);
}

/** Writes what is waiting, and has everything read again. If storage fails, the player is told. */
export async function catchUp({ database, outbox, notes, changes }: BrowserStorage): Promise<void> {
  await outbox.flush();
  const read = async (writing: Writing): Promise<void> => {
    await mergeTriedWays(writing);
    notes.restore(await writing.objectStore('notes').getAll());
  };
  await promptly(database.write(read)).catch(outbox.reportFailure);
  if (notes.get(ALONG_NOTE, v.unknown()))
    await (await import('./earlier-along.js').catch(() => undefined))?.adoptEarlierAlong(
      database,
      outbox,
      notes,
    );
  changes.tell('stale');
}
