import { Changes } from './changes.js';
import { Database } from './database.js';
import { LocalStore } from './local-store.js';
import { Outbox } from './outbox.js';
import { PracticeLog } from './practice.js';

/** One page's hold on what the browser keeps for it. */
export interface BrowserStorage {
  readonly database: Database;
  readonly outbox: Outbox;
  /** Small things that outlast a reload: cards being typed in, the game being played along, the next deals. */
  readonly local: LocalStore;
  readonly practice: PracticeLog;
  readonly changes: Changes;
}

export function openStorage(): BrowserStorage {
  const [database, changes, local] = [new Database(), new Changes(), new LocalStore('addend-draft:')];
  const outbox = new Outbox(database, local);
  changes.on('records', (change) => {
    if (change !== 'reset') return;
    outbox.clear();
    local.clear();
  });
  return { database, outbox, local, changes, practice: new PracticeLog(database, outbox, changes) };
}
