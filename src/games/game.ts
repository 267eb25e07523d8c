import type { Card, Deck } from '../cards/card.js';
import type { LinesAre } from '../reading/arrange.js';
import type { Precision } from '../reading/identify.js';
import type { Reading } from '../reading/read-deals.js';
import type { Shape } from '../reading/shape.js';
import type { Random } from '../util/random.js';
import type { Move } from './move.js';
import type { Rules } from './rules.js';

export type { Shape };

export type Status = 'playing' | 'won' | 'lost' | 'endless';

/** Immutable. Only its own mechanic looks inside. */
export type Position = object;

/** Where a game begins. Both are plain data, which can be sent to a worker. */
export type Start = { readonly deck: Deck } | { readonly position: Position };

export type RefusalCode = 'game-over' | 'not-in-play' | 'wrong-place' | 'wrong-total' | 'cannot-deal';

export interface Refusal {
  readonly kind: 'refused';
  readonly code: RefusalCode;
  readonly reason: string;
}

export type Judgement =
  /** Some of a move's cards. `total` is null for cards that are matched, not added. */
  | { readonly kind: 'partial'; readonly total: number | null; readonly progress: string }
  | { readonly kind: 'move' }
  /** Legal, but it passes over cards that should have been taken. */
  | { readonly kind: 'miss'; readonly overlooked: readonly Card[] }
  | Refusal;

export type ZoneKind = 'pile' | 'column' | 'spare' | 'row' | 'stock' | 'waste' | 'place';

/** A group of face-up cards, the most covered first. */
export interface Zone {
  readonly kind: ZoneKind;
  /** For wording only: `Column 3`. Find a zone by its kind. */
  readonly name: string;
  readonly cards: readonly Card[];
}

/** What a player who forgets nothing knows. It never tells where an unseen card lies. */
export interface View {
  readonly zones: readonly Zone[];
  /** The cards that may be selected now, whether or not they make a move. */
  readonly inPlay: readonly Card[];
  /** How many of the cards left are out of sight. */
  readonly faceDown: number;
  /** The cards that have never been shown or told, in card order. */
  readonly unseen: readonly Card[];
  /** The whole position, if the player told it. It has a token for each unseen card, as the zones then do. */
  readonly told?: Position;
}

export interface RulesSection {
  readonly title: string;
  readonly text: string;
}

/** One set of rules, written to be read. Boards, hints and saved games all go through it. */
export interface Game<P extends Position = Position, V extends View = View> {
  readonly rules: Rules;
  readonly shape: Shape;
  /** The score of a win, and what it counts. */
  readonly scoring: { readonly most: number; readonly unit: string };
  /** What one take is called: `trio`, `pair`. */
  readonly takeName: string;
  /** The player turns cards, with the move `deal`. */
  readonly deals: boolean;
  /** A take can fall due, so that to move on is to pass it over. */
  readonly takesFallDue?: boolean;
  /** A take that is due may be passed over at no cost. */
  readonly forgivesMisses: boolean;
  /** Passing a take over is how the game is won, so it is no miss. */
  readonly passingIsPlay?: boolean;
  /** The rules leave the player nothing to choose. */
  readonly isForced: boolean;
  /** No choice can win or lose it. */
  readonly isPureChance: boolean;
  /** Its `Expert` has `obstacle`. A board can ask this without loading the solvers. */
  readonly explainsLosses: boolean;
  /** How much of a typed card the rules need. */
  readonly precision: Precision;
  /** Whether two cards make a pair, wherever they lie. None do unless it is a game of pairs. */
  areMates(first: Card, second: Card): boolean;

  /** In a deck that is told, every card but the tokens is known to the player. */
  start(deck: Deck, isTold?: boolean): P;
  /** Every legal move, misses included. None once the game is over, and none that needs an unseen card. */
  moves(position: P): Move[];
  /** Those of them that pass no take over. Only a game in which takes fall due needs it. */
  carefulMoves?(position: P): Move[];
  /** The move must be legal. */
  apply(position: P, move: Move): P;
  /** A game is not over while an unseen card is in play. */
  status(position: P): Status;
  score(position: P): number;
  /** What a selection of cards, or an attempt to deal, amounts to. */
  judge(position: P, attempt: Move): Judgement;
  /** Equal for positions that play alike. */
  key(position: P): string;

  view(position: P): V;
  /** A position that fits the view, with the unseen cards shuffled. */
  sample(view: V, random: Random): P;
  /** The position with another card for each of its own. */
  changeCards(position: P, change: (card: Card) => Card): P;
}

export function readingFor({ shape, precision }: Game, linesAre?: LinesAre): Reading {
  return { shape, precision, linesAre };
}
