import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Card } from '../../cards/card.js';
import type { Current } from './current.js';
import { type Message, type Offer, ownMoves, type TableState } from './mode.js';

/** What the page says besides a mode's prompt and result: replies and offers. */
export interface Messages {
  readonly selection: ReadonlySignal<readonly Card[]>;
  readonly reply: ReadonlySignal<Message | undefined>;
  /** The one offer that stands. Others wait behind it, and their moves are counted only once it has gone. */
  readonly offered: ReadonlySignal<Offer | undefined>;
  /** Replies, and lets go of any cards that were selected before. `about` may be a table that is yet to be shown. */
  say(message: Message | undefined, about?: TableState): void;
  /** The reply that stands, or will once this table is shown. */
  replyTo(about: TableState): Message | undefined;
  select(cards: readonly Card[], message?: Message): void;
  /** A mode that is returned to has the table that it had, and would bring its last reply back with it. */
  dropStaleReply(): void;
  offer(made: Offer): void;
  accept(answered: Offer): unknown;
  dismiss(answered: Offer): void;
}

/** The player's last action: the cards that it left selected, and the reply to it. */
interface Exchange {
  readonly about: TableState;
  readonly selection: readonly Card[];
  readonly reply?: Message;
}

const NO_CARDS: readonly Card[] = [];
/** An offer lapses once the player has made this many moves with it in view. */
export const MOVES_TO_LAPSE = 3;

export function createMessages({ mode, table, allows }: Current): Messages {
  const last = signal<Exchange | undefined>(undefined);
  // It lasts only as long as the table that it was about, so nothing is ever shown for an older position.
  const exchange = computed(() => (last.value?.about === table.value ? last.value : undefined));
  const unanswered = signal<readonly Offer[]>([]);
  const without = (id: string): Offer[] => unanswered.peek().filter((each) => each.id !== id);
  const withdraw = (answered: Offer): void => {
    unanswered.value = without(answered.id);
    answered.onAnswer?.();
  };
  const lapsed = signal<readonly Offer[]>([]);
  const offered = computed(() =>
    [...(mode.value.offers?.value ?? []), ...(allows('offers') ? unanswered.value : [])].find(
      (each) => !lapsed.value.includes(each) && (each.applies?.() ?? true),
    ),
  );
  watchForLapse(table, offered, (ignored) => {
    // A mode's own offer is only hidden, since to answer it would change the game.
    if (unanswered.value.includes(ignored)) withdraw(ignored);
    else lapsed.value = [...lapsed.value, ignored];
  });
  return {
    selection: computed(() => exchange.value?.selection ?? NO_CARDS),
    reply: computed(() => exchange.value?.reply),
    offered,
    say: (reply, about = table.peek()) => (last.value = { about, selection: NO_CARDS, reply }),
    replyTo: (about) => (last.peek()?.about === about ? last.peek()?.reply : undefined),
    select: (selection, reply) => (last.value = { about: table.peek(), selection, reply }),
    dropStaleReply: () => (last.value = exchange.peek()),
    offer: (made) => (unanswered.value = [made, ...without(made.id)]),
    accept(answered): unknown {
      withdraw(answered);
      return answered.action.run();
    },
    dismiss(answered): void {
      withdraw(answered);
      answered.onRefusal?.();
    },
  };
}

function watchForLapse(
  table: ReadonlySignal<TableState>,
  offered: ReadonlySignal<Offer | undefined>,
  lapse: (ignored: Offer) => void,
): void {
  const movesSeen = new WeakMap<Offer, number>();
  let before: { readonly table: TableState; readonly offer?: Offer } | undefined;
  effect(() => {
    const earlier = before;
    before = { table: table.value, offer: offered.value };
    if (!earlier?.offer || earlier.table.game !== table.value.game) return;
    const { offer } = earlier;
    const moves = (movesSeen.get(offer) ?? 0) + ownMoves(table.value, earlier.table.history.at);
    movesSeen.set(offer, moves);
    if (moves >= MOVES_TO_LAPSE) untracked(() => lapse(offer));
  });
}
