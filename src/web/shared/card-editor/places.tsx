import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useRef } from 'preact/hooks';
import { cardName, cardOf, rankName, SUIT_NAMES } from '../../../cards/card.js';
import { GAP, UNSEEN } from '../../../cards/written-position.js';
import { isCard, type Slots, type TypedSlot } from './draft.js';
import { Index } from './keypad.js';
import { acrossRows, type Plan, placeName, placeTowards } from './plans.js';
import './places.css';

interface PlacesProps {
  readonly plan: Plan;
  readonly slots: Slots;
  readonly cursor?: number;
  /** The cards are all in, so the layout is shown from its top, to be checked. */
  readonly isDone?: boolean;
  /** It is drawn, but cannot be changed. */
  isFixed?(place: number): boolean;
  /** Without it, the cards are only shown. */
  onCursor?(place: number): void;
}

const SIGN_NAMES = { [UNSEEN]: 'unseen', [GAP]: 'removed' } as const;

export function typedName(slot: TypedSlot): string {
  if (!isCard(slot)) return SIGN_NAMES[slot];
  return slot.suit === undefined ? rankName(slot.rank) : cardName(cardOf(slot.rank, slot.suit));
}

function classOf(slot: TypedSlot | null): string {
  if (!isCard(slot)) return slot ? `place is-${SIGN_NAMES[slot]}` : 'place';
  return `place filled ${slot.suit === undefined ? '' : `suited ${SUIT_NAMES[slot.suit]}`}`;
}

/** The game's own layout, with the cards entered so far. */
export function Places({ plan, slots, cursor, isDone, isFixed, onCursor }: PlacesProps): JSX.Element {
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
  const tabStop = cursor ?? acrossRows(plan).find((place) => !isFixed?.(place));
  const draw = (place: number | undefined): JSX.Element => {
    if (place === undefined) return <span class="no-place" />;
    const card = slots[place];
    const common = {
      class: classOf(card),
      'aria-label': `${placeName(plan, place)}: ${card ? typedName(card) : 'empty'}`,
      children: isCard(card) ? <Index {...card} /> : card?.replace(GAP, '–'),
    };
    if (!onCursor || isFixed?.(place)) return <span role="img" {...common} />;
    const onKeyDown = (event: KeyboardEvent): void => {
      if (!event.key.startsWith('Arrow')) return;
      event.preventDefault();
      let next = placeTowards(plan, place, event.key);
      while (next !== undefined && isFixed?.(next)) next = placeTowards(plan, next, event.key);
      onCursor(next ?? place);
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
