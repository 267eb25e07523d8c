import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { ComponentType } from 'preact';
import type { Card } from '../../cards/card.js';
import type { Entry } from '../../games/catalogue.js';
import type { Game, Start, Status } from '../../games/game.js';
import { createGame } from '../../games/mechanics.js';
import type { Move } from '../../games/move.js';
import type { Setup } from '../../links/deal-link.js';
import { currentPosition, type History, historyOf, stepsOf } from '../../play/history.js';
import { openingOf } from '../../play/record.js';

/** A game, and how far it has been played. */
export interface Table {
  readonly entry: Entry;
  readonly game: Game;
  readonly start: Start;
  readonly history: History;
  /** Only ranks were entered, so the suits match no real cards. */
  readonly hasMadeUpSuits?: boolean;
  /** The player ended the game with moves still open. It is lost. */
  readonly isGivenUp?: boolean;
}

export type Mark = 'look' | 'play' | 'wrong' | 'blocking';
export type Marks = ReadonlyMap<Card | 'deal' | 'redeal', Mark>;

export interface MessageAction {
  readonly label: string;
  readonly tone?: 'good' | 'bad';
  run(): unknown;
}

/** A prompt, a reply or a result. The mode gives the first and the last, from its position. */
export interface Message {
  readonly title?: string;
  readonly text: string;
  readonly tone?: 'warning' | 'good' | 'grand' | 'total';
  /** The cards that it speaks of. */
  readonly marks?: Marks;
  readonly actions?: readonly MessageAction[];
  /** An instruction that holds all game, and so is not worth repeating. */
  readonly isStanding?: boolean;
}

/** It stays until it is taken or dismissed. */
export interface Offer {
  /** A new offer replaces one of the same id. */
  readonly id: string;
  readonly text: string;
  readonly action: MessageAction;
  /** False while it would make no sense. */
  applies?(): boolean;
  /** It was taken or dismissed. */
  onAnswer?(): void;
  onRefusal?(): void;
}

export type Allowance = 'hints' | 'pace' | 'finish' | 'outlook' | 'offers';

/** Something that a mode does by itself, once the player has set it running. */
export interface AutomaticStep {
  /** In moves of the chosen speed. */
  readonly wait: number;
  take(): void;
}

/** A way of using the table: ordinary play, a review, a lesson. Exactly one is current. */
export interface Mode {
  /** Shown under the game's name: `Deal 17`, `Lesson`. */
  readonly title: string;
  /** Its own address. A mode that has none lies over the one before it, and leaves to it. */
  readonly link?: string;
  readonly table: ReadonlySignal<Table>;
  readonly allows: readonly Allowance[];
  readonly Controls: ComponentType;
  /** Its own, which are shown even if it allows no others. */
  readonly offers?: ReadonlySignal<readonly Offer[]>;
  readonly clock?: { readonly seconds: ReadonlySignal<number>; tick(): void };

  /** A move, an undo or a jump. */
  setHistory(history: History): void;
  /** A link's worth of this game, played this far, or the reason why no link leads there. */
  share(history: History): Setup | string;
  /** Without one, the board says what to do. */
  prompt?(): Message | undefined;
  result?(): Message | undefined;
  /** What there is to add to the result of a win. */
  praise?(): Promise<Message | undefined>;
  /** Why this may not be played now. It is asked of part of a move too. */
  objection?(attempt: Move): string | undefined;
  automaticStep?(): AutomaticStep | undefined;
  /** Ends the game as a loss. */
  giveUp?(): void;
  /** Without one, Restart is a jump to the first position. */
  restart?(): void;
  /** What Undo does instead, when the last thing done was not a move. */
  takeBack?(): (() => unknown) | undefined;
  /** The coach has said something of this game. */
  noteHelp?(): void;
  /** It will never be current again. */
  close?(): void;
}

/** Set before the page is first drawn. */
export const mode = signal<Mode>(undefined as unknown as Mode);
export const allows = (allowance: Allowance): boolean => mode.value.allows.includes(allowance);

export const table = computed(() => mode.value.table.value);
export const position = computed(() => currentPosition(table.value.history));
export const view = computed(() => table.value.game.view(position.value));
export const status = computed(() => statusOf(table.value));

/** `Twelves, deal 17`. The month of a date keeps its capital. */
export const fullTitle = computed(() => {
  const title = mode.value.title.replace(/(\d )?[A-Z]/g, (found, date) =>
    date ? found : found.toLowerCase(),
  );
  return `${table.value.entry.name}, ${title}`;
});

export const statusOf = ({ game, history, isGivenUp }: Table): Status =>
  isGivenUp ? 'lost' : game.status(currentPosition(history));

export function layOut(entry: Entry, start: Start, moves: readonly Move[] = []): Table {
  const game = createGame(entry.rules);
  return { entry, game, start, history: historyOf(game, openingOf(game, start), stepsOf(moves)) };
}

/** The player has set automatic steps going. It stays set while a pace waits for their move. */
export const running = signal(false);

export function pause(): void {
  running.value = false;
}
