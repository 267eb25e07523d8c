import type { Consolation, Expert } from '../games/expert.js';
import type { Position } from '../games/game.js';
import type { Solution } from '../games/solve.js';
import { type Budget, DEFAULT_BUDGET, type Verdict } from '../games/solver.js';
import { StepAllowance } from '../games/step-allowance.js';
import type { Task } from '../util/task.js';

/** About a second's work. */
const STEPS_AN_ANSWER = 55_000_000;

/** How many times the usual work a budget buys. A small one shortens each search, and needs no other bound. */
export const workFactorOf = ({ positions }: Budget): number =>
  Math.max(1, positions / DEFAULT_BUDGET.positions);

/** The searches behind one answer of the coach. Each takes a `share` of the work that is left for them all. */
export class SharedSearches extends StepAllowance {
  constructor(
    private readonly expert: Expert,
    private readonly budget: Budget,
    workFactor = workFactorOf(budget),
  ) {
    super(expert.createSolver(), STEPS_AN_ANSWER * workFactor);
  }

  *verdictOf(position: Position, share: number): Task<Verdict> {
    const status = this.expert.game.status(position);
    if (status !== 'playing') return status === 'won' ? 'winnable' : 'unwinnable';
    return yield* this.search(position, this.budget, share);
  }

  /** The game must not be over. */
  *solve(position: Position, share: number): Task<Solution> {
    const verdict = yield* this.search(position, this.budget, share, true);
    return { verdict, moves: verdict === 'winnable' ? this.solver.line() : [] };
  }

  /** It comes last, so it is not charged for. */
  *consolation(position: Position, share: number): Task<Consolation> {
    const { expert } = this;
    if (!expert.consolation) return { move: expert.choices(position)[0] };
    return yield* expert.consolation(position, this.share(this.budget, share));
  }
}
