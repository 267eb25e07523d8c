import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import type { Session } from '../../session/session.js';

/** The card that the player has in hand, and the cards that light up for it. */
export interface Mates {
  /** The card under the mouse. */
  readonly hovered: Signal<Card | undefined>;
  readonly dragged: Signal<Card | undefined>;
  /** The face-up cards that pair with it, free or not. They tell only what can be seen, so they are no help. */
  readonly lit: ReadonlySignal<readonly Card[]>;
}

/** Always the same list, so that a move with nothing lit does not ask every card again. */
const NONE: readonly Card[] = [];

export function createMates({ table, view, messages, settings }: Session): Mates {
  const hovered = signal<Card | undefined>(undefined);
  const dragged = signal<Card | undefined>(undefined);
  // A selected card keeps its mates lit while the mouse crosses others on its way to one.
  const inHand = computed(() => dragged.value ?? messages.selection.value.at(0) ?? hovered.value);
  const lit = computed((): readonly Card[] => {
    const card = inHand.value;
    if (card === undefined || !settings.value.lightsMates) return NONE;
    const faceUp = view.value.zones.flatMap(({ cards }) => cards);
    const { game } = table.value;
    return faceUp.includes(card)
      ? faceUp.filter((other) => other !== card && game.areMates(card, other))
      : NONE;
  });
  return { hovered, dragged, lit };
}
