import { type Card, type Deck, rankOf } from '../../cards/card.js';
import * as bitSets from '../bits.js';
import { DEAD, DepthFirstSearch, type Outcome, PAUSED, WON } from '../depth-first.js';
import { cardsOf, type Move, sameMove } from '../move.js';
import { ABSENT } from '../position-map.js';
import type { Budget, Solver, Verdict } from '../solver.js';
import { BackwardSearch } from './backward-search.js';
import type { PyramidGame, PyramidPosition } from './game.js';
import { OpenStock, SPARE_OF_RANK, sparesOf, surplusIn } from './open-stock.js';
import { freedBy, freeIn, PackedPyramid, PackedRow } from './packed-pyramid.js';
import { PLACES, TOTAL } from './triangle.js';

const { bitsAbove, bitsBelow, countBits, highestBit, lowestBit, throughLowest, withoutLowest } = bitSets;

/** A time is this for each pass gone by, plus the number of the stock's top card. */
const PASS = 32;
const MOST_PAIRS = 24;

const isNoKing = (card: Card): boolean => rankOf(card) !== TOTAL;

const startOfPass = (time: number): number => time & -PASS;

/**
 * Searches over the pairs taken. The waste and the stock are one row of cards with a moving gap, so dealing is
 * no move of its own: each pair is taken at the earliest time that it is open. Earlier is never worse, since
 * one can always deal on, so a position that is dead at one time is dead at every later one.
 *
 * Kings are taken on sight, which can only help. Those of the stock are simply left out of the row.
 *
 * Where the backward search applies, it goes first. This one then runs only to find a win's moves.
 */
export class PyramidSolver extends DepthFirstSearch implements Solver<PyramidPosition> {
  private readonly pyramid: PackedPyramid;
  private readonly openStock: OpenStock;
  private readonly row = new PackedRow();
  private readonly backward: BackwardSearch;
  /** The pairs taken, as places of the pyramid, with the row's numbered after them. */
  private readonly path = new Uint8Array(2 * MOST_PAIRS);
  private pairsTaken = 0;

  private readonly lastPass: number;
  /** With unlimited passes, time does not count. */
  private readonly passLength: number;
  private readonly rowToClear: number;
  /** Every card of the row must go, and only with one of the pyramid's. */
  private readonly allowsNoSurplus: boolean;

  private position: PyramidPosition | undefined;
  private root = { left: 0, row: 0, time: 0, spares: 0 };
  private goesBackward = false;
  private beganBackward = false;
  private withLine = false;

  constructor(private readonly game: PyramidGame) {
    super();
    const { passes, goal, stockInPlay, pairsWithCover } = game.rules;
    this.pyramid = new PackedPyramid(pairsWithCover);
    this.openStock = new OpenStock(this.pyramid);
    this.backward = new BackwardSearch(game.rules, this.pyramid, this.row);
    this.lastPass = PASS * (passes === 'unlimited' ? 1 : passes - 1);
    this.passLength = passes === 'unlimited' ? 0 : PASS;
    this.rowToClear = goal === 'all-cards' ? -1 : 0;
    this.allowsNoSurplus = goal === 'all-cards' && !stockInPlay;
  }

  begin(position: PyramidPosition, budget: Budget, withLine: boolean): void {
    const { goal, passes } = this.game.rules;
    this.reset(budget);
    this.openStock.reset();
    this.position = position;
    this.withLine = withLine;
    const waste = position.waste.filter(isNoKing);
    const left = this.pyramid.load(position.pyramid);
    const row = this.row.load(waste.concat(position.stock.filter(isNoKing)));
    const time = this.passLength * (position.pass - 1) + waste.length;
    this.root = { left, row, time, spares: sparesOf(this.pyramid, this.row) };
    this.goesBackward = goal === 'all-cards' && position.pass === passes;
    this.beganBackward = this.goesBackward;
    if (this.goesBackward) this.backward.begin(left, row, bitsBelow(waste.length), budget);
  }

  beginDeal(deck: Deck, budget: Budget): void {
    this.begin(this.game.start(deck), budget, false);
  }

  override get steps(): number {
    return super.steps + (this.beganBackward ? this.backward.steps : 0);
  }

  override advance(positions: number): Verdict | null {
    if (!this.goesBackward) return super.advance(positions);
    const verdict = this.backward.advance(positions);
    if (verdict !== 'winnable' || !this.withLine) return verdict;
    this.goesBackward = false;
    return null;
  }

  override isOutOfMemory(): boolean {
    return this.goesBackward ? this.backward.isOutOfMemory() : super.isOutOfMemory();
  }

  /** Puts back the kings and the deals, by the readable rules. */
  line(): Move[] {
    const { game, path } = this;
    const root = this.position as PyramidPosition;
    const cards = [...root.pyramid, ...this.row.cards] as Card[];
    const line: Move[] = [];
    let taken = 0;
    for (let position = root; game.status(position) === 'playing'; ) {
      const pair = taken < this.pairsTaken ? [cards[path[2 * taken]], cards[path[2 * taken + 1]]] : [];
      const moves = game.moves(position);
      const move =
        moves.find((each) => cardsOf(each).length === 1 || sameMove(each, pair)) ?? moves[moves.length - 1];
      if (cardsOf(move).length === 2) taken++;
      line.push(move);
      position = game.apply(position, move);
    }
    return line;
  }

  protected searchFromRoot(): Outcome {
    const { left, row, time, spares } = this.root;
    return this.search(left, freeIn(left), row, time, spares, 0);
  }

  /** `left` and `free` are sets of the pyramid's places, and `row` of the row's. For `spares`, see open-stock.ts. */
  private search(
    left: number,
    free: number,
    row: number,
    time: number,
    spares: number,
    depth: number,
  ): Outcome {
    const king = lowestBit(free & this.pyramid.placesOfRank[TOTAL]);
    if (king >= 0) {
      return this.search(
        left ^ (1 << king),
        (free ^ (1 << king)) | freedBy(king, left),
        row,
        time,
        spares,
        depth,
      );
    }
    this.pairsTaken = depth;
    if ((left | (row & this.rowToClear)) === 0) return WON;
    if (this.allowsNoSurplus && surplusIn(spares) !== 0) return DEAD;
    // The main cut. There is a worked example in open-stock.ts.
    if (!this.openStock.canClear(left, free, spares)) return DEAD;

    // Moving the gap back over cards that have gone changes nothing, and makes equal times compare equal.
    const pass = startOfPass(time);
    const gap = highestBit(row & bitsBelow(time - pass)) + 1;
    const age = this.passLength === 0 ? 0 : pass + gap;
    const deadFrom = this.dead.get(left, row);
    if (deadFrom !== ABSENT && deadFrom <= age) return DEAD;
    if (this.mustPause(depth)) return PAUSED;

    const outcome =
      this.pairInPyramid(left, free, row, pass + gap, spares, depth) ||
      this.pairFromRow(left, free, row, pass + gap, spares, depth);
    return outcome || this.markDead(left, row, age);
  }

  private pairInPyramid(
    left: number,
    free: number,
    row: number,
    time: number,
    spares: number,
    depth: number,
  ): Outcome {
    const { pyramid, path } = this;
    for (let rest = free; rest !== 0; rest = withoutLowest(rest)) {
      const place = lowestBit(rest);
      for (let mates = pyramid.matesOf(place, left, free); mates !== 0; mates = withoutLowest(mates)) {
        const mate = lowestBit(mates);
        const pair = (1 << place) | (1 << mate);
        const freeAfter = (free | freedBy(place, left) | freedBy(mate, left ^ pair)) & ~pair;
        const sparesAfter = spares + SPARE_OF_RANK[pyramid.ranks[place]];
        path[2 * depth] = place;
        path[2 * depth + 1] = mate;
        const outcome = this.search(left ^ pair, freeAfter, row, time, sparesAfter, depth + 1);
        if (outcome !== DEAD) return outcome;
      }
    }
    return DEAD;
  }

  /**
   * The row's cards that may still be dealt to, when all must go and the pass is the last. Two cards of the waste
   * can no longer pair with each other, so it must never hold more than half of those left of a kind.
   */
  private reachInLastPass(left: number, row: number): number {
    const rowOfRank = this.row.placesOfRank;
    const { placesOfRank } = this.pyramid;
    let reach = row;
    for (let rank = 1; rank < TOTAL - rank; rank++) {
      const pairs = countBits(left & placesOfRank[rank]) + countBits(row & rowOfRank[rank]);
      let excess = row & (rowOfRank[rank] | rowOfRank[TOTAL - rank]);
      for (let kept = 0; kept < pairs; kept++) excess = withoutLowest(excess);
      reach &= throughLowest(excess);
    }
    return reach;
  }

  /** Tries the nearest cards first. So a deal never changes which pair is aimed at, and hints cannot circle. */
  private pairFromRow(
    left: number,
    free: number,
    row: number,
    time: number,
    spares: number,
    depth: number,
  ): Outcome {
    const { path } = this;
    const rowRanks = this.row.ranks;
    const { placesOfRank } = this.pyramid;
    const pass = startOfPass(time);
    const gap = time - pass;
    const buried = gap === 0 ? 0 : row & bitsBelow(gap - 1);
    for (let lap = 0, cards = row ^ buried; lap < 2; lap++, cards = pass < this.lastPass ? buried : 0) {
      const lapStart = pass + lap * this.passLength;
      if (lapStart === this.lastPass && this.rowToClear !== 0) cards &= this.reachInLastPass(left, row);
      for (; cards !== 0; cards = withoutLowest(cards)) {
        const card = lowestBit(cards);
        const rowAfter = row ^ (1 << card);
        const mateRank = TOTAL - rowRanks[card];
        for (let mates = free & placesOfRank[mateRank]; mates !== 0; mates = withoutLowest(mates)) {
          const mate = lowestBit(mates);
          const freeAfter = (free ^ (1 << mate)) | freedBy(mate, left);
          path[2 * depth] = PLACES + card;
          path[2 * depth + 1] = mate;
          const outcome = this.search(
            left ^ (1 << mate),
            freeAfter,
            rowAfter,
            lapStart + card,
            spares,
            depth + 1,
          );
          if (outcome !== DEAD) return outcome;
        }
        const next = lowestBit(row & bitsAbove(card));
        if (next < 0 || rowRanks[next] !== mateRank || !this.game.rules.stockInPlay) continue;
        // With this card on the waste, the next is on the stock.
        path[2 * depth] = PLACES + card;
        path[2 * depth + 1] = PLACES + next;
        const sparesAfter = spares - SPARE_OF_RANK[mateRank];
        const outcome = this.search(
          left,
          free,
          rowAfter ^ (1 << next),
          lapStart + card,
          sparesAfter,
          depth + 1,
        );
        if (outcome !== DEAD) return outcome;
      }
    }
    return DEAD;
  }
}
