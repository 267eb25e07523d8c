import type { Task } from '../util/task.js';
import type { Expert } from './expert.js';
import type { Position } from './game.js';
import type { Move } from './move.js';
import { type Budget, DEFAULT_BUDGET, type Limit, limitHit, type Solver, type Verdict } from './solver.js';

export interface Solution {
  readonly verdict: Verdict;
  /** Empty unless the verdict is `winnable`. */
  readonly moves: readonly Move[];
  /** What stopped the search, if the verdict is `unknown`. */
  readonly limit?: Limit;
}

export const POSITIONS_PER_SLICE = 5000;

const idleSolvers = new WeakMap<Expert, Solver>();

export function solve(expert: Expert, position: Position, budget = DEFAULT_BUDGET): Task<Solution> {
  return search(expert, position, budget, true);
}

export function* verdictOf(expert: Expert, position: Position, budget = DEFAULT_BUDGET): Task<Verdict> {
  return (yield* search(expert, position, budget, false)).verdict;
}

function* search(expert: Expert, position: Position, budget: Budget, withLine: boolean): Task<Solution> {
  const status = expert.game.status(position);
  if (status !== 'playing') return { verdict: status === 'won' ? 'winnable' : 'unwinnable', moves: [] };
  // A paused task keeps its solver, so tasks may take turns.
  const solver = idleSolvers.get(expert) ?? expert.createSolver();
  idleSolvers.delete(expert);
  solver.begin(position, budget, withLine);
  const verdict = yield* inSlices(solver);
  const moves = withLine && verdict === 'winnable' ? solver.line() : [];
  idleSolvers.set(expert, solver);
  return verdict === 'unknown' ? { verdict, moves, limit: limitHit(solver) } : { verdict, moves };
}

export function* inSlices(solver: Pick<Solver, 'advance'>): Task<Verdict> {
  for (;;) {
    const verdict = solver.advance(POSITIONS_PER_SLICE);
    if (verdict) return verdict;
    yield;
  }
}
