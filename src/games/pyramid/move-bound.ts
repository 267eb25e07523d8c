import * as bitSets from '../bits.js';
import type { PyramidRules } from '../rules.js';
import * as spareCounts from './open-stock.js';
import type { PackedPyramid, PackedRow } from './packed-pyramid.js';
import { TOTAL } from './triangle.js';

const { countBits, lowestBit, withoutLowest } = bitSets;
const { NO_SPARES, SPARE_OF_RANK, surplusIn } = spareCounts;

/*
 * A tally holds a count for each kind of pair, packed as spares are in open-stock.ts. A set of cards has two: of
 * its low cards, ace to six, and of their high mates.
 */

/** Kind by kind, and never below zero. */
const less = (tally: number, other: number): number => surplusIn(NO_SPARES + tally - other);

const totalOf = (tally: number): number =>
  Math.imul((tally & 0x0f0f0f) + ((tally >> 4) & 0x0f0f0f), 0x01010101) >>> 24;

/** For each byte of a set of places, and each value of it, the tally of the cards of these ranks. */
function talliesOf(ranks: Uint8Array, isCounted: (rank: number) => boolean): Int32Array {
  const tallies = new Int32Array(4 * 256);
  for (let entry = 0; entry < tallies.length; entry++) {
    const bits = entry & 255;
    if (bits === 0) continue;
    const rank = ranks[8 * (entry >> 8) + lowestBit(bits)] ?? 0;
    tallies[entry] =
      tallies[entry - bits + withoutLowest(bits)] + (isCounted(rank) ? SPARE_OF_RANK[rank] : 0);
  }
  return tallies;
}

const tally = (tallies: Int32Array, places: number): number =>
  tallies[places & 255] +
  tallies[256 + ((places >> 8) & 255)] +
  tallies[512 + ((places >> 16) & 255)] +
  tallies[768 + (places >> 24)];

const isLow = (rank: number): boolean => 2 * rank < TOTAL;
const isHigh = (rank: number): boolean => !isLow(rank) && rank < TOTAL;

/** Numbers of moves that no win can beat, for the pyramid and the row as they are loaded. */
export class MoveBound {
  private readonly kings: number;
  private readonly lows: Int32Array;
  private readonly highs: Int32Array;
  private readonly rowLows: Int32Array;
  private readonly rowHighs: Int32Array;

  constructor(
    private readonly rules: PyramidRules,
    pyramid: PackedPyramid,
    row: PackedRow,
  ) {
    this.kings = pyramid.placesOfRank[TOTAL];
    this.lows = talliesOf(pyramid.ranks, isLow);
    this.highs = talliesOf(pyramid.ranks, isHigh);
    this.rowLows = talliesOf(row.ranks, isLow);
    this.rowHighs = talliesOf(row.ranks, isHigh);
  }

  /** The least that the pyramid costs, with no turn of the stock counted. */
  toClear(left: number): number {
    return this.costOf(left, tally(this.lows, left), tally(this.highs, left));
  }

  /**
   * Cards that neither the pyramid nor the waste can match need mates from the stock, so it must be gone through
   * that far, at a move a card. Where the stock is in play, such a move may clear a place too.
   */
  toWin(left: number, waste: number, stock: number): number {
    const { rowLows, rowHighs } = this;
    const lows = tally(this.lows, left);
    const highs = tally(this.highs, left);
    const lowsWanted = less(less(highs, lows), tally(rowLows, waste));
    const highsWanted = less(less(lows, highs), tally(rowHighs, waste));
    const mustClearRow = this.rules.goal === 'all-cards';
    let lowsReached = 0;
    let highsReached = 0;
    let turns = 0;
    for (let rest = stock; rest !== 0; rest = withoutLowest(rest), turns++) {
      if (!mustClearRow && (less(lowsWanted, lowsReached) | less(highsWanted, highsReached)) === 0) break;
      const card = lowestBit(rest);
      const entry = 256 * (card >> 3) + (1 << (card & 7));
      lowsReached += rowLows[entry];
      highsReached += rowHighs[entry];
    }
    if (!this.rules.stockInPlay) return turns + this.costOf(left, lows, highs);
    return turns + this.costOf(left, less(lows, highsReached), less(highs, lowsReached));
  }

  /** A move for each king, and in each kind for the low cards or the high ones, whichever are more. */
  private costOf(left: number, lows: number, highs: number): number {
    return countBits(left & this.kings) + totalOf(lows + less(highs, lows));
  }
}
