import { computed } from '@preact/signals';
import { FORMAT_VERSION } from '../../saves/format.js';
import { type Chosen, chosenIn, type Settings, USUAL_SETTINGS } from '../../saves/settings.js';

export type Pace = Settings['pace'];

/** Where the settings are kept. Whatever calls `read` follows changes to them, in any tab. */
export interface SettingsStore {
  read(): unknown;
  write(stored: object): void;
}

export class LiveSettings {
  readonly chosen = computed((): Chosen => chosenIn(this.store.read()));
  private readonly all = computed((): Settings => ({ ...USUAL_SETTINGS, ...this.chosen.value }));

  constructor(private readonly store: SettingsStore) {}

  get value(): Settings {
    return this.all.value;
  }

  peek(): Settings {
    return this.all.peek();
  }

  change(change: Chosen): void {
    this.store.write({ version: FORMAT_VERSION, ...this.chosen.peek(), ...change });
  }
}
