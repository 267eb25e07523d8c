import type { Expert } from '../games/expert.js';
import { countOrders, distinctOrders, filledWith, hasUnseen } from '../games/filling.js';
import type { Position, View } from '../games/game.js';
import type { Move } from '../games/move.js';
import { type Solution, solve } from '../games/solve.js';
import { type Budget, DEFAULT_BUDGET, type Verdict } from '../games/solver.js';
import { indexes } from '../util/lists.js';
import type { Task } from '../util/task.js';
import { blindSearch } from './blind-search.js';
import { type Effort, effortWithin, randomFromView } from './chances.js';
import { SharedSearches } from './shared-searches.js';

/** How the ways in which the unseen cards may lie came out. A search that passed its budget is in neither count. */
export interface Fillings {
  readonly winnable: number;
  readonly unwinnable: number;
  /** Every way was settled. If not, these are a random sample. */
  readonly areAll: boolean;
}

/** A solution that may have unseen cards to reckon with. It is `winnable` or `unwinnable` only if every filling is. */
export interface Forecast extends Omit<Solution, 'verdict'> {
  readonly verdict: Verdict | 'depends';
  /** The moves are safe whatever the unseen cards are, but stop short of the win, since the rest depends on them. */
  readonly isPartial?: boolean;
  /** Where the verdict is `depends`. */
  readonly fillings?: Fillings;
}

/** Nine cards of different ranks have too many orders, and eight do not. */
const MOST_FILLINGS = 50_000;
/** Of the work that is left, for one search. */
const SHARE = 0.25;

/** The share of the fillings that can be won. Null if none was settled. */
export const chanceOf = ({ winnable, unwinnable }: Fillings): number | null =>
  winnable + unwinnable > 0 ? winnable / (winnable + unwinnable) : null;

/** As `solve`, for any position. */
export function* forecast(expert: Expert, position: Position, budget = DEFAULT_BUDGET): Task<Forecast> {
  const { game } = expert;
  if (game.status(position) !== 'playing' || !hasUnseen(game, position))
    return yield* solve(expert, position, budget);
  if (yield* isLostWhatever(expert, position, budget)) return { verdict: 'unwinnable', moves: [] };

  const view = game.view(position);
  const effort = effortWithin(budget);
  const count = countOrders(game, view.unseen);
  const isFew = count <= effort.shuffles;
  const tried = isFew ? yield* tryEvery(expert, position, budget) : yield* trySample(expert, view, effort);
  const depends: Forecast = { verdict: 'depends', moves: [], fillings: tried };
  if (tried.winnable > 0 && tried.unwinnable > 0) return depends;

  const blind = yield* blindSearch(expert, position);
  if (blind === 'lost') return { verdict: 'unwinnable', moves: [] };
  if (blind) return { verdict: 'winnable', moves: blind };

  const every = isFew || count > MOST_FILLINGS ? tried : yield* tryEvery(expert, position, budget);
  if (!every.areAll) return depends;
  if (every.winnable === 0) return { verdict: 'unwinnable', moves: [] };
  if (every.unwinnable > 0) return { ...depends, fillings: every };
  return { verdict: 'winnable', ...(yield* sureMoves(expert, position, budget)) };
}

function* isLostWhatever(expert: Expert, position: Position, budget: Budget): Task<boolean> {
  if (expert.isForfeit?.(position)) return true;
  return expert.isLostWhatever ? yield* expert.isLostWhatever(position, budget) : false;
}

function* trySample(expert: Expert, view: View, { shuffles, budget, workFactor }: Effort): Task<Fillings> {
  const random = randomFromView(view);
  const positions = indexes(shuffles).map(() => expert.game.sample(view, random));
  return { ...(yield* tally(new SharedSearches(expert, budget, workFactor), positions)), areAll: false };
}

function tryEvery(expert: Expert, position: Position, budget: Budget): Task<Fillings> {
  const { game } = expert;
  function* fillings(): Generator<Position> {
    for (const cards of distinctOrders(game, game.view(position).unseen))
      yield filledWith(game, position, cards);
  }
  return tally(new SharedSearches(expert, budget), fillings());
}

function* tally(searches: SharedSearches, positions: Iterable<Position>): Task<Fillings> {
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const position of positions) {
    counts[yield* searches.verdictOf(position, SHARE)]++;
    if (searches.isSpent && counts.unknown > 0) break;
    yield;
  }
  return { winnable: counts.winnable, unwinnable: counts.unwinnable, areAll: counts.unknown === 0 };
}

/** One filling's win, as far as it needs no unseen card, if every filling can still be won from there. */
function* sureMoves(
  expert: Expert,
  from: Position,
  budget: Budget,
): Task<Pick<Forecast, 'moves' | 'isPartial'>> {
  const { game } = expert;
  const line = (yield* solve(expert, filledWith(game, from, game.view(from).unseen), budget)).moves;
  const moves: Move[] = [];
  let position = from;
  for (const move of line) {
    const { kind } = game.judge(position, move);
    if (kind !== 'move' && kind !== 'miss') break;
    moves.push(move);
    position = game.apply(position, move);
  }
  if (game.status(position) === 'won') return { moves };
  const after = moves.length > 0 ? yield* tryEvery(expert, position, budget) : undefined;
  return { moves: after?.areAll && after.unwinnable === 0 ? moves : [], isPartial: true };
}
