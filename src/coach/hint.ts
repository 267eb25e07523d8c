import { distinctBy } from '../cards/lists.js';
import type { Expert, ReasonedMove } from '../games/expert.js';
import type { Position } from '../games/game.js';
import { type Move, sameMove } from '../games/move.js';
import { solve, verdictOf } from '../games/solve.js';
import { type Budget, DEFAULT_BUDGET, type Verdict } from '../games/solver.js';
import type { Task } from '../games/task.js';
import { type Chance, effortWithin, estimateChances, hasSecrets, likeliest } from './chances.js';

export interface HintOptions {
  /** Look at the cards that the player has not seen. */
  readonly peek?: boolean;
  readonly budget?: Budget;
}

export interface Hint {
  /** Null when the game is over. */
  readonly move: Move | null;
  /** Null when it depends on cards that have not been seen. */
  readonly verdict: Verdict | null;
  /** Each choice's estimated chance, when there is a choice and no verdict. */
  readonly chances?: readonly Chance[];
  /** The score that the hints lead to, where that is the best an unwinnable position allows. */
  readonly bestScore?: number;
  /** Why a person would choose the move, where it is the method's. */
  readonly reason?: string;
  /** True if the search ran out of budget before it had good grounds for the move. */
  readonly isGuess?: boolean;
}

/** Either a verdict or, where that depends on unseen cards, a chance. */
export type Rating = { readonly move: Move; readonly verdict: Verdict } | Chance;

/** Where any number of cards may be added up, moves can be open by the thousand. */
export const MOST_MOVES_RATED = 20;

export function* hint(expert: Expert, position: Position, options: HintOptions = {}): Task<Hint> {
  const { game } = expert;
  const { budget = DEFAULT_BUDGET } = options;
  const status = game.status(position);
  if (status !== 'playing') return { move: null, verdict: status === 'won' ? 'winnable' : 'unwinnable' };
  const choices = expert.choices(position);
  const view = game.view(position);

  if (!options.peek && hasSecrets(view)) {
    if (expert.isForfeit?.(position)) return { move: choices[0], verdict: 'unwinnable' };
    if (choices.length === 1) return { move: choices[0], verdict: null };
    const chances = yield* estimateChances(expert, view, choices, effortWithin(budget));
    const isGuess = chances.every(({ chance }) => chance === null);
    return { move: likeliest(chances), verdict: null, chances, ...(isGuess && { isGuess }) };
  }

  const { verdict, moves } = yield* solve(expert, position, budget);
  if (verdict === 'winnable')
    return { move: moves[0], ...(yield* safeMethodMove(expert, position, moves[0], budget)), verdict };
  if (verdict === 'unknown') return { move: choices[0], verdict, isGuess: true };
  if (!expert.consolation) return { move: choices[0], verdict };
  return { ...(yield* expert.consolation(position, budget)), verdict };
}

/** A move that the player could have found teaches more than the solver's `known` one. */
function* safeMethodMove(
  expert: Expert,
  position: Position,
  known: Move,
  budget: Budget,
): Task<ReasonedMove | undefined> {
  if (!expert.methodMove) return undefined;
  const { move, reason } = expert.methodMove(position);
  if (sameMove(move, known)) return { move: known, reason };
  const isSafe = (yield* verdictOf(expert, expert.game.apply(position, move), budget)) === 'winnable';
  return isSafe ? { move, reason } : undefined;
}

/** Every open move that forfeits nothing. Of too many, the first few that lead to different positions. */
export function* rateMoves(expert: Expert, position: Position, options: HintOptions = {}): Task<Rating[]> {
  const { game } = expert;
  const { budget = DEFAULT_BUDGET } = options;
  const moves = movesToRate(expert, position);
  const view = game.view(position);
  if (!options.peek && hasSecrets(view))
    return yield* estimateChances(expert, view, moves, effortWithin(budget));
  const ratings: Rating[] = [];
  for (const move of moves)
    ratings.push({ move, verdict: yield* verdictOf(expert, game.apply(position, move), budget) });
  return ratings;
}

function movesToRate(expert: Expert, position: Position): Move[] {
  const { game } = expert;
  const moves = game
    .moves(position)
    .filter(
      (move) => game.judge(position, move).kind !== 'miss' || !expert.isForfeit?.(game.apply(position, move)),
    );
  if (moves.length <= MOST_MOVES_RATED) return moves;
  return distinctBy(moves, (move) => game.key(game.apply(position, move))).slice(0, MOST_MOVES_RATED);
}
