import type { Task } from '../util/task.js';
import type { Position } from './game.js';
import { POSITIONS_PER_SLICE } from './solve.js';
import type { Budget, Solver, Verdict } from './solver.js';

/*
 * Positions are a poor measure of work: one may cost a hundred times as much as another. So searches also count
 * steps, weighted to take about the same time under any rules. `npm run bench -- --only house-hints` checks that.
 */

export interface StepBudget extends Budget {
  readonly steps?: number;
}

/** A solver that counts its steps since `begin`, and stops soon after those of its budget. */
interface Counting {
  readonly steps: number;
}

const countsSteps = (solver: object): solver is Counting => 'steps' in solver;

/** A solver that does not count is charged this for each position that it is offered. */
const STEPS_A_DEAR_POSITION = 160;
const SMALLEST_SLICE = 50;
const STEPS_TO_BEGIN = 1000;

/** One bound on the work of many searches. It counts steps, not time, so that what they find repeats exactly. */
export class StepAllowance<P extends Position = Position> {
  private left: number;

  constructor(
    protected readonly solver: Solver<P>,
    private readonly steps: number,
  ) {
    this.left = steps;
  }

  get isHalfSpent(): boolean {
    return this.left < this.steps / 2;
  }

  get isSpent(): boolean {
    return this.left <= 0;
  }

  /** The budget, cut down to a share of the steps that are left. */
  share(budget: Budget, share: number): Required<StepBudget> {
    const steps = Math.max(0, this.left * share);
    const positions = countsSteps(this.solver) ? Infinity : Math.ceil(steps / STEPS_A_DEAR_POSITION);
    return { ...budget, steps, positions: Math.min(budget.positions, positions) };
  }

  /** Searches with a share of what is left. The game must not be over. */
  *search(position: P, budget: Budget, share = 1, withLine = false): Task<Verdict> {
    const { solver } = this;
    if (this.isSpent) return 'unknown';
    const limits = this.share(budget, share);
    const before = this.left - STEPS_TO_BEGIN;
    solver.begin(position, limits, withLine);
    for (let offered = 0; ; ) {
      // Short slices keep a small share from being overrun, and a quick search from being overcharged.
      const wanted = countsSteps(solver) ? limits.steps / STEPS_A_DEAR_POSITION : offered / 4;
      const slice = Math.min(POSITIONS_PER_SLICE, Math.max(SMALLEST_SLICE, Math.floor(wanted)));
      const verdict = solver.advance(slice);
      offered += slice;
      this.left = before - (countsSteps(solver) ? solver.steps : offered * STEPS_A_DEAR_POSITION);
      if (verdict) return verdict;
      if (this.isSpent) return 'unknown';
      yield;
    }
  }
}
