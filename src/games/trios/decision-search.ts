import FlatQueue from 'flatqueue';
import type { Budget, Verdict } from '../solver.js';
import { BLOCK_BYTES, type Decisions, type PackedTrios, type Stop } from './packed-trios.js';

export interface SearchPlan {
  /** `any-win` goes where least is left to clear. The others go by fewest moves, so following them always ends. */
  readonly goal: 'any-win' | 'nearest-win' | 'nearest-ending';
  readonly decisions: Decisions;
  /** With misses allowed: the move at which play without one would end as endless. */
  readonly endlessAt: number;
}

interface Node {
  readonly parent: Node | null;
  readonly decision: number;
  /** Its packed position; null at the goal. */
  readonly block: Uint8Array | null;
  readonly cost: number;
  /** An expanded node with the same hash. */
  twin: Node | undefined;
}

/** A node's cost counts misses first, then the moves before the first miss, then all moves. */
const MISS_COST = 2 ** 44;
const FIRST_MISS_COST = 2 ** 22;
const NODE_BYTES = BLOCK_BYTES + 400;
/** A cleared pile brings a win about as much nearer as this many cards taken. */
const PILE_WEIGHT = 12;
/** A position hardly ever comes back this early, and searching one twice costs only time. */
const POSITIONS_BEFORE_REMEMBERING = 200;
const BLOCKS_KEPT = 4096;

/** Searches the few positions with something to decide. The forced runs between them are only played through. */
export class DecisionSearch {
  /** Positions searched since `begin`. */
  searched = 0;

  private readonly queue = new FlatQueue<Node>();
  private readonly expanded = new Map<number, Node>();
  /** Reused from search to search. */
  private readonly blocks: Uint8Array[] = [];
  private plan: SearchPlan = { goal: 'any-win', decisions: 'none', endlessAt: Infinity };
  private limit = 0;
  private room = 0;
  private found: Node | null = null;

  constructor(private readonly packed: PackedTrios) {}

  /** Starts from the position that `packed` holds. */
  begin(plan: SearchPlan, budget: Budget): void {
    const { packed } = this;
    this.plan = plan;
    this.room = Math.floor(budget.bytes / NODE_BYTES);
    this.limit = Math.min(budget.positions, this.room);
    this.searched = 0;
    this.queue.clear();
    if (this.expanded.size > 0) this.expanded.clear();
    if (this.blocks.length > BLOCKS_KEPT) this.blocks.length = BLOCKS_KEPT;
    packed.moves = 0;
    this.add(null, 0, 0, packed.run(plan.decisions));
  }

  advance(positions: number): Verdict | null {
    const { packed, plan } = this;
    for (const sliceEnd = this.searched + positions; this.searched < sliceEnd; ) {
      const node = this.queue.pop();
      if (!node) return 'unwinnable';
      if (node.block === null) {
        this.found = node;
        return 'winnable';
      }
      if (this.searched >= this.limit) return 'unknown';
      packed.load(node.block);
      if (!this.isNew(node)) continue;
      const trios = packed.openCount;
      const options = plan.decisions === 'trios' && packed.canPass ? trios + 1 : trios;
      for (let decision = 0; decision < options; decision++) {
        if (decision > 0) packed.load(node.block);
        packed.moves = 0;
        const cost = decision < trios ? node.cost : withMiss(node.cost);
        this.add(node, decision, cost, packed.run(plan.decisions, decision));
      }
    }
    return null;
  }

  isOutOfMemory(): boolean {
    return this.searched >= this.room;
  }

  /** What to decide at each stop on the way to the goal. */
  decisions(): number[] {
    const decisions: number[] = [];
    for (let node = this.found; node?.parent; node = node.parent) decisions.push(node.decision);
    return decisions.reverse();
  }

  private add(parent: Node | null, decision: number, costBefore: number, stop: Stop): void {
    const { packed, plan } = this;
    const place = this.searched++;
    const isGoal = stop === 'won' || (stop !== 'decision' && plan.goal === 'nearest-ending');
    if (!isGoal && stop !== 'decision') return;
    // Brent's method overshoots a loop, so the moves of an endless run are no measure of it.
    const cost = costBefore + (stop === 'endless' ? 0 : packed.moves);
    if (cost < MISS_COST && cost >= plan.endlessAt) return;
    const node = { parent, decision, block: isGoal ? null : this.saveBlock(place), cost, twin: undefined };
    this.queue.push(
      node,
      plan.goal === 'any-win' ? packed.cardsOnTable + PILE_WEIGHT * packed.pilesLeft : cost,
    );
  }

  private saveBlock(place: number): Uint8Array {
    const { blocks } = this;
    while (blocks.length <= place) blocks.push(new Uint8Array(BLOCK_BYTES));
    this.packed.save(blocks[place]);
    return blocks[place];
  }

  private isNew(node: Node): boolean {
    if (this.searched < POSITIONS_BEFORE_REMEMBERING) return true;
    // On the way into a loop, a position has less ahead of it than the same one reached after a miss.
    if (node.cost < MISS_COST && this.plan.endlessAt < Infinity) return true;
    const hash = this.packed.hash();
    node.twin = this.expanded.get(hash);
    for (let twin = node.twin; twin; twin = twin.twin)
      if (twin.block && this.packed.equals(twin.block)) return false;
    this.expanded.set(hash, node);
    return true;
  }
}

function withMiss(cost: number): number {
  return cost + MISS_COST + (cost < MISS_COST ? cost * FIRST_MISS_COST : 0);
}
