import type { Card, Deck } from '../cards/card.js';
import type { Random } from '../util/random.js';
import type { Task } from '../util/task.js';
import type { Game, Position, Status, View } from './game.js';
import type { Move } from './move.js';
import type { Budget, Solver } from './solver.js';

export interface PlayedOut {
  readonly outcome: Exclude<Status, 'playing'>;
  readonly score: number;
}

/** A proof that a position cannot be won, short enough to follow. */
export interface Obstacle {
  /** These block the game even with every other card out of the way. Empty if there is no short reason. */
  readonly cards: readonly Card[];
  readonly reason: string;
}

/** How to go on where no win is left. */
export interface Consolation {
  readonly move: Move;
  /** The best score that can still be had, if the move is known to lead to it. */
  readonly bestScore?: number;
}

/** 95% of a normal distribution lies within this many standard deviations. */
export const MARGIN_DEVIATIONS = 1.96;

/** How often a player who cannot see the hand goes on to win after a move. */
export interface PlayedChance {
  readonly chance: number;
  /** Half the width of its 95% interval. It is 0 where every order of the unseen cards was tried. */
  readonly margin: number;
}

/** How many shuffles to play out. Past the least, they stop once one move is clearly the best. */
export interface Playouts {
  readonly least: number;
  readonly most: number;
}

/** A move, and why a person would choose it. */
export interface ReasonedMove {
  readonly move: Move;
  readonly reason: string;
}

/** The method is learnt in stages. Each adds a check to the one before, and wins more often. */
export type Stage = 1 | 2 | 3;
export const STAGES: readonly Stage[] = [1, 2, 3];
export const LAST_STAGE = 3;

/** What a mechanic knows about playing well. It is apart from `Game` so that a board can load without it. */
export interface Expert<P extends Position = Position> {
  readonly game: Game<P>;
  createSolver(): Solver<P>;
  /** The moves worth weighing, the best guess first. It goes by the cards in sight, and never misses. */
  choices(position: P): Move[];

  /** How a person with no memory and no foresight plays. */
  readonly simplePlayer: string;
  simpleMove(position: P, random: Random): Move;
  /** A fast path from a deck to the end of the simple player's game. */
  playOut?(deck: Deck): PlayedOut;
  /** The same for the random player. Undefined if the game may run past `mostMoves`. */
  playOutAtRandom?(deck: Deck, random: Random, mostMoves: number): PlayedOut | undefined;
  /** The move of a method that a person can follow with real cards, whole unless a stage is given. The game must not be over. */
  methodMove?(position: P, stage?: Stage): ReasonedMove;
  /**
   * A chance for each move, in a game where nearly every shuffle could be won with foresight, so that solving
   * shuffles tells no move from another. Undefined for a view that it does not serve.
   */
  playedChances?(
    view: View,
    moves: readonly Move[],
    random: Random,
    playouts: Playouts,
  ): PlayedChance[] | undefined;

  /** True if the game is lost by a move already made. */
  isForfeit?(position: P): boolean;
  /** For a position with tokens: true if an easier game, in which their order does not matter, is lost. */
  isLostWhatever?(position: P, budget: Budget): Task<boolean>;
  /** Following these must end the game. Without this, following `choices` must. */
  consolation?(position: P, budget: Budget): Task<Consolation>;
  /** The position must be unwinnable. It may have tokens. */
  obstacle?(position: P): Task<Obstacle>;
  /** Figures that a finished game reports beside its score. */
  counts?(position: P): Readonly<Record<string, number>>;
}
