import { ArrowDown } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Entry } from '../../../games/catalogue.js';
import { CATALOGUE } from '../../../games/catalogue.js';
import { table } from '../../current/mode.js';
import { openPanel } from '../../current/routes.js';
import { Action, Button } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { GameButton, HouseGames } from './game-list.js';
import './games.css';
import { useState } from 'preact/hooks';
import { parseDeal } from '../../../cards/deals.js';
import { AddendError } from '../../../cards/errors.js';
import type { Settings } from '../../../play/settings.js';
import { openMode } from '../../current/routes.js';
import { changeSettings, settings } from '../../current/settings.js';
import { newGame } from '../../table/controls.js';
import type { Choice } from '../../ui/choices.js';
import { Choices } from '../../ui/choices.js';

const MAIN = CATALOGUE.filter(({ isMain }) => isMain);
const OTHERS = CATALOGUE.filter(({ isMain }) => !isMain);

const button = (entry: Entry): JSX.Element => <GameButton key={entry.id} entry={entry} />;

export function GamesPanel(): JSX.Element {
  return (
    <Dialog title="Games">
      <div class="games main-games">{MAIN.map(button)}</div>
      <div class="row jumps">
        <Jump to="house-games" label="House rules" />
        <Jump to="another-deal" label="Pick a shuffle" />
      </div>
      {OTHERS.length > 0 && (
        <section>
          <h3>More adding games</h3>
          <div class="games">{OTHERS.map(button)}</div>
          <Action
            label="More about the odds"
            detail="These are for a player who knows where every card lies."
            onClick={() => openPanel('odds')}
          />
        </section>
      )}
      <HouseGames />
      <h3 id="another-deal" class="another-deal" tabIndex={-1}>
        Another game of {table.value.entry.name}
      </h3>
      <DealKinds />
      <DealNumber />
      <Action
        label="Your own cards"
        detail="Enter a deal or a position, or play along."
        onClick={() => openPanel('cardEntry')}
      />
    </Dialog>
  );
}

/** The list is long on a phone. It is no link, since the address names the deal. */
function Jump({ to, label }: { readonly to: string; readonly label: string }): JSX.Element {
  const jump = (): void => {
    const heading = document.getElementById(to);
    heading?.scrollIntoView();
    heading?.focus();
  };
  return (
    <button type="button" class="button" onClick={jump}>
      {label}
      <ArrowDown aria-hidden="true" size={16} />
    </button>
  );
}

const KINDS: readonly Choice<Settings['deals']>[] = [
  { value: 'any', label: 'Any' },
  { value: 'winnable', label: 'Winnable' },
  { value: 'easy', label: 'Easy' },
  { value: 'medium', label: 'Medium' },
  { value: 'hard', label: 'Hard' },
];

const DETAILS: Readonly<Record<Settings['deals'], string>> = {
  any: 'As a real shuffle falls. Some cannot be won.',
  winnable: 'Every one can be won.',
  easy: 'Ordinary play usually wins these.',
  medium: 'Ordinary play sometimes wins these.',
  hard: 'They can be won, but ordinary play seldom does it.',
};

/** Which deals New game gives, and today's. */
export function DealKinds(): JSX.Element {
  const { deals } = settings.value;
  const { entry } = table.value;
  return (
    <section>
      <Choices
        legend="Kind of deal"
        choices={KINDS}
        value={deals}
        onChange={(kind) => changeSettings({ deals: kind })}
      />
      <p class="quiet">{DETAILS[deals]}</p>
      <div class="row">
        <Button label="Shuffle one" primary onClick={newGame} />
        <Button label="Today's game" onClick={() => openMode('play', { entry, deal: 'daily' })} />
      </div>
    </section>
  );
}

export function DealNumber(): JSX.Element {
  const { entry } = table.value;
  const [number, setNumber] = useState('');
  const [problem, setProblem] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      openMode('play', { setup: { entry, deal: parseDeal(number) } });
    } catch (error) {
      if (!(error instanceof AddendError)) throw error;
      setProblem(error.message);
    }
  };
  return (
    <section>
      <form class="row" onSubmit={submit}>
        <label class="field">
          Deal number
          <input
            value={number}
            placeholder="17, or ms617"
            autocomplete="off"
            autocapitalize="off"
            onInput={({ currentTarget }) => setNumber(currentTarget.value)}
          />
        </label>
        <button type="submit" class="button primary">
          Play
        </button>
      </form>
      <p class="problem" role="alert">
        {problem}
      </p>
    </section>
  );
}
