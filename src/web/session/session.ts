import { signal } from '@preact/signals';
import { type Current, createCurrent } from './current.js';
import { createMessages, type Messages } from './messages.js';
import { Routes, type Screens, type Trail } from './routes.js';
import { LiveSettings, type SettingsStore } from './settings.js';

/** What is on screen and what is being said. It reaches neither saved games nor the worker. */
export interface Session extends Current {
  readonly settings: LiveSettings;
  readonly messages: Messages;
  readonly routes: Routes;
}

export function createSession(screens: Screens, settings: SettingsStore): Session {
  const trail = signal<Trail>([]);
  const current = createCurrent(() => trail.value.at(-1)?.mode);
  const messages = createMessages(current);
  const routes = new Routes(trail, screens, current, messages);
  return { ...current, settings: new LiveSettings(settings), messages, routes };
}
