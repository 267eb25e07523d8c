import { type Card, rankOf } from '../../cards/card.js';
import { DEAD, DepthFirstSearch, type Outcome, PAUSED, WON } from '../depth-first.js';
import type { Move } from '../move.js';
import { ABSENT } from '../position-map.js';
import type { Budget, Solver } from '../solver.js';
import type { ColumnPosition } from './game.js';
import { LooseCards } from './loose-cards.js';
import type { Pairing } from './pairs.js';

const STEPS_A_PAIR_TAKEN = 12;

/** Finds the line that removes the most cards, under any pairing. Its `line` is the best found so far. */
export class LongestLineSearch extends DepthFirstSearch implements Solver<ColumnPosition> {
  private readonly mateBits: readonly number[];
  /** Only where nothing short of a win will do. */
  private readonly loose: LooseCards | undefined;
  private columns: ColumnPosition = [];
  private heights: number[] = [];
  /** The rank of each column's free card; 0 for an empty column. */
  private tops: number[] = [];
  private readonly path = new Uint8Array(52);
  private best: Move[] = [];
  private goal = 0;

  /** The search stops at a line that leaves no more than `pairsToLeave` pairs. */
  constructor(
    pairing: Pairing,
    private readonly pairsToLeave = 0,
  ) {
    super();
    this.mateBits = pairing.mateBits;
    this.loose = pairsToLeave === 0 && !pairing.isSimple ? new LooseCards(pairing) : undefined;
  }

  override get steps(): number {
    return super.steps + (this.loose?.steps ?? 0);
  }

  begin(position: ColumnPosition, budget: Budget): void {
    this.reset(budget);
    this.columns = position;
    this.heights = position.map((column) => column.length);
    this.tops = position.map((column) => (column.length > 0 ? rankOf(column[column.length - 1]) : 0));
    const cards = position.flat();
    this.goal = cards.length / 2 - this.pairsToLeave;
    this.loose?.begin(cards);
    this.best = [];
  }

  line(): Move[] {
    return this.best;
  }

  protected searchFromRoot(): Outcome {
    return this.search(0, 0, 0);
  }

  /** `low` and `high` have a bit for each card removed. */
  private search(low: number, high: number, depth: number): Outcome {
    const { tops, path } = this;
    if (depth > this.best.length) {
      this.best = Array.from({ length: depth }, (_, move) => [path[2 * move], path[2 * move + 1]]);
    }
    if (depth >= this.goal) return WON;
    if (this.dead.get(low, high) !== ABSENT) return DEAD;
    if (this.loose && !this.loose.canPairOff()) return DEAD;
    if (this.mustPause(depth)) return PAUSED;
    this.extraSteps += (tops.length * tops.length) >> 3;
    for (let first = 0; first < tops.length; first++) {
      const mates = this.mateBits[tops[first]];
      for (let second = first + 1; second < tops.length; second++) {
        if (!((mates >> tops[second]) & 1) || this.canWait(first, second) || this.canWait(second, first))
          continue;
        this.extraSteps += STEPS_A_PAIR_TAKEN;
        const a = this.lift(first);
        const b = this.lift(second);
        path[2 * depth] = a;
        path[2 * depth + 1] = b;
        const outcome = this.search(low | lowBit(a) | lowBit(b), high | highBit(a) | highBit(b), depth + 1);
        this.putBack(first, a);
        this.putBack(second, b);
        if (outcome !== DEAD) return outcome;
      }
    }
    return this.markDead(low, high);
  }

  /** A card that covers nothing can wait while a twin is free: using the twin leaves at least as much open. */
  private canWait(column: number, partner: number): boolean {
    const { tops, heights } = this;
    if (heights[column] > 1) return false;
    this.extraSteps += 3;
    for (let twin = 0; twin < tops.length; twin++) {
      if (tops[twin] === tops[column] && twin !== partner && (heights[twin] > 1 || twin < column))
        return true;
    }
    return false;
  }

  private lift(column: number): Card {
    const cards = this.columns[column];
    this.loose?.add(this.tops[column], -1);
    const height = --this.heights[column];
    this.tops[column] = height > 0 ? rankOf(cards[height - 1]) : 0;
    return cards[height];
  }

  private putBack(column: number, card: Card): void {
    this.heights[column]++;
    this.tops[column] = rankOf(card);
    this.loose?.add(rankOf(card), 1);
  }
}

const lowBit = (card: Card): number => (card < 26 ? 1 << card : 0);
const highBit = (card: Card): number => (card < 26 ? 0 : 1 << (card - 26));
