import { type Card, DECK_SIZE, type Deck, rankOf } from '../../cards/card.js';
import { indexes } from '../../util/lists.js';
import { PAUSED, WON } from '../depth-first.js';
import type { Move } from '../move.js';
import type { Budget, Solver, Verdict } from '../solver.js';
import type { StepBudget } from '../step-allowance.js';
import type { ColumnGame, ColumnPosition } from './game.js';
import { EDGES_BETWEEN, viableEdges, wholeMatchings } from './matchings.js';
import { MOST_KINDS, PairingSearch, RIGHT } from './pairing-search.js';
import type { Pairing } from './pairs.js';

const POSITIONS_PER_TURN = 40;
const STEPS_A_POSITION = 3;
const SAME_NUMBER = 0x000f;

/**
 * A win played backwards is a win of the same columns turned upside down, and what is buried deep one way
 * is on the surface the other. So two searches take turns, and the first to finish decides.
 */
export class ColumnSolver implements Solver<ColumnPosition> {
  static suits(pairing: Pairing): boolean {
    return pairing.isSimple && pairing.kinds.length <= MOST_KINDS;
  }

  private readonly viable = viableEdges();
  private readonly searches: readonly [PairingSearch, PairingSearch];
  private readonly firstSlotOfRank = new Uint8Array(14);
  private readonly selfPaired: number = 0;
  private readonly dealOrder: Uint8Array;

  /** The table's cards column after column, and where each column ends. */
  private readonly cards = new Uint8Array(DECK_SIZE);
  private ends = new Uint8Array(0);
  private readonly slots = new Uint8Array(DECK_SIZE);
  private readonly nextSlotOfRank = new Uint8Array(14);
  private readonly kindEdges: Int32Array;
  private readonly edges = new Int32Array(4);

  private turns = 0;
  private mostPositions = 0;
  private positionsLeft = 0;

  constructor(private readonly game: ColumnGame) {
    for (const [kind, [first, second]] of game.pairing.kinds.entries()) {
      this.firstSlotOfRank[second] = RIGHT + 4 * kind;
      this.firstSlotOfRank[first] = 4 * kind;
      if (first === second) this.selfPaired |= 15 << (4 * kind);
    }
    this.searches = [new PairingSearch(this.selfPaired), new PairingSearch(this.selfPaired)];
    this.dealOrder = Uint8Array.from(game.places.flat());
    this.kindEdges = new Int32Array(game.pairing.kinds.length);
  }

  get steps(): number {
    return STEPS_A_POSITION * (this.mostPositions - this.positionsLeft);
  }

  begin(position: ColumnPosition, budget: Budget): void {
    // `flat` would cost more than most searches do.
    let at = 0;
    for (const column of position) for (const card of column) this.cards[at++] = card;
    this.start(position, budget);
  }

  beginDeal(deck: Deck, budget: Budget): void {
    for (let at = 0; at < DECK_SIZE; at++) this.cards[at] = deck[this.dealOrder[at]];
    this.start(this.game.places, budget);
  }

  advance(positions: number): Verdict | null {
    if (this.kindEdges.includes(0)) return 'unwinnable';
    for (let searched = 0; searched < positions; this.turns++) {
      if (this.positionsLeft <= 0) return 'unknown';
      const search = this.searches[this.turns & 1];
      if (this.turns < 2) search.begin(this.slots, this.ends, this.edges, this.turns === 1);
      const outcome = search.run(Math.min(POSITIONS_PER_TURN, this.positionsLeft));
      searched += search.searched;
      this.positionsLeft -= search.searched;
      if (this.positionsLeft < 0) return 'unknown';
      if (outcome !== PAUSED) return outcome === WON ? 'winnable' : 'unwinnable';
    }
    return null;
  }

  line(): Move[] {
    const { path, pathLength } = this.searches[this.turns & 1];
    const cardIn = (slot: number): Card =>
      this.cards[this.slots.indexOf((this.selfPaired >>> (slot & 31)) & 1 ? slot & 31 : slot)];
    const moves = indexes(pathLength / 2).map((move) => [cardIn(path[2 * move]), cardIn(path[2 * move + 1])]);
    return this.turns & 1 ? moves.reverse() : moves;
  }

  /** Gives each card its slot, and works out which could pair. Only the columns' lengths are read. */
  private start(columns: ColumnPosition, { positions, steps = Infinity }: StepBudget): void {
    if (this.ends.length !== columns.length) this.ends = new Uint8Array(columns.length);
    const { cards, slots, ends, nextSlotOfRank, kindEdges, edges, selfPaired } = this;
    nextSlotOfRank.set(this.firstSlotOfRank);
    kindEdges.fill(0);
    let at = 0;
    let allLeft = 0;
    for (let column = 0; column < ends.length; column++) {
      let left = 0;
      let right = 0;
      for (let row = columns[column].length; row > 0; row--, at++) {
        const slot = nextSlotOfRank[rankOf(cards[at])]++;
        slots[at] = slot;
        left |= (1 - (slot >> 5)) << (slot & 31);
        right |= (slot >> 5) << (slot & 31);
      }
      ends[column] = at;
      allLeft |= left;
      right |= left & selfPaired;
      // Two cards in one column are never free together.
      for (let kind = 0; kind < kindEdges.length; kind++) {
        kindEdges[kind] |= EDGES_BETWEEN[16 * ((left >>> (4 * kind)) & 15) + ((right >>> (4 * kind)) & 15)];
      }
    }
    edges.fill(0);
    for (let kind = 0; kind < kindEdges.length; kind++) {
      const shift = 4 * kind;
      const present = (allLeft >>> shift) & 15;
      // Cards that have gone pair among themselves.
      const possible = EDGES_BETWEEN[17 * present] | EDGES_BETWEEN[17 * (15 - present)];
      const barred =
        (selfPaired >>> shift) & 1 ? wholeMatchings(kindEdges[kind]) | SAME_NUMBER : kindEdges[kind];
      kindEdges[kind] = this.viable[possible & ~barred];
      for (let d = 0; d < 4; d++) edges[d] |= ((kindEdges[kind] >> (4 * d)) & 15) << shift;
    }
    this.turns = 0;
    this.mostPositions = Math.min(positions, Math.ceil(steps / STEPS_A_POSITION), Number.MAX_SAFE_INTEGER);
    this.positionsLeft = this.mostPositions;
  }
}
