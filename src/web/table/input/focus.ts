import { computed, type ReadonlySignal, signal } from '@preact/signals';
import { type Card, cardCode } from '../../../cards/card.js';
import type { Session } from '../../session/session.js';
import type { Spot, ZoneLayout } from '../boards/board.js';

/** When what has the focus leaves the page or is disabled, hands the focus on, where browsers would drop it. */
export function keepFocus({ status }: Session, cursor: Cursor): void {
  let holder: Element | undefined;
  const observer = new MutationObserver(() => {
    if (holder && (!holder.isConnected || holder.matches(':disabled')) && isFocusLost())
      handOn(status.peek() === 'playing' ? cursor.card.peek() : undefined);
  });
  const hold = ({ target }: Event): void => {
    holder = target as Element;
    observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
  };
  document.addEventListener('focusin', hold, true);
  document.addEventListener('pointerdown', () => observer.disconnect(), true);
}

const isFocusLost = (): boolean => document.activeElement?.matches('body, :disabled') ?? true;

/** Never to a button, which one more press of Enter would set off. */
function handOn(card: Card | undefined): void {
  const options = { preventScroll: true };
  document.querySelector<HTMLElement>('dialog[open] .dialog-body')?.focus(options);
  if (isFocusLost()) focusCard(card, options);
  if (isFocusLost()) document.querySelector<HTMLElement>('[data-result], .note')?.focus(options);
}

/** The one card that Tab stops at: the last to have the focus or, if that has left, a free one close by. */
export interface Cursor {
  readonly card: ReadonlySignal<Card | undefined>;
  moveTo(card: Card, zone: number): void;
}

export function createCursor({ view }: Session): Cursor {
  const lastFocused = signal<{ readonly card: Card; readonly zone: number } | null>(null);
  const card = computed((): Card | undefined => {
    const { zones, inPlay } = view.value;
    const last = lastFocused.value;
    const faceUp = zones.flatMap(({ cards }) => cards);
    if (last && faceUp.includes(last.card)) return last.card;
    const nearby = (last && zones[last.zone]?.cards) ?? [];
    return nearby.findLast((each) => inPlay.includes(each)) ?? inPlay[0] ?? nearby.at(-1) ?? faceUp[0];
  });
  return { card, moveTo: (focused, zone) => (lastFocused.value = { card: focused, zone }) };
}

export function focusCard(card: Card | undefined, options?: FocusOptions): void {
  if (card === undefined) return;
  document.querySelector<HTMLElement>(`[data-card="${cardCode(card)}"]`)?.focus(options);
}

type Spots = readonly Spot[];

/** Where a key leads from a card: to the same card at an edge, and nowhere if it is not a key for moving. */
export function cardTowards(key: string, from: Card, layout: readonly ZoneLayout[]): Card | undefined {
  const zones = layout.map(({ spots }) => spots).filter((spots) => spots.length > 0);
  const zone = zones.find((spots) => spots.some(({ card }) => card === from));
  if (!zone) return undefined;
  const index = zone.findIndex(({ card }) => card === from);
  switch (key) {
    case 'ArrowLeft':
    case 'ArrowRight': {
      const step = key === 'ArrowLeft' ? -1 : 1;
      // A zone that has the table to itself wraps, and its ends are neighbours.
      return (layout.length > 1 ? sideways(zones, zone, index, step) : zone.at((index + step) % zone.length))
        ?.card;
    }
    case 'ArrowUp':
    case 'ArrowDown':
      return upOrDown(zones.flat(), zone[index], key === 'ArrowUp' ? -1 : 1).card;
    case 'Home':
      return zone[0].card;
    case 'End':
      return zone[zone.length - 1].card;
    default:
      return undefined;
  }
}

/** Goes round the zones in their order, so that none can be out of reach, however they lie. */
function sideways(zones: readonly Spots[], zone: Spots, index: number, step: 1 | -1): Spot {
  const neighbour: Spot | undefined = zone[index + step];
  if (neighbour && neighbour.x !== zone[index].x) return neighbour;
  const next = zones[(zones.indexOf(zone) + step + zones.length) % zones.length];
  const last = next.length - 1;
  if (next[0].x !== next[last].x) return next[step > 0 ? 0 : last];
  // From one uncovered card to the next, since those are the ones most played.
  return next[index === zone.length - 1 ? last : Math.min(index, last)];
}

function upOrDown(spots: Spots, from: Spot, step: 1 | -1): Spot {
  const distance = ({ x, y }: Spot): number => Math.hypot(x - from.x, y - from.y);
  const ahead = spots.filter(({ x, y }) => step * (y - from.y) > 0 && Math.abs(x - from.x) < from.width);
  return ahead.sort((first, second) => distance(first) - distance(second))[0] ?? from;
}
