import { PositionMap } from './position-map.js';
import { DEFAULT_BUDGET, type Verdict } from './solver.js';
import type { StepBudget } from './step-allowance.js';

export const DEAD = 0;
export const WON = 1;
export const PAUSED = 2;
export type Outcome = typeof DEAD | typeof WON | typeof PAUSED;

const STEPS_A_POSITION = 50;

/**
 * The bookkeeping of a recursive search that can be run in slices. A pause unwinds the stack; the next
 * slice starts from the root again, and the map of dead positions leads it straight back.
 */
export abstract class DepthFirstSearch {
  protected readonly dead = new PositionMap();
  /** For a search whose positions differ in cost to add to. */
  protected extraSteps = 0;
  private budget: StepBudget = DEFAULT_BUDGET;
  private finished = 0;
  private pausedAt = 0;
  private limit = 0;

  get steps(): number {
    return STEPS_A_POSITION * this.finished + this.extraSteps;
  }

  advance(positions: number): Verdict | null {
    this.limit = Math.min(this.pausedAt + positions, this.budget.positions);
    const outcome = this.searchFromRoot();
    if (outcome !== PAUSED) return outcome === WON ? 'winnable' : 'unwinnable';
    const { positions: most, steps = Infinity } = this.budget;
    return this.pausedAt >= most || this.steps >= steps || this.isOutOfMemory() ? 'unknown' : null;
  }

  isOutOfMemory(): boolean {
    return this.dead.bytes > this.budget.bytes;
  }

  protected abstract searchFromRoot(): Outcome;

  protected reset(budget: StepBudget): void {
    this.dead.clear();
    this.budget = budget;
    this.finished = 0;
    this.extraSteps = 0;
    this.pausedAt = 0;
  }

  /** Asked on entering a new position. Those searched so far are the dead ones and the path to this one. */
  protected mustPause(depth: number): boolean {
    if (this.finished + depth < this.limit && !this.isOutOfMemory()) return false;
    this.pausedAt = this.finished + depth;
    return true;
  }

  protected markDead(low: number, high: number, value = 0): typeof DEAD {
    this.dead.set(low, high, value);
    this.finished++;
    return DEAD;
  }
}
