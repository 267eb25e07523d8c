import type { RankCode } from '../cards/card.js';
import type { Outlook } from '../coach/outlook.js';
import type { Blame } from '../coach/review.js';
import type { Status } from '../games/game.js';
import type { Rules } from '../games/rules.js';
import type { Verdict } from '../games/solver.js';

/** `4C`, `TH` */
export type Card = `${RankCode}${'C' | 'D' | 'H' | 'S'}`;

/** `deal`, `redeal`, or the cards that it removes: `4C+8H`. */
export type Move = string;

/** An id such as `twelves`, house rules, or house rules with a name. */
export type GameChoice = string | Rules | { readonly name?: string; readonly rules: Rules };

/** `17`, `'ms617'`, or 52 cards in dealing order. */
export type DealChoice = number | string | readonly string[];

export interface GameInfo {
  readonly game: string;
  readonly name: string;
  readonly summary: string;
  readonly rules: Rules;
}

/** What a player knows. It never tells where an unseen card lies. */
export interface View {
  /** The face-up cards, the most covered first. */
  readonly zones: readonly { readonly name: string; readonly cards: readonly Card[] }[];
  readonly faceDown: number;
  /** The face-down cards that have never been shown, from ace to king. */
  readonly unseen: readonly Card[];
}

export interface Turn {
  /** The moves so far. */
  readonly moves: readonly Move[];
  /** Misses included, but never first. None once the game is over. */
  readonly legalMoves: readonly Move[];
  readonly view: View;
}

/** A game at one moment. It never changes, and it survives a trip through JSON. */
export interface Table extends Turn {
  readonly rules: Rules;
  readonly deck: readonly Card[];
  readonly status: Status;
  readonly score: number;
}

/** Returns one of the legal moves. */
export type Player = (turn: Turn) => Move;

export interface Solution {
  readonly verdict: Verdict;
  /** A win, if the verdict is `winnable`. */
  readonly moves?: Move[];
  /** Why a game of open columns cannot be won, and the cards to blame. */
  readonly reason?: string;
  readonly blocking?: Card[];
}

export interface Hint {
  /** Null when the game is over. */
  readonly move: Move | null;
  /** Null when it depends on unseen cards. */
  readonly verdict: Verdict | null;
  /** Why a person would choose the move, where it is the taught method's. */
  readonly reason?: string;
  /** For a choice that is made without a verdict. */
  readonly chances?: { readonly move: Move; readonly chance: number | null }[];
}

export interface Review {
  readonly status: Status;
  /** From 1: the first move after which a winnable game was not. */
  readonly losingMove: number | null;
  readonly better: Move | null;
  readonly outlook: Outlook['kind'];
  readonly blame: Blame | null;
}

export interface Daily {
  /** `YYYY-MM-DD`. */
  readonly date: string;
  /** Its number, which `start` takes. */
  readonly deal: string;
}

/** Find a move that keeps the win, in `play(start(game, deal), after)`. */
export interface Puzzle {
  /** Its number. */
  readonly puzzle: number;
  readonly level: number;
  readonly deal: string;
  readonly after: Move[];
  /** Every move that keeps the win. */
  readonly safe: Move[];
  /** Every other move, with why it loses and the cards to blame. */
  readonly fatal: { readonly move: Move; readonly reason: string; readonly blocking: Card[] }[];
}

export interface SearchOptions {
  /** The most positions in any one search. Past it the answer is `unknown`. */
  readonly budget?: number;
}
