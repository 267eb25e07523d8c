import { BookOpen, Hand, Percent, SlidersHorizontal } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { parseDeal } from '../../../cards/deals.js';
import type { Entry } from '../../../games/catalogue.js';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import { AddendError } from '../../../util/errors.js';
import { KIND_LABELS, kindToDeal } from '../../shared/controls/new-game.js';
import { usePage } from '../../shared/page.js';
import { OTHERS, VARIANTS } from '../../shared/panels/gallery.js';
import { GameButton, Starters } from '../../shared/panels/game-button.js';
import { PacePicker } from '../../shared/panels/pace-picker.js';
import { Dialog } from '../../ui/dialog.js';
import { Door } from '../../ui/door.js';
import { HouseGames } from './game-list.js';
import './games.css';

const button = (entry: Entry): JSX.Element => <GameButton key={entry.id} entry={entry} />;

export function GamesPanel(): JSX.Element {
  const { routes, table } = usePage();
  const playsHouseRules = table.value.entry.id === HOUSE_ID;
  return (
    <Dialog title="Games" class="games">
      <GameOnTable />
      {playsHouseRules && <HouseGames />}
      <div class="games-first">
        <Starters />
        <div class="gallery">{OTHERS.map(button)}</div>
      </div>
      <section>
        <h3>More</h3>
        <div class="game-rows">{VARIANTS.map(button)}</div>
      </section>
      {!playsHouseRules && <HouseGames />}
      <section>
        <h3>Another game of {table.value.entry.name}</h3>
        <DealNumber />
      </section>
      <div class="doors">
        <Door
          icon={Hand}
          label="Your own cards"
          detail="Enter a deal, or play along"
          onClick={() => routes.openPanel('ownCards')}
        />
        <Door
          icon={Percent}
          label="More about the odds"
          detail="How often a real shuffle is won"
          onClick={() => routes.openPanel('odds')}
        />
      </div>
    </Dialog>
  );
}

function GameOnTable(): JSX.Element {
  const page = usePage();
  const { routes, table } = page;
  return (
    <div class="on-table">
      <h3>
        <span translate={false}>{table.value.entry.name}</span> is on the table
      </h3>
      <button type="button" class="button" onClick={() => routes.openPanel('rules')}>
        <BookOpen aria-hidden="true" />
        Rules
      </button>
      <button type="button" class="button" onClick={() => routes.openPanel('dealKinds')}>
        <SlidersHorizontal aria-hidden="true" />
        Deals: {KIND_LABELS[kindToDeal(page, table.value)]}
      </button>
      <PacePicker />
    </div>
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
    <>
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
    </>
  );
}
