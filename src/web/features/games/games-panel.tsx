import { ArrowDown } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Entry } from '../../../games/catalogue.js';
import { CATALOGUE } from '../../../games/catalogue.js';
import { table } from '../../current/mode.js';
import { openPanel } from '../../current/routes.js';
import { Action } from '../../ui/buttons.js';
import { Dialog } from '../../ui/dialog.js';
import { DealKinds, DealNumber } from './another-deal.js';
import { GameButton } from './game-button.js';
import { HouseGames } from './house-games.js';
import './games.css';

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
