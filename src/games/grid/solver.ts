import { DECK_SIZE, type Deck } from '../../cards/card.js';
import { DEAD, DepthFirstSearch, type Outcome, PAUSED, WON } from '../depth-first.js';
import type { Move } from '../move.js';
import { ABSENT } from '../position-map.js';
import type { Budget, Solver } from '../solver.js';
import { type GridGame, type GridPosition, onTable } from './game.js';
import type { CardClass, Group } from './groups.js';

/** The table is 52 bits in two words. A class with n cards on the table has n bits set, from its own number up. */
const LOW_BITS = 28;
const HIGH_BITS = DECK_SIZE - LOW_BITS;

/**
 * Searches over groups of classes, since it does not matter where a card lies. A certain group is taken at once:
 * its cards can leave in no other way, and taking them early only brings the stock's cards sooner.
 */
export class GridSolver extends DepthFirstSearch implements Solver<GridPosition> {
  /** The certain ones first. */
  private readonly groups: readonly Group[];
  /** For each group, the two words that the table must include. */
  private readonly needs: Int32Array;
  private readonly certain: number;

  private readonly counts = new Uint8Array(DECK_SIZE);
  private low = 0;
  private high = 0;
  /** The table's cards, then the stock's. */
  private cards: Deck = [];
  private position: GridPosition | undefined;
  private readonly path: Group[] = [];

  constructor(private readonly game: GridGame) {
    super();
    const { all, certain } = game.groups;
    this.groups = [...certain, ...all.filter((group) => !certain.has(group))];
    this.certain = certain.size;
    this.needs = Int32Array.from(
      this.groups.flatMap((group) => {
        this.clearTable();
        for (const cardClass of group) this.put(cardClass);
        return [this.low, this.high];
      }),
    );
  }

  begin(position: GridPosition, budget: Budget): void {
    this.beginDeal([...onTable(position), ...position.stock], budget);
    this.position = position;
  }

  beginDeal(cards: Deck, budget: Budget): void {
    this.reset(budget);
    this.cards = cards;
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
    this.clearTable();
    this.path.length = 0;
    return this.refill(0, this.game.rules.places);
  }

  /** Deals to the gaps, searches on, and if that fails takes the cards back. */
  private refill(dealt: number, gaps: number): Outcome {
    const { cards } = this;
    const { classes } = this.game.groups;
    const end = Math.min(cards.length, dealt + gaps);
    for (let at = dealt; at < end; at++) this.put(classes[cards[at]]);
    const outcome = this.search(end);
    if (outcome === DEAD) for (let at = dealt; at < end; at++) this.take(classes[cards[at]]);
    return outcome;
  }

  private search(dealt: number): Outcome {
    const { groups, needs, low, high, path } = this;
    if ((low | high) === 0) return WON;
    const highKey = high | (dealt << HIGH_BITS);
    if (this.dead.get(low, highKey) !== ABSENT) return DEAD;
    if (this.mustPause(path.length)) return PAUSED;
    for (let index = 0; index < groups.length; index++) {
      if (((needs[2 * index] & ~low) | (needs[2 * index + 1] & ~high)) !== 0) continue;
      const group = groups[index];
      for (const cardClass of group) this.take(cardClass);
      path.push(group);
      const outcome = this.refill(dealt, group.length);
      if (outcome !== DEAD) return outcome;
      path.pop();
      for (const cardClass of group) this.put(cardClass);
      if (index < this.certain) break;
    }
    return this.markDead(low, highKey);
  }

  private clearTable(): void {
    this.counts.fill(0);
    this.low = 0;
    this.high = 0;
  }

  private put(cardClass: CardClass): void {
    this.flip(cardClass + this.counts[cardClass]++);
  }

  private take(cardClass: CardClass): void {
    this.flip(cardClass + --this.counts[cardClass]);
  }

  private flip(bit: number): void {
    if (bit < LOW_BITS) this.low ^= 1 << bit;
    else this.high ^= 1 << (bit - LOW_BITS);
  }
}
