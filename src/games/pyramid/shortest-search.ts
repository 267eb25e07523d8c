import type { Card } from '../../cards/card.js';
import * as bitSets from '../bits.js';
import { DEAD, DepthFirstSearch, type Outcome, PAUSED, WON } from '../depth-first.js';
import type { Move } from '../move.js';
import type { PyramidRules } from '../rules.js';
import type { Budget } from '../solver.js';
import type { PyramidPosition } from './game.js';
import { MoveBound } from './move-bound.js';
import { OpenStock, SPARE_OF_RANK, sparesOf } from './open-stock.js';
import { freedBy, freeIn, LONGEST_ROW, PackedPyramid, PackedRow } from './packed-pyramid.js';
import { PLACES, TOTAL } from './triangle.js';

const { bitsBelow, countBits, highestBit, lowestBit, onlyLowest, withoutLowest } = bitSets;

/**
 * Shortens a win by asking for one of a move fewer, until there is none. The map holds the most moves that are known
 * to be too few for a position, which stays true as the allowance falls, so little is searched twice.
 *
 * As in solver.ts, the waste and the stock are one row with a gap, and the stock is turned only to reach a card.
 * But here the row keeps its kings, since each costs a move.
 */
export class ShortestSearch extends DepthFirstSearch {
  private readonly pyramid: PackedPyramid;
  private readonly row = new PackedRow();
  private readonly openStock: OpenStock;
  private readonly bound: MoveBound;
  private readonly rowToClear: number;
  private found: Move[] = [];

  // The position. The first two are sets of the pyramid's places, and the next two of the row's.
  private left: number;
  private free: number;
  private waste: number;
  private stock: number;
  private redeals: number;
  private spares: number;

  /** `best` is a win from `root`. It is the shortest once the verdict is `winnable`. */
  constructor(
    private readonly rules: PyramidRules,
    private readonly root: PyramidPosition,
    public best: readonly Move[],
    budget: Budget,
  ) {
    super();
    this.reset(budget);
    this.pyramid = new PackedPyramid(rules.pairsWithCover);
    this.openStock = new OpenStock(this.pyramid);
    this.rowToClear = rules.goal === 'all-cards' ? -1 : 0;
    this.left = this.pyramid.load(root.pyramid);
    this.free = freeIn(this.left);
    this.waste = bitsBelow(root.waste.length);
    this.stock = this.row.load([...root.waste, ...root.stock]) ^ this.waste;
    this.redeals = rules.passes === 'unlimited' ? 1 : rules.passes - root.pass;
    this.spares = sparesOf(this.pyramid, this.row);
    this.bound = new MoveBound(rules, this.pyramid, this.row);
  }

  protected searchFromRoot(): Outcome {
    for (;;) {
      const outcome = this.search(this.best.length - 1);
      if (outcome !== WON) return outcome === DEAD ? WON : PAUSED;
      this.best = this.found;
    }
  }

  /** Is there a win within this many moves? It leaves the position as it found it. */
  private search(moves: number): Outcome {
    const { left, free, waste, stock } = this;
    if (moves < 0) return DEAD;
    if ((left | ((waste | stock) & this.rowToClear)) === 0) {
      this.found = [];
      return WON;
    }
    // A king must go at some time, and costs one move whenever it does.
    const kings = free & this.pyramid.placesOfRank[TOTAL];
    if (kings !== 0) return this.take(onlyLowest(kings), 0, 0, moves);

    const low = left | (this.redeals << PLACES);
    const high = waste | stock | (countBits(waste) << LONGEST_ROW);
    if (moves <= this.dead.get(low, high)) return DEAD;
    if (!this.openStock.canClear(left, free, this.spares) || moves < this.bound.toWin(left, waste, stock))
      return DEAD;
    if (this.mustPause(this.best.length - moves)) return PAUSED;

    const outcome = this.pairInPyramid(moves) || this.takeFromWaste(moves) || this.turnStock(moves);
    return outcome || this.markDead(low, high, moves);
  }

  private pairInPyramid(moves: number): Outcome {
    const { left, free, pyramid } = this;
    for (let rest = free; rest !== 0; rest = withoutLowest(rest)) {
      const place = lowestBit(rest);
      for (let mates = pyramid.matesOf(place, left, free); mates !== 0; mates = withoutLowest(mates)) {
        const outcome = this.take(
          (1 << place) | onlyLowest(mates),
          0,
          SPARE_OF_RANK[pyramid.ranks[place]],
          moves,
        );
        if (outcome !== DEAD) return outcome;
      }
    }
    return DEAD;
  }

  private takeFromWaste(moves: number): Outcome {
    return this.waste === 0 ? DEAD : this.takeFromRow(highestBit(this.waste), moves);
  }

  private takeFromStock(moves: number): Outcome {
    const { ranks } = this.row;
    const card = lowestBit(this.stock);
    const top = highestBit(this.waste);
    const outcome = this.takeFromRow(card, moves);
    if (outcome !== DEAD || top < 0 || ranks[top] + ranks[card] !== TOTAL) return outcome;
    return this.take(0, (1 << top) | (1 << card), -SPARE_OF_RANK[ranks[card]], moves);
  }

  /** Alone if it is a king, or else with each free mate in the pyramid. */
  private takeFromRow(card: number, moves: number): Outcome {
    const rank = this.row.ranks[card];
    if (rank === TOTAL) return this.take(0, 1 << card, 0, moves);
    for (
      let mates = this.free & this.pyramid.placesOfRank[TOTAL - rank];
      mates !== 0;
      mates = withoutLowest(mates)
    ) {
      const outcome = this.take(onlyLowest(mates), 1 << card, 0, moves);
      if (outcome !== DEAD) return outcome;
    }
    return DEAD;
  }

  /** Goes once round the row, trying each card as it comes into play, which is when it is cheapest. */
  private turnStock(moves: number): Outcome {
    const { waste, stock, redeals, rules } = this;
    const mostTurns = Math.min(countBits(waste | stock) + 1, moves - this.bound.toClear(this.left));
    let outcome: Outcome = DEAD;
    let turns = 0;
    for (; turns <= mostTurns; turns++) {
      // A redeal puts the cards of the waste back in the stock, so the bound often leaps.
      if (turns > 0 && this.waste === 0 && moves - turns < this.bound.toWin(this.left, 0, this.stock)) break;
      const card = onlyLowest(this.stock);
      if (!rules.stockInPlay) outcome = turns > 0 ? this.takeFromWaste(moves - turns) : DEAD;
      else if (card !== 0) outcome = this.takeFromStock(moves - turns);
      // To deal a king that is in play costs as much as to take it.
      const isKing = rules.stockInPlay && (card & this.row.placesOfRank[TOTAL]) !== 0;
      if (outcome !== DEAD || isKing || !this.turn()) break;
    }
    this.waste = waste;
    this.stock = stock;
    this.redeals = redeals;
    if (outcome === WON) {
      while (turns-- > 0) this.found.unshift(turns === countBits(stock) ? 'redeal' : 'deal');
    }
    return outcome;
  }

  /** Deals or redeals, if it may. */
  private turn(): boolean {
    if (this.stock !== 0) {
      this.waste |= onlyLowest(this.stock);
      this.stock = withoutLowest(this.stock);
      return true;
    }
    if (this.redeals === 0) return false;
    if (this.rules.passes !== 'unlimited') this.redeals--;
    this.stock = this.waste;
    this.waste = 0;
    return true;
  }

  /** Makes a move and searches on. A win's moves are written from last to first, as the search unwinds. */
  private take(ofPyramid: number, ofRow: number, sparesGained: number, moves: number): Outcome {
    const { left, free, waste, stock } = this;
    for (let rest = ofPyramid; rest !== 0; rest = withoutLowest(rest)) {
      this.left ^= onlyLowest(rest);
      this.free |= freedBy(lowestBit(rest), this.left);
    }
    this.free &= ~ofPyramid;
    this.waste &= ~ofRow;
    this.stock &= ~ofRow;
    this.spares += sparesGained;
    const outcome = this.search(moves - 1);
    this.left = left;
    this.free = free;
    this.waste = waste;
    this.stock = stock;
    this.spares -= sparesGained;
    if (outcome === WON)
      this.found.unshift([...cardsAt(this.root.pyramid, ofPyramid), ...cardsAt(this.row.cards, ofRow)]);
    return outcome;
  }
}

function cardsAt(cards: readonly (Card | null)[], places: number): Card[] {
  return cards.filter((card, place): card is Card => card !== null && ((places >> place) & 1) === 1);
}
