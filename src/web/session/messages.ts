import { computed, signal } from '@preact/signals';
import type { Card } from '../../cards/card.js';
import { allows, type Mark, type Message, mode, type Offer, type Table, table } from './mode.js';

export function marked(cards: readonly Card[], mark: Mark): Map<Card, Mark> {
  return new Map(cards.map((card) => [card, mark]));
}

/** The player's last action: the cards that it left selected, and the reply to it. */
interface Exchange {
  readonly about: Table;
  readonly selection: readonly Card[];
  readonly reply?: Message;
}

const NO_CARDS: readonly Card[] = [];
const lastExchange = signal<Exchange | undefined>(undefined);
/** It lasts only as long as the table that it was about, so nothing is ever shown for an older position. */
const exchange = computed(() => (lastExchange.value?.about === table.value ? lastExchange.value : undefined));

export const selection = computed(() => exchange.value?.selection ?? NO_CARDS);
export const reply = computed(() => exchange.value?.reply);

/** Replies, and lets go of any cards that were selected before. `about` may be a table that is yet to be shown. */
export function say(message: Message | undefined, about = table.peek()): void {
  lastExchange.value = { about, selection: NO_CARDS, reply: message };
}

export function select(cards: readonly Card[], message?: Message): void {
  lastExchange.value = { about: table.peek(), selection: cards, reply: message };
}

/** A mode that is returned to has the table that it had, and would bring its last reply back with it. */
export function dropStaleReply(): void {
  lastExchange.value = exchange.peek();
}

const unanswered = signal<readonly Offer[]>([]);

export const offers = computed(() =>
  [...(mode.value.offers?.value ?? []), ...(allows('offers') ? unanswered.value : [])].filter(
    (each) => each.applies?.() ?? true,
  ),
);

const without = (id: string): Offer[] => unanswered.peek().filter((each) => each.id !== id);

export function offer(made: Offer): void {
  unanswered.value = [made, ...without(made.id)];
}

function withdraw(answered: Offer): void {
  unanswered.value = without(answered.id);
  answered.onAnswer?.();
}

export function dismiss(answered: Offer): void {
  withdraw(answered);
  answered.onRefusal?.();
}

export function accept(answered: Offer): unknown {
  withdraw(answered);
  return answered.action.run();
}

/** Whether Today holds something that the player has not seen. */
export const hasNewsToday = signal(false);
