import { signal } from '@preact/signals';
import { createSession } from '../session/session.js';
import type { Page } from '../shared/page.js';
import { localDay } from '../storage/local-day.js';
import { openStorage } from '../storage/storage.js';
import { withTable } from '../table/table-session.js';
import { type Connection, WorkerClient } from '../worker/client.js';
import { screensOf } from './screens.js';

/** The one place where the page's state is made. Two pages share nothing but the browser's storage. */
export function createPage(connectToWorker: () => Connection): Page {
  const states = new Map<unknown, unknown>();
  const page: Page = {
    ...withTable(createSession(screensOf(() => page))),
    storage: openStorage(),
    worker: new WorkerClient(connectToWorker),
    today: signal(localDay()),
    stateOf<State>(create: () => State): State {
      if (!states.has(create)) states.set(create, create());
      return states.get(create) as State;
    },
  };
  return page;
}
