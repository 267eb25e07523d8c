import { computed, signal } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import { cardCode } from '../../../cards/card.js';
import { status, view } from '../../current/mode.js';

/** When what has the focus leaves the page or is disabled, hands the focus on, where browsers would drop it. */
export function keepFocus(): void {
  let holder: Element | null = null;

  const hold = ({ type, target }: Event): void => {
    holder = type === 'focusin' ? (target as Element) : null;
  };
  for (const type of ['focusin', 'pointerdown']) {
    document.addEventListener(type, hold, { capture: true });
  }
  const observer = new MutationObserver(() => {
    if (holder && (!holder.isConnected || holder.matches(':disabled')) && isFocusLost()) handOn();
  });
  observer.observe(document.body, { childList: true, subtree: true, attributeFilter: ['disabled'] });
}

const isFocusLost = (): boolean => document.activeElement?.matches('body, :disabled') ?? true;

/** Never to a button, which one more press of Enter would set off. */
function handOn(): void {
  const options = { preventScroll: true };
  document.querySelector<HTMLElement>('dialog[open] .dialog-body')?.focus(options);
  if (isFocusLost() && status.value === 'playing') focusCard(cursor.peek(), options);
  if (isFocusLost()) document.querySelector<HTMLElement>('.note')?.focus(options);
}

const lastFocused = signal<{ readonly card: Card; readonly zone: number } | null>(null);

/** The one card that Tab stops at: the last to have the focus or, if that has left, a free one close by. */
export const cursor = computed((): Card | undefined => {
  const { zones, inPlay } = view.value;
  const last = lastFocused.value;
  const faceUp = zones.flatMap(({ cards }) => cards);
  if (last && faceUp.includes(last.card)) return last.card;
  const nearby = (last && zones[last.zone]?.cards) ?? [];
  return nearby.findLast((card) => inPlay.includes(card)) ?? inPlay[0] ?? nearby.at(-1) ?? faceUp[0];
});

export function noteFocus(card: Card, zone: number): void {
  lastFocused.value = { card, zone };
}

export function focusCard(card: Card | undefined, options?: FocusOptions): void {
  if (card === undefined) return;
  document.querySelector<HTMLElement>(`[data-card="${cardCode(card)}"]`)?.focus(options);
}
