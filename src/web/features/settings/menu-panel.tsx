import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Settings } from '../../../saves/settings.js';
import { GiveUp } from '../../shared/game-end/give-up.js';
import { type Page, usePage } from '../../shared/page.js';
import { Toggle } from '../../shared/panels/parts.js';
import { Action } from '../../ui/buttons.js';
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

export function MenuPanel(): JSX.Element {
  const page = usePage();
  const { theme } = page.settings.value;
  const [showsKeys] = useState(() => wantsKeys(page));
  return (
    <Dialog title="Menu">
      <MenuLinks />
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
          <Toggle setting="largePrint" label="Large print" />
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
      <p>
        <a href="./credits.html" target="_blank" rel="noopener">
          Credits and licences
        </a>
      </p>
    </Dialog>
  );
}

function MenuLinks(): JSX.Element {
  const { settings, routes } = usePage();
  const { showsStatistics } = settings.value;
  return (
    <div class="actions">
      <Action
        label="Practice"
        detail="Puzzles, drills, and how to win more often."
        onClick={() => routes.openPanel('practice')}
      />
      <Action
        label="Your own cards"
        detail="Enter a deal or a position, or play along."
        onClick={() => routes.openPanel('ownCards')}
      />
      <Action
        label="Share this game"
        detail="A link to the cards as they lie."
        onClick={() => routes.openPanel('share')}
      />
      <Action
        label={showsStatistics ? 'Statistics' : 'Your games'}
        detail={showsStatistics ? 'Your wins, and your past games.' : 'Past and unfinished games.'}
        onClick={() => routes.openPanel('statistics')}
      />
      <Action label="Odds" detail="How often each game is won." onClick={() => routes.openPanel('odds')} />
      <Action label="Your data" detail="Back up, import or reset." onClick={() => routes.openPanel('data')} />
      <GiveUp />
    </div>
  );
}
