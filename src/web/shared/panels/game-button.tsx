import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import type { Entry } from '../../../games/catalogue.js';
import { formatLink } from '../../../links/deal-link.js';
import { usePage } from '../page.js';
import { Thumbnail } from '../rules/thumbnail.js';
import { STARTERS } from './gallery.js';
import './game-button.css';

/** Rows on a phone, so that all are in sight, and tiles on anything wider. */
export function Starters({ takesFocus = false }: { readonly takesFocus?: boolean }): JSX.Element {
  return (
    <div class="game-rows starters">
      {STARTERS.map((entry, index) => (
        <GameButton key={entry.id} entry={entry} takesFocus={takesFocus && index === 0} />
      ))}
    </div>
  );
}

interface GameButtonProps {
  readonly entry: Entry;
  /** It has the focus when its panel opens. */
  readonly takesFocus?: boolean;
}

/** Goes on with a game, or deals one. It is a tile in a `gallery`, and a row in `game-rows`. */
export function GameButton({ entry, takesFocus }: GameButtonProps): JSX.Element {
  const { table, routes } = usePage();
  const id = useId();
  return (
    <button
      type="button"
      class="game"
      autofocus={takesFocus}
      aria-label={entry.name}
      aria-describedby={id}
      aria-current={formatLink({ entry }) === formatLink({ entry: table.value.entry })}
      onClick={() => routes.openMode('play', { entry, deal: 'latest' })}
    >
      <Thumbnail rules={entry.rules} />
      <span class="game-name">
        <b translate={false}>{entry.name}</b>{' '}
        <span id={id} class="quiet">
          {entry.summary}
        </span>
      </span>
    </button>
  );
}
