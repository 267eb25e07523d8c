import type { Deck } from '../../cards/card.js';
import { DEAD, DepthFirstSearch, type Outcome, PAUSED, WON } from '../depth-first.js';
import type { Move } from '../move.js';
import { ABSENT } from '../position-map.js';
import type { Budget, Solver } from '../solver.js';
import { ClassCounts, type GroupIndex, HIGH_BITS } from './class-counts.js';
import { type GridGame, type GridPosition, onTable } from './game.js';
import type { Group } from './groups.js';
import { isTight, Leftovers, STEPS_A_GROUP_TAKEN } from './leftovers.js';

const MOST_LEFTOVERS_KNOWN = 100_000;

/**
 * Searches over groups of classes, since it does not matter where a card lies. A certain group is taken at once:
 * its cards can leave in no other way, and taking them early only brings the stock's cards sooner.
 */
export class GridSolver extends DepthFirstSearch implements Solver<GridPosition> {
  private readonly certain: number;
  private readonly table = new ClassCounts();
  private readonly leftovers: Leftovers | undefined;
  /** The table's cards, then the stock's. */
  private cards: Deck = [];
  private position: GridPosition | undefined;
  private readonly path: Group[] = [];

  constructor(
    private readonly game: GridGame,
    private readonly index: GroupIndex,
  ) {
    super();
    this.certain = game.groups.certain.size;
    this.leftovers = isTight(game) ? new Leftovers(game, index, MOST_LEFTOVERS_KNOWN) : undefined;
  }

  override get steps(): number {
    return super.steps + (this.leftovers?.steps ?? 0);
  }

  begin(position: GridPosition, budget: Budget): void {
    this.beginDeal([...onTable(position), ...position.stock], budget);
    this.position = position;
  }

  beginDeal(cards: Deck, budget: Budget): void {
    this.reset(budget);
    this.cards = cards;
    this.leftovers?.begin(cards);
  }

  line(): Move[] {
    const { game } = this;
    let position = this.position as GridPosition;
    return this.path.map((group) => {
      const [move] = game.groups.waysToMake(group, onTable(position));
      position = game.apply(position, move);
      return move;
    });
  }

  protected searchFromRoot(): Outcome {
    this.table.clear();
    this.path.length = 0;
    return this.refill(0, this.game.rules.places);
  }

  /** Deals to the gaps, searches on, and if that fails takes the cards back. */
  private refill(dealt: number, gaps: number): Outcome {
    const { cards, table } = this;
    const { classes } = this.game.groups;
    const end = Math.min(cards.length, dealt + gaps);
    for (let at = dealt; at < end; at++) table.put(classes[cards[at]]);
    const outcome = this.search(end);
    if (outcome === DEAD) for (let at = dealt; at < end; at++) table.take(classes[cards[at]]);
    return outcome;
  }

  private search(dealt: number): Outcome {
    const { index, table, leftovers, path } = this;
    const { groups } = index;
    const { low, high } = table;
    if ((low | high) === 0) return WON;
    const highKey = high | (dealt << HIGH_BITS);
    // Where every group is certain there is one path, and no position is met twice.
    const forks = this.certain < groups.length;
    if (forks && this.dead.get(low, highKey) !== ABSENT) return DEAD;
    if (leftovers && !leftovers.canAllLeave()) return DEAD;
    if (this.mustPause(path.length)) return PAUSED;
    let steps = 0;
    for (let at = 0; at < groups.length; steps++) {
      const next = index.skip(at, low, high);
      if (next > at) {
        at = next;
        continue;
      }
      const group = groups[at];
      steps += STEPS_A_GROUP_TAKEN;
      for (const cardClass of group) table.take(cardClass);
      path.push(group);
      leftovers?.take(group);
      const outcome = this.refill(dealt, group.length);
      leftovers?.putBack(group);
      if (outcome !== DEAD) return outcome;
      path.pop();
      for (const cardClass of group) table.put(cardClass);
      if (at++ < this.certain) break;
    }
    this.extraSteps += steps;
    return forks ? this.markDead(low, highKey) : DEAD;
  }
}
