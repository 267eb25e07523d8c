import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { ORDERED_DECK } from '../../cards/card.js';
import { CATALOGUE } from '../../games/catalogue.js';
import type { Position, Status, View } from '../../games/game.js';
import { currentPosition } from '../../play/history.js';
import { type Extra, layOut, type Mode, statusOf, type TableState } from './mode.js';

/** The mode on screen, and what follows from it. */
export interface Current {
  readonly mode: ReadonlySignal<Mode>;
  readonly table: ReadonlySignal<TableState>;
  readonly position: ReadonlySignal<Position>;
  readonly view: ReadonlySignal<View>;
  readonly status: ReadonlySignal<Status>;
  /** The player has set automatic steps going. It stays set while a pace waits for their move. */
  readonly running: Signal<boolean>;
  allows(extra: Extra): boolean;
  pause(): void;
}

export function createCurrent(opened: () => Mode | undefined): Current {
  const dealing = dealingMode();
  const mode = computed(() => opened() ?? dealing);
  const table = computed(() => mode.value.table.value);
  const position = computed(() => currentPosition(table.value.history));
  const running = signal(false);
  return {
    mode,
    table,
    position,
    view: computed(() => table.value.game.view(position.value)),
    status: computed(() => statusOf(table.value)),
    running,
    allows: (extra) => mode.value.allows.includes(extra),
    pause: () => (running.value = false),
  };
}

/** It is current until the first mode has opened, and is never drawn. */
const dealingMode = (): Mode => ({
  title: 'Dealing',
  table: signal(layOut(CATALOGUE[0], { deck: ORDERED_DECK })),
  allows: [],
  Controls: () => null,
  setHistory: () => undefined,
  share: () => 'The cards are still being dealt.',
});
