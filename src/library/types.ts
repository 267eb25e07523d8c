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
export interface View<Shown extends string = Card> {
  /** The face-up cards, the most covered first. */
  readonly zones: readonly { readonly name: string; readonly cards: readonly Shown[] }[];
  readonly faceDown: number;
  /** The face-down cards that have never been shown, from ace to king. */
  readonly unseen: readonly Card[];
  /** In trios and pyramids: the other face-down cards, in the order that they come after the unseen ones. */
  readonly remembered?: readonly Shown[];
  /** In trios: the index in `zones` of the pile whose turn comes next. Null when all are cleared. */
  readonly next?: number | null;
  /** In pyramids: the pass through the stock, from 1. */
  readonly pass?: number;
}

export interface Turn {
  /** The moves so far. */
  readonly moves: readonly Move[];
  /** Misses included, but never first. None once the game is over. */
  readonly legalMoves: readonly Move[];
  readonly view: View;
}

/** A game at one moment. The library never changes it, and it survives a trip through JSON. */
export interface Table extends Turn {
  readonly rules: Rules;
  readonly deck: readonly Card[];
  readonly status: Status;
  readonly score: number;
}

/** A table that began at a position, or at a deal with unseen cards. It has no deck. */
export interface PositionTable extends Omit<Table, 'deck' | 'view'> {
  /** The position that its moves begin from, as text. */
  readonly start: string;
  /** The position now, as text. Put a card in place of a `?` and start from that, to go on once it is seen. */
  readonly position: string;
  readonly view: View<Card | '?'>;
}

/** A turn as a player is given it. Spreading it, or JSON, keeps only what a `Turn` has. */
export interface LiveTurn extends Turn {
  readonly rules: Rules;
  /** As `Math.random`, but the same in every run. Its seed owes nothing to the unseen cards. */
  readonly random: () => number;
  /** A game that fits all that has been seen, with the unseen cards shuffled afresh. */
  readonly sample: () => Sample;
}

/** A game to try moves on, which the library takes in place of a table. Nothing that is done to it touches the real one. */
export interface Sample extends LiveTurn {
  readonly status: Status;
  readonly score: number;
  /** A new sample, one move on. An illegal move throws. */
  readonly play: (move: Move) => Sample;
}

/** Returns one of the legal moves. One that needs `rules`, `random` or `sample` is a `Player<LiveTurn>`. */
export type Player<Given extends Turn = Turn> = (turn: Given) => Move;

/** `listPlayers` gives those of a game. `simple` stands for its ordinary player, such as `habit` or `even`. */
export type PlayerName = 'perfect' | 'fair' | 'simple' | 'random' | (string & Record<never, never>);

export interface Solution {
  readonly verdict: Verdict;
  /** A win, if the verdict is `winnable`. */
  readonly moves?: Move[];
  /** Where the shortest win was asked for: whether this is proved to be one. False means past the budget. */
  readonly shortest?: boolean;
  /** What stopped the search, if the verdict is `unknown`. */
  readonly limit?: 'positions' | 'memory';
  /** Why a game of open columns cannot be won, and the cards to blame. */
  readonly reason?: string;
  readonly blocking?: Card[];
}

/** Where cards are unseen, it is `winnable` or `unwinnable` only if that is proved for every way that they may lie. */
export interface PositionSolution extends Omit<Solution, 'verdict'> {
  readonly verdict: Verdict | 'depends';
  /** The moves are safe but stop short of the win, since the rest depends on the unseen cards. */
  readonly partial?: true;
  /** If it depends: the share of the ways that can be won, usually from a sample. Null if none was settled. */
  readonly chance?: number | null;
}

export interface Hint {
  /** Null when the game is over. */
  readonly move: Move | null;
  /** Null when it depends on unseen cards. */
  readonly verdict: Verdict | null;
  /** The search was cut short, so the move may not be the best. */
  readonly guess?: true;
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
  /** In a game with no hidden card: each move made in a winnable position where some move would have lost. */
  readonly tightSpots?: { readonly at: number; readonly safe: Move[]; readonly kept: boolean }[];
  /** Given if a search was past its budget: how many moves, from the first on, `tightSpots` leaves out. */
  readonly unjudgedMoves?: number;
  /** In a columns game, the last stage of the method that makes the losing move too, and the first that keeps the win. */
  readonly method: { readonly followed: 1 | 2 | 3 | null; readonly avoidedBy: 1 | 2 | 3 | null } | null;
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
