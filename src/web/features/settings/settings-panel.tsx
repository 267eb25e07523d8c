import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../../saves/settings.js';
import { type Page, usePage } from '../../shared/page.js';
import { Toggle } from '../../shared/panels/parts.js';
import { type Choice, Choices } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import { Keys } from './keys.js';
import { PlaySettings } from './play-settings.js';
import { TablePicker } from './table-picker.js';

const THEMES: readonly Choice<Settings['theme']>[] = [
  { value: 'device', label: 'As the device' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'contrast', label: 'High contrast' },
];

/** With single keys turned off, `?` does not work, so this is the only way back for a tablet's keyboard. */
const wantsKeys = ({ settings }: Page): boolean =>
  matchMedia('(any-pointer: fine)').matches ||
  !matchMedia('(any-pointer: coarse)').matches ||
  !settings.value.shortcuts;

export function SettingsPanel(): JSX.Element {
  const page = usePage();
  const { theme } = page.settings.value;
  const [showsKeys] = useState(() => wantsKeys(page));
  return (
    <Dialog title="Settings">
      <div class="actions">
        <Toggle setting="largePrint" label="Large print" detail="Bigger words and numbers." />
        <Toggle setting="leftHanded" label="Left-handed layout" detail="For your left thumb." />
      </div>
      <PlaySettings />
      <Choices
        legend="Theme"
        choices={THEMES}
        value={theme}
        onChange={(value) => page.settings.change({ theme: value })}
      />
      <TablePicker />
      <section>
        <h3>Sight and sound</h3>
        <div class="actions">
          <Toggle setting="fourColours" label="Four-colour deck" />
          <Toggle setting="sound" label="Quiet sounds" />
          <Toggle setting="showsClock" label="Show the clock" />
          <Toggle setting="showsStatistics" label="Show statistics" />
        </div>
      </section>
      {showsKeys && (
        <section>
          <h3>Keys</h3>
          <Keys />
        </section>
      )}
    </Dialog>
  );
}
