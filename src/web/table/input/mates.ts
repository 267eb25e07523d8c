import { computed, signal } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import { selection } from '../../session/messages.js';
import { table, view } from '../../session/mode.js';
import { settings } from '../../session/settings.js';

/** The card under the mouse. */
export const hovered = signal<Card | undefined>(undefined);
export const dragged = signal<Card | undefined>(undefined);

/** A selected card keeps its mates lit while the mouse crosses others on its way to one. */
const seeker = computed(() => dragged.value ?? selection.value.at(0) ?? hovered.value);

/** The face-up cards that pair with the one in hand, free or not. It tells only what can be seen, so it is no help. */
export const mates = computed((): readonly Card[] => {
  const card = seeker.value;
  if (card === undefined || !settings.value.lightsMates) return [];
  const faceUp = view.value.zones.flatMap(({ cards }) => cards);
  const { game } = table.value;
  return faceUp.includes(card) ? faceUp.filter((other) => other !== card && game.areMates(card, other)) : [];
});
