import { ArrowDown } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseDeal } from '../../../cards/deals.js';
import { CATALOGUE, type Entry } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import { AddendError } from '../../../util/errors.js';
import { usePage } from '../../shared/page.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { GameButton, HouseGames } from './game-list.js';
import './games.css';

const isForced = ({ rules }: Entry): boolean => createGame(rules).isForced;

const MAIN = CATALOGUE.filter(({ isMain }) => isMain);
/** A game that leaves nothing to choose is a curiosity, so it comes last. */
const OTHERS = CATALOGUE.filter(({ isMain }) => !isMain).sort(
  (first, second) => Number(isForced(first)) - Number(isForced(second)),
);

const button = (entry: Entry): JSX.Element => <GameButton key={entry.id} entry={entry} />;

export function GamesPanel(): JSX.Element {
  const { routes, table } = usePage();
  return (
    <Dialog title="Games">
      <div class="games main-games">{MAIN.map(button)}</div>
      <div class="row jumps">
        <Jump to="house-games" label="House rules" />
        <Jump to="another-deal" label="Pick a deal" />
      </div>
      {OTHERS.length > 0 && (
        <section>
          <h3>More adding games</h3>
          <div class="games">{OTHERS.map(button)}</div>
          <Action
            label="More about the odds"
            detail="These are for real shuffles. Easy deals are won far more often."
            onClick={() => routes.openPanel('odds')}
          />
        </section>
      )}
      <HouseGames />
      <h3 id="another-deal" class="another-deal" tabIndex={-1}>
        Another game of {table.value.entry.name}
      </h3>
      <DealNumber />
      <Action
        label="Your own cards"
        detail="Enter a deal or a position, or play along."
        onClick={() => routes.openPanel('ownCards')}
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

function DealNumber(): JSX.Element {
  const { table, routes } = usePage();
  const { entry } = table.value;
  const [number, setNumber] = useState('');
  const [problem, setProblem] = useState('');
  const submit = (event: Event): void => {
    event.preventDefault();
    try {
      routes.openMode('play', { setup: { entry, deal: parseDeal(number) } });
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
