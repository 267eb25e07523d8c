import FlatQueue from 'flatqueue';
import { DEFAULT_BUDGET, type Verdict } from '../solver.js';
import type { StepBudget } from '../step-allowance.js';
import type { Decisions, PackedTrios, Stop } from './packed-trios.js';
import { NO_NODE, NODE_BYTES, SearchTree } from './search-tree.js';
import { type SumBound, sumBound } from './sum-bound.js';

export interface SearchPlan {
  /**
   * `any-win` goes where least is left to clear. So does `steady-win`, whose search from a later point of its
   * line finds the rest of that line. The others go by fewest moves. Following any but the first always ends.
   */
  readonly goal: 'any-win' | 'steady-win' | 'nearest-win' | 'nearest-ending';
  readonly decisions: Decisions;
  /** With misses allowed: the move at which play without one would end as endless. */
  readonly endlessAt: number;
}

/** A node's cost counts misses first, then the moves before the first miss, then all moves. */
const MISS_COST = 2 ** 44;
const FIRST_MISS_COST = 2 ** 22;
/** A cleared pile brings a win about as much nearer as this many cards taken. */
const PILE_WEIGHT = 12;
/** The same for a pile or a clash, in the long searches that misses allow. */
const STEADY_WEIGHT = 5;
/** A position hardly ever comes back this early, and searching one twice costs only time. */
const POSITIONS_BEFORE_REMEMBERING = 200;
const LONGEST_QUEUE_KEPT = 4096;
/** Under some rules a forced run is hundreds of moves long, so the moves are counted too. */
const STEPS = { position: 160, move: 2 };

/** Searches the few positions with something to decide. The forced runs between them are only played through. */
export class DecisionSearch {
  /** Positions searched since `begin`. */
  searched = 0;
  steps = 0;

  private readonly tree: SearchTree;
  private readonly mayWin: SumBound | null;
  private queue = new FlatQueue<number>();
  private plan: SearchPlan = { goal: 'any-win', decisions: 'none', endlessAt: Infinity };
  private budget: StepBudget = DEFAULT_BUDGET;
  private found = NO_NODE;

  constructor(private readonly packed: PackedTrios) {
    this.tree = new SearchTree(packed);
    this.mayWin = sumBound(packed.rules.totals);
  }

  /** Starts from the position that `packed` holds. */
  begin(plan: SearchPlan, budget: StepBudget): void {
    const { packed } = this;
    if (this.searched > LONGEST_QUEUE_KEPT) this.queue = new FlatQueue();
    this.plan = plan;
    this.budget = budget;
    this.searched = 0;
    this.steps = 0;
    this.queue.clear();
    this.tree.clear();
    packed.moves = 0;
    this.add(NO_NODE, 0, 0, packed.run(plan.decisions));
  }

  advance(positions: number): Verdict | null {
    const { packed, plan, tree } = this;
    const { positions: most, steps = Infinity } = this.budget;
    for (const sliceEnd = this.searched + positions; this.searched < sliceEnd; ) {
      const node = this.queue.pop();
      if (node === undefined) return 'unwinnable';
      if (tree.isGoal(node)) {
        this.found = node;
        return 'winnable';
      }
      if (this.searched >= most || this.steps >= steps || this.isOutOfMemory()) return 'unknown';
      if (!this.isNew(node)) continue;
      tree.load(node);
      const cost = tree.cost(node);
      const trios = packed.openCount;
      const options = plan.decisions === 'trios' && packed.canPass ? trios + 1 : trios;
      for (let decision = 0; decision < options; decision++) {
        if (decision > 0) tree.load(node);
        packed.moves = 0;
        this.add(
          node,
          decision,
          decision < trios ? cost : withMiss(cost),
          packed.run(plan.decisions, decision),
        );
      }
    }
    return null;
  }

  isOutOfMemory(): boolean {
    return this.tree.size * NODE_BYTES > this.budget.bytes;
  }

  /** What to decide at each stop on the way to the goal. */
  decisions(): number[] {
    return this.tree.decisionsTo(this.found);
  }

  private add(parent: number, decision: number, costBefore: number, stop: Stop): void {
    const { packed, plan } = this;
    this.searched++;
    this.steps += STEPS.position + STEPS.move * packed.moves;
    const isGoal = stop === 'won' || (stop !== 'decision' && plan.goal === 'nearest-ending');
    if (!isGoal && stop !== 'decision') return;
    if (!isGoal && plan.goal !== 'nearest-ending' && this.mayWin && !this.mayWin(packed.hand)) return;
    // Brent's method overshoots a loop, so the moves of an endless run are no measure of it.
    const cost = costBefore + (stop === 'endless' ? 0 : packed.moves);
    if (cost < MISS_COST && cost >= plan.endlessAt) return;
    const node = this.tree.add(parent, decision, cost, isGoal);
    this.queue.push(node, this.priority(node, cost));
  }

  private priority(node: number, cost: number): number {
    const { packed } = this;
    switch (this.plan.goal) {
      case 'any-win':
        return packed.cardsOnTable + PILE_WEIGHT * packed.pilesLeft;
      case 'steady-win':
        // With no ties, this finds the line whose worst position is least bad, and so on between such
        // positions. That line does not depend on where along it the search began.
        return (
          packed.cardsOnTable +
          STEADY_WEIGHT * (packed.pilesLeft + packed.clashes) +
          this.tree.hash(node) / 2 ** 32
        );
      default:
        return cost;
    }
  }

  private isNew(node: number): boolean {
    const { goal, endlessAt } = this.plan;
    if (this.searched < POSITIONS_BEFORE_REMEMBERING && goal !== 'steady-win') return true;
    // On the way into a loop, a position has less ahead of it than the same one reached after a miss.
    if (endlessAt < Infinity && this.tree.cost(node) < MISS_COST) return true;
    return this.tree.markExpanded(node);
  }
}

function withMiss(cost: number): number {
  return cost + MISS_COST + (cost < MISS_COST ? cost * FIRST_MISS_COST : 0);
}
