import { computed, signal } from '@preact/signals';
import { FORMAT_VERSION } from '../../saves/format.js';
import { type Chosen, chosenIn, type Settings, USUAL_SETTINGS } from '../../saves/settings.js';

export type { Settings };
export type Pace = Settings['pace'];

/** Settings are in localStorage, which can be read before the first frame is drawn. */
const KEY = 'addend-settings';

export const chosen = signal<Chosen>(storedChoices());
export const settings = computed((): Settings => ({ ...USUAL_SETTINGS, ...chosen.value }));

export function changeSettings(change: Chosen): void {
  chosen.value = { ...chosen.peek(), ...change };
  try {
    localStorage.setItem(KEY, JSON.stringify({ version: FORMAT_VERSION, ...chosen.peek() }));
  } catch {
    // They hold until the page closes, and go with the next change that can be stored.
  }
}

export function followSettingsInOtherTabs(): void {
  addEventListener('storage', ({ key }) => {
    if (key === KEY) chosen.value = storedChoices();
  });
}

function storedChoices(): Chosen {
  try {
    return chosenIn(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}
