import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { cardName, cardOf, rankName, SUIT_NAMES } from '../../../cards/card.js';
import type { TypedCard } from '../../../cards/typed-cards.js';
import type { Slots } from './draft.js';
import { Index } from './keypad.js';
import { acrossRows, type Plan, placeName, placeTowards } from './plans.js';
import './places.css';

interface PlacesProps {
  readonly plan: Plan;
  readonly slots: Slots;
  readonly cursor?: number;
  /** The cards are all in, so the layout is shown from its top, to be checked. */
  readonly isDone?: boolean;
  /** Without it, the cards are only shown. */
  onCursor?(place: number): void;
}

export const typedName = ({ rank, suit }: TypedCard): string =>
  suit === undefined ? rankName(rank) : cardName(cardOf(rank, suit));

/** The game's own layout, with the cards entered so far. */
export function Places({ plan, slots, cursor, isDone, onCursor }: PlacesProps): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const current = root.current?.querySelector<HTMLElement>('[aria-current="true"]');
    current?.scrollIntoView({ block: 'nearest', inline: 'nearest' });
    if (root.current?.contains(document.activeElement)) current?.focus();
  }, [cursor]);
  useEffect(() => {
    if (isDone) root.current?.scrollIntoView({ block: 'start' });
  }, [isDone]);
  // The dialog gives the focus to Close, which a space typed between two cards would press.
  useEffect(
    () => root.current?.querySelector<HTMLElement>('[tabindex="0"]')?.focus({ preventScroll: true }),
    [],
  );
  const tabStop = cursor ?? acrossRows(plan)[0];
  const draw = (place: number | undefined): JSX.Element => {
    if (place === undefined) return <span class="no-place" />;
    const card = slots[place];
    const common = {
      class: card
        ? `place filled ${card.suit === undefined ? '' : `suited ${SUIT_NAMES[card.suit]}`}`
        : 'place',
      'aria-label': `${placeName(plan, place)}: ${card ? typedName(card) : 'empty'}`,
      children: card && <Index {...card} />,
    };
    if (!onCursor) return <span role="img" {...common} />;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!event.key.startsWith('Arrow')) return;
      event.preventDefault();
      onCursor(placeTowards(plan, place, event.key) ?? place);
    };
    return (
      <button
        type="button"
        {...common}
        aria-current={place === cursor}
        tabIndex={place === tabStop ? 0 : -1}
        onClick={() => onCursor(place)}
        onKeyDown={onKeyDown}
      />
    );
  };
  return (
    <div class="places" ref={root} style={{ '--across': `${plan.width}` }}>
      {plan.blocks.map(({ name, rows, columnName }) => (
        <div key={name} class={name ? 'rest' : undefined}>
          {name && <h3>{name}</h3>}
          {columnName && (
            <div class="places-row numbers" aria-hidden="true">
              {rows[0].map((_, column) => (
                <span key={column}>{column + 1}</span>
              ))}
            </div>
          )}
          {rows.map((row) => (
            <div key={row.join()} class="places-row">
              {row.map(draw)}
            </div>
          ))}
        </div>
      ))}
    </div>
  );
}
