import { signal } from '@preact/signals';
import * as v from 'valibot';
import { createSession } from '../session/session.js';
import type { SettingsStore } from '../session/settings.js';
import type { Page } from '../shared/page.js';
import { localDay } from '../storage/local-day.js';
import { SETTINGS_NOTE } from '../storage/notes.js';
import { openStorage } from '../storage/storage.js';
import { withTable } from '../table/table-session.js';
import { type Connection, WorkerClient } from '../worker/client.js';
import { screensOf } from './screens.js';

/** The one place where the page's state is made. Two pages share nothing but the browser's storage. */
export function createPage(connectToWorker: () => Connection): Page {
  const states = new Map<unknown, unknown>();
  const storage = openStorage();
  const settings: SettingsStore = {
    read: () => storage.notes.watch(SETTINGS_NOTE, v.unknown()),
    write: (stored) => storage.notes.set(SETTINGS_NOTE, stored),
  };
  const page: Page = {
    ...withTable(
      createSession(
        screensOf(() => page),
        settings,
      ),
    ),
    storage,
    worker: new WorkerClient(connectToWorker),
    today: signal(localDay()),
    stateOf<State>(create: () => State): State {
      if (!states.has(create)) states.set(create, create());
      return states.get(create) as State;
    },
  };
  return page;
}
