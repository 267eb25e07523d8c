import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { cardLabel } from '../../../cards/card.js';
import { grouped } from '../../../cards/words.js';
import { isTyped } from '../../../play/deal.js';
import type { Setup } from '../../../play/link.js';
import { openableSetup, setupTitle } from '../../../play/link.js';
import { Button } from '../../ui/buttons.js';

const GAMES_A_PAGE = 10;
const CARDS_NAMED = 4;

interface GameListProps<Item> {
  readonly title: string;
  /** The latest first. */
  readonly items: readonly Item[];
  readonly verb: string;
  describe(item: Item): string;
  open(item: Item, setup: Setup): unknown;
}

/** What tells typed cards apart, for want of a number. */
function firstCards({ deal }: Setup): string {
  return `${('deck' in deal ? deal.deck : deal.position.flat()).slice(0, CARDS_NAMED).map(cardLabel).join(' ')}…`;
}

const titleOf = (setup: Setup): string =>
  isTyped(setup.deal) ? `${setupTitle(setup)}: ${firstCards(setup)}` : setupTitle(setup);

/** Stored games, a page at a time, each with a button that opens it. */
export function GameList<Item extends { readonly link: string }>(
  props: GameListProps<Item>,
): JSX.Element | null {
  const { title, items, verb, describe, open } = props;
  const [start, setStart] = useState(0);

  if (items.length === 0) return null;
  const end = Math.min(start + GAMES_A_PAGE, items.length);
  const row = (item: Item): JSX.Element => {
    const { link } = item;
    const setup = openableSetup(link);
    return (
      <li key={link}>
        <div>
          <strong>{setup ? titleOf(setup) : link}</strong>
          <p class="quiet">{describe(item)}</p>
        </div>
        {setup && (
          <Button
            label={verb}
            aria-label={`${verb} ${isTyped(setup.deal) ? firstCards(setup) : `number ${setup.deal.name}`}`}
            onClick={() => open(item, setup)}
          />
        )}
      </li>
    );
  };
  return (
    <section aria-label={title}>
      <h3>{title}</h3>
      <ul class="game-list">{items.slice(start, end).map(row)}</ul>
      {items.length > GAMES_A_PAGE && (
        <div class="pages">
          <Button label="Newer" disabled={start === 0} onClick={() => setStart(start - GAMES_A_PAGE)} />
          <p
            class="quiet"
            aria-live="polite"
          >{`${grouped(start + 1)}–${grouped(end)} of ${grouped(items.length)}`}</p>
          <Button label="Older" disabled={end === items.length} onClick={() => setStart(end)} />
        </div>
      )}
    </section>
  );
}
