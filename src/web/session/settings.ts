import { computed, signal } from '@preact/signals';
import { FORMAT_VERSION } from '../../saves/format.js';
import { type Chosen, chosenIn, type Settings, USUAL_SETTINGS } from '../../saves/settings.js';

export type Pace = Settings['pace'];

/** Settings are in localStorage, which can be read before the first frame is drawn. */
const KEY = 'addend-settings';

/** The player's settings, which follow changes made in other tabs. */
export class LiveSettings {
  readonly chosen = signal<Chosen>(storedChoices());
  private readonly all = computed((): Settings => ({ ...USUAL_SETTINGS, ...this.chosen.value }));

  constructor() {
    addEventListener('storage', ({ key }) => {
      if (key === KEY) this.chosen.value = storedChoices();
    });
  }

  get value(): Settings {
    return this.all.value;
  }

  peek(): Settings {
    return this.all.peek();
  }

  change(change: Chosen): void {
    this.chosen.value = { ...this.chosen.peek(), ...change };
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: FORMAT_VERSION, ...this.chosen.peek() }));
    } catch {
      // They hold until the page closes, and go with the next change that can be stored.
    }
  }
}

function storedChoices(): Chosen {
  try {
    return chosenIn(JSON.parse(localStorage.getItem(KEY) ?? '{}'));
  } catch {
    return {};
  }
}
