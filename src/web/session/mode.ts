import type { ReadonlySignal } from '@preact/signals';
import type { ComponentChild, ComponentType } from 'preact';
import type { Card } from '../../cards/card.js';
import type { Entry } from '../../games/catalogue.js';
import type { Stage } from '../../games/expert.js';
import type { Game, Start, Status } from '../../games/game.js';
import { createGame } from '../../games/mechanics.js';
import type { Move } from '../../games/move.js';
import type { Setup } from '../../links/deal-link.js';
import type { PuzzleLink } from '../../links/puzzle-link.js';
import { currentPosition, type History, historyOf, movesPlayed, stepsOf } from '../../play/history.js';
import { type GameRecord, openingOf } from '../../play/record.js';

/** What lies on a table: a game, and how far it has been played. */
export interface TableState {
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
  /** `primary` is the next thing to do, and takes the brightness from Deal. A `move` is as large as Deal. */
  readonly tone?: 'good' | 'bad' | 'primary' | 'move';
  /** A `move` that the reply points to. */
  readonly isBright?: boolean;
  run(): unknown;
}

/** A prompt, a reply or a result. The mode gives the first and the last, from its position. */
export interface Message {
  readonly title?: string;
  readonly text: string;
  /** A reminder in smaller print, which is the first thing to go when there is no room. */
  readonly aside?: string;
  /** Shown under the words, which must make sense without it. */
  readonly picture?: ComponentChild;
  readonly tone?: 'warning' | 'good' | 'grand' | 'total';
  /** The cards that it speaks of. */
  readonly marks?: Marks;
  readonly actions?: readonly MessageAction[];
  /** An instruction that holds all game, and so is not worth repeating. */
  readonly isStanding?: boolean;
}

/** It stays until it is taken or dismissed, or lapses. */
export interface Offer {
  /** A new offer replaces one of the same id. */
  readonly id: string;
  readonly text: string;
  readonly action: MessageAction;
  /** False while it would make no sense. */
  applies?(): boolean;
  /** It was taken or dismissed, or it lapsed and was not a mode's own. */
  onAnswer?(): void;
  onRefusal?(): void;
}

/** What a mode may let the page add to it. */
export type Extra = 'hints' | 'pace' | 'outlook' | 'offers';

/** Something that a mode does by itself, once the player has set it running. */
export interface AutomaticStep {
  /** In moves of the chosen speed. */
  readonly wait: number;
  take(): void;
}

/** A way of using the table: a saved game, a review, a lesson. It reads its own table, which need not be on screen. */
export interface Mode {
  /** Shown under the game's name: `Deal 17`, `Lesson`. */
  readonly title: string;
  /** Its own address. A mode that has none lies over the one before it, and leaves to it. */
  readonly link?: string;
  /** The address of the player's own game, in a puzzle that took its place. */
  readonly gameLink?: string;
  readonly table: ReadonlySignal<TableState>;
  readonly allows: readonly Extra[];
  /** The stage of the method that its hints keep to, whatever the player has chosen. */
  readonly hintStage?: Stage;
  readonly Controls: ComponentType;
  /** Its controls need as tall a tray as a game that deals. */
  readonly hasKeypad?: boolean;
  /** Its own, which are shown even if it allows no others. */
  readonly offers?: ReadonlySignal<readonly Offer[]>;
  readonly clock?: { readonly seconds: ReadonlySignal<number>; tick(): void; save(): void };

  /** It has joined the trail. `closed` is aborted when it leaves, never to return. */
  open?(closed: AbortSignal): void;
  /** A move, an undo or a jump. */
  setHistory(history: History): void;
  /** A link's worth of this game, played this far, or the reason why no link leads there. */
  share(history: History): Setup | PuzzleLink | string;
  /** Every line of this deal that has been played, each to its end, in a mode that keeps them. */
  tries?(): readonly History[];
  /** Without one, the board says what to do. */
  prompt?(): Message | undefined;
  result?(): Message | undefined;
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
}

/** `Twelves, deal 17`. The month of a date keeps its capital. */
export function fullTitle({ title, table }: Mode): string {
  const lowered = title.replace(/(\d )?[A-Z]/g, (found, date) => (date ? found : found.toLowerCase()));
  return `${table.value.entry.name}, ${lowered}`;
}

export const statusOf = ({ game, history, isGivenUp }: TableState): Status =>
  isGivenUp ? 'lost' : game.status(currentPosition(history));

/** How many moves the player has made by hand, after the first `since` of all. */
export const ownMoves = ({ history }: TableState, since = 0): number =>
  history.steps.slice(since, history.at).filter(({ automatic }) => !automatic).length;

export function layOut(
  entry: Entry,
  start: Start & Pick<TableState, 'hasMadeUpSuits'>,
  moves: readonly Move[] = [],
): TableState {
  const game = createGame(entry.rules);
  const { hasMadeUpSuits } = start;
  return {
    entry,
    game,
    start,
    hasMadeUpSuits,
    history: historyOf(game, openingOf(game, start), stepsOf(moves)),
  };
}

export function marked(cards: readonly Card[], mark: Mark): Map<Card, Mark> {
  return new Map(cards.map((card) => [card, mark]));
}

export const recordOf = ({ game, start, history }: TableState): GameRecord => ({
  rules: game.rules,
  start,
  moves: movesPlayed(history),
});
