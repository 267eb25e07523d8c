import { useState } from 'preact/hooks';
import * as v from 'valibot';
import { DECK_SIZE } from '../../../cards/card.js';
import { rulesKey } from '../../../games/catalogue.js';
import type { Rules } from '../../../games/rules.js';
import type { TypedCard } from '../../../play/typed-cards.js';
import { isLeft } from '../../../play/typed-cards.js';
import { loadDraft, saveDraft } from '../../storage/drafts.js';

/** The card at each place of the deck, or null where none has been entered. */
export type Slots = readonly (TypedCard | null)[];

export const NO_CARDS: Slots = new Array(DECK_SIZE).fill(null);

export const cardsIn = (slots: Slots): TypedCard[] => slots.filter((card) => card !== null);

const within = (least: number, most: number): v.GenericSchema<number> =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));

export const SlotsSchema: v.GenericSchema<unknown, Slots> = v.pipe(
  v.array(v.nullable(v.object({ rank: within(1, 13), suit: v.optional(within(0, 3)) }))),
  v.length(DECK_SIZE),
  v.check((slots) => cardsIn(slots).every((card, index, cards) => isLeft(card, cards.slice(0, index)))),
);

/** The first empty place after `from`, going round to the start if need be. */
export function nextEmpty(slots: Slots, order: readonly number[], from?: number): number | undefined {
  const at = from === undefined ? 0 : order.indexOf(from);
  return [...order.slice(at), ...order.slice(0, at)].find((place) => !slots[place]);
}

/** Moves the cards from `place` on by one, as far as the next empty place. With none, the last card drops off. */
export function withGapAt(slots: Slots, order: readonly number[], place: number): Slots {
  const shifted = [...slots];
  let carried: TypedCard | null = null;
  for (const each of order.slice(order.indexOf(place))) {
    [shifted[each], carried] = [carried, shifted[each]];
    if (!carried) break;
  }
  return shifted;
}

/** Takes a card out, and moves those after it back by one. */
export function withoutCardAt(slots: Slots, order: readonly number[], place: number): Slots {
  const shifted = [...slots];
  const later = order.slice(order.indexOf(place));
  for (const [index, each] of later.entries()) shifted[each] = slots[later[index + 1]] ?? null;
  return shifted;
}

/** The cards typed so far for one game, kept over a reload. */
export function useDraft(
  kind: 'deal' | 'position' | 'opening',
  rules: Rules,
): [Slots, (slots: Slots) => void] {
  const name = `${kind}:${rulesKey(rules)}`;
  const [slots, setSlots] = useState(() => loadDraft(name, SlotsSchema) ?? NO_CARDS);
  const change = (next: Slots): void => {
    saveDraft(name, next);
    setSlots(next);
  };
  return [slots, change];
}
