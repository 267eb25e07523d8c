import type { JSX } from 'preact';
import type { Settings } from '../../../play/settings.js';
import { openPanel } from '../../current/routes.js';
import { changeSettings, settings } from '../../current/settings.js';
import { Toggle } from '../../table/panel-parts.js';
import { Action } from '../../ui/buttons.js';
import type { Choice } from '../../ui/choices.js';
import { Choices } from '../../ui/choices.js';
import { Dialog } from '../../ui/dialog.js';
import './keys.css';

const HELP: readonly Choice<Settings['help']>[] = [
  { value: 'guided', label: 'Guided', detail: 'No trio can be missed, and the table says where to look.' },
  {
    value: 'traditional',
    label: 'Traditional',
    detail: 'No sign that a trio is open. You turn every card yourself.',
  },
];

const THEMES: readonly Choice<Settings['theme']>[] = [
  { value: 'device', label: 'As the device' },
  { value: 'light', label: 'Light' },
  { value: 'dark', label: 'Dark' },
  { value: 'contrast', label: 'High contrast' },
];

const SPEED_NAMES: readonly string[] = ['very slow', 'slow', 'steady', 'quick', 'very quick'];

export function MenuPanel(): JSX.Element {
  const { help, speed, theme } = settings.value;
  return (
    <Dialog title="Menu">
      <MenuLinks />
      <Choices
        legend="Help with trios"
        choices={HELP}
        value={help}
        onChange={(value) => changeSettings({ help: value })}
      />
      <label class="field">
        Speed of automatic play: {SPEED_NAMES[speed - 1]}
        <input
          type="range"
          min={1}
          max={SPEED_NAMES.length}
          value={speed}
          aria-valuetext={SPEED_NAMES[speed - 1]}
          onInput={({ currentTarget }) => changeSettings({ speed: currentTarget.valueAsNumber })}
        />
      </label>
      <Choices
        legend="Theme"
        choices={THEMES}
        value={theme}
        onChange={(value) => changeSettings({ theme: value })}
      />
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
      <section>
        <h3>Keys</h3>
        <Keys />
      </section>
      <p>
        <a href="./credits.html" target="_blank" rel="noopener">
          Credits and licences
        </a>
      </p>
    </Dialog>
  );
}

function MenuLinks(): JSX.Element {
  const { showsStatistics } = settings.value;
  return (
    <div class="actions">
      <Action
        label="Your own cards"
        detail="Enter a deal or a position, or play along."
        onClick={() => openPanel('cardEntry')}
      />
      <Action
        label="Share this game"
        detail="A link to the cards as they lie."
        onClick={() => openPanel('share')}
      />
      <Action
        label={showsStatistics ? 'Statistics' : 'Your games'}
        detail={showsStatistics ? 'Your wins, and your past games.' : 'Past and unfinished games.'}
        onClick={() => openPanel('statistics')}
      />
      <Action label="Odds" detail="How often each game can be won." onClick={() => openPanel('odds')} />
      <Action label="Your data" detail="Back up, import or reset." onClick={() => openPanel('data')} />
    </div>
  );
}

const KEYS: readonly (readonly [keys: string, does: string])[] = [
  ['Tab', 'Go to the cards, or to a button'],
  ['Arrows', 'Move among the cards'],
  ['Home End', 'Go to the top or bottom of a pile'],
  ['Enter Space', 'Select a card, or let it go'],
  ['Esc', 'Let go of every card'],
  ['1–9 0', 'Go to that pile, row or place, and read it. Shift adds ten'],
  ['F', 'Go to the free cards, and read them'],
  ['D', 'Deal, or pause'],
  ['T', 'Redeal: turn the waste over'],
  ['U Ctrl+Z', 'Undo'],
  ['R Ctrl+Shift+Z', 'Redo'],
  ['H', 'Hint'],
  ['S', 'Read the score'],
  ['A', 'Hear the last announcement again'],
  ['?', 'List these keys'],
];

export function Keys(): JSX.Element {
  return (
    <div class="stack">
      <Toggle
        setting="shortcuts"
        label="Single-key shortcuts"
        detail="Turn them off if letters and digits get pressed by accident."
      />
      <dl class="keys">
        {KEYS.map(([keys, does]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{key}</kbd>
              ))}
            </dt>
            <dd>{does}</dd>
          </div>
        ))}
      </dl>
    </div>
  );
}

export function KeysPanel(): JSX.Element {
  return (
    <Dialog title="Keys">
      <Keys />
    </Dialog>
  );
}
