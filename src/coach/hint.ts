import { isUnseen } from '../cards/unseen.js';
import type { Expert, ReasonedMove } from '../games/expert.js';
import { hasSecrets, hasUnseen } from '../games/filling.js';
import type { Position } from '../games/game.js';
import { badPosition } from '../games/layout.js';
import { type Move, sameMove } from '../games/move.js';
import { type Budget, DEFAULT_BUDGET, type Verdict } from '../games/solver.js';
import type { Task } from '../util/task.js';
import { type Chance, effortWithin, estimateChances, isGuesswork, likeliest } from './chances.js';
import { forecast } from './forecast.js';
import { SharedSearches } from './shared-searches.js';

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
  /** Each choice's estimated chance, when no move is sure to keep a win. */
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

/** Of a hint's work. The rest is for the method's move, or for how to go on without a win. */
const SHARE_FOR_VERDICT = 0.6;
/** Of the work of rating moves, for a first look at them all. The rest goes to those that it does not settle. */
const SHARE_FOR_FIRST_LOOK = 0.25;

export function* hint(expert: Expert, position: Position, options: HintOptions = {}): Task<Hint> {
  const { game } = expert;
  const { budget = DEFAULT_BUDGET } = options;
  const status = game.status(position);
  if (status !== 'playing') return { move: null, verdict: status === 'won' ? 'winnable' : 'unwinnable' };
  if (hasUnseen(game, position)) return yield* hintAmongUnseen(expert, position, budget);
  const choices = expert.choices(position);
  const view = game.view(position);

  if (!options.peek && hasSecrets(view)) {
    if (expert.isForfeit?.(position)) return { move: choices[0], verdict: 'unwinnable' };
    if (choices.length === 1) return { move: choices[0], verdict: null };
    const chances = yield* estimateChances(expert, view, choices, effortWithin(budget));
    const isGuess = isGuesswork(chances);
    return { move: likeliest(chances), verdict: null, chances, ...(isGuess && { isGuess }) };
  }

  const searches = new SharedSearches(expert, budget);
  const { verdict, moves } = yield* searches.solve(position, SHARE_FOR_VERDICT);
  if (verdict === 'winnable')
    return { move: moves[0], ...(yield* safeMethodMove(expert, position, moves[0], searches)), verdict };
  // Even a guess must lead to an end, which the first choice need not.
  const consolation = yield* searches.consolation(position, 1);
  return verdict === 'unknown'
    ? { move: consolation.move, verdict, isGuess: true }
    : { ...consolation, verdict };
}

/** There is nothing to peek at. A verdict is given only where it is proved for every filling. */
function* hintAmongUnseen(expert: Expert, position: Position, budget: Budget): Task<Hint> {
  const { game } = expert;
  if (game.moves(position).length === 0) {
    throw badPosition(
      'The next move depends on a card that is in play but unseen. Name it in place of its ?.',
    );
  }
  const choices = expert.choices(position);
  const view = game.view(position);
  const chances = yield* estimateChances(expert, view, choices, effortWithin(budget));
  const isLostOn = (shuffle: number): boolean =>
    chances.every(({ verdicts }) => verdicts[shuffle] === 'unwinnable');
  // That spares a forecast, unless an unseen card that is in play may open another move.
  const isMixed =
    !view.inPlay.some(isUnseen) &&
    chances.some(({ chance }) => chance) &&
    chances[0].verdicts.some((_, shuffle) => isLostOn(shuffle));
  const { verdict, moves } = isMixed
    ? { verdict: 'depends', moves: [] }
    : yield* forecast(expert, position, budget);
  if (verdict === 'unwinnable') return { move: choices[0], verdict };
  if (moves.length > 0) return { move: moves[0], verdict: 'winnable' };
  const isGuess = isGuesswork(chances);
  return {
    move: likeliest(chances),
    verdict: verdict === 'winnable' ? verdict : null,
    chances,
    ...(isGuess && { isGuess }),
  };
}

/** A move that the player could have found teaches more than the solver's `known` one. */
function* safeMethodMove(
  expert: Expert,
  position: Position,
  known: Move,
  searches: SharedSearches,
): Task<ReasonedMove | undefined> {
  if (!expert.methodMove) return undefined;
  const { move, reason } = expert.methodMove(position);
  if (sameMove(move, known)) return { move: known, reason };
  const isSafe = (yield* searches.verdictOf(expert.game.apply(position, move), 1)) === 'winnable';
  return isSafe ? { move, reason } : undefined;
}

/** Every open move that forfeits nothing. Of too many, the first few that lead to different positions. */
export function* rateMoves(expert: Expert, position: Position, options: HintOptions = {}): Task<Rating[]> {
  const { game } = expert;
  const { budget = DEFAULT_BUDGET } = options;
  const moves = movesToRate(expert, position);
  const view = game.view(position);
  if ((!options.peek || view.told) && hasSecrets(view))
    return yield* estimateChances(expert, view, moves, effortWithin(budget));
  const searches = new SharedSearches(expert, budget);
  const ratings = moves.map((move) => ({ move, verdict: 'unknown' as Verdict }));
  for (const share of [SHARE_FOR_FIRST_LOOK, 1]) {
    const unsettled = ratings.filter(({ verdict }) => verdict === 'unknown');
    for (const [done, rating] of unsettled.entries())
      rating.verdict = yield* searches.verdictOf(
        game.apply(position, rating.move),
        share / (unsettled.length - done),
      );
  }
  return ratings;
}

function movesToRate(expert: Expert, position: Position): Move[] {
  const { game } = expert;
  const forfeits = (move: Move): boolean | undefined =>
    expert.isForfeit?.(game.apply(position, move)) && game.judge(position, move).kind === 'miss';
  const moves = game.moves(position).filter((move) => !forfeits(move));
  if (moves.length <= MOST_MOVES_RATED) return moves;
  const byOutcome = new Map<string, Move>();
  for (const move of [...expert.choices(position), ...moves]) {
    const key = game.key(game.apply(position, move));
    if (!byOutcome.has(key) && byOutcome.set(key, move).size === MOST_MOVES_RATED) break;
  }
  return [...byOutcome.values()];
}
