import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseDeal } from '../../../cards/deals.js';
import { AddendError } from '../../../cards/errors.js';
import type { Settings } from '../../../play/settings.js';
import { table } from '../../current/mode.js';
import { openMode } from '../../current/routes.js';
import { changeSettings, settings } from '../../current/settings.js';
import { newGame } from '../../table/controls.js';
import type { Choice } from '../../ui/choices.js';
import { Choices } from '../../ui/choices.js';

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
        <button type="button" class="button primary" onClick={newGame}>
          Shuffle one
        </button>
        <button type="button" class="button" onClick={() => openMode('play', { entry, deal: 'daily' })}>
          Today's game
        </button>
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
