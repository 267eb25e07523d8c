import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type Settings, SettingsSchema, USUAL_SETTINGS } from '../../play/settings.js';

export type { Settings };
export type Pace = Settings['pace'];

/** Settings are in localStorage, which can be read before the first frame is drawn. */
const KEY = 'addend-settings';

export const settings = signal<Settings>(storedSettings());

export function changeSettings(change: Partial<Settings>): void {
  settings.value = { ...settings.peek(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify(settings.peek()));
  } catch {
    // They hold until the page closes. The saved games give the warning.
  }
}

export function followSettingsInOtherTabs(): void {
  addEventListener('storage', () => {
    settings.value = storedSettings();
  });
}

function storedSettings(): Settings {
  try {
    return v.parse(SettingsSchema, JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return USUAL_SETTINGS;
  }
}
