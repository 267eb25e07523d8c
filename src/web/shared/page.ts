import type { Signal } from '@preact/signals';
import { createContext } from 'preact';
import { useContext } from 'preact/hooks';
import type { Day } from '../../util/days.js';
import type { BrowserStorage } from '../storage/storage.js';
import type { TableSession } from '../table/table-session.js';
import type { WorkerClient } from '../worker/client.js';

/** All of one page's state. It is made at start-up, and passed to whatever needs it. */
export interface Page extends TableSession {
  readonly storage: BrowserStorage;
  readonly worker: WorkerClient;
  readonly today: Signal<Day>;
  /** What a feature remembers until the page closes. `create` is called the first time, and is the key after that. */
  stateOf<State>(create: () => State): State;
}

export const PageContext = createContext<Page | undefined>(undefined);

export const usePage = (): Page => useContext(PageContext) as Page;
