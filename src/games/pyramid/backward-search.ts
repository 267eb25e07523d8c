import * as bitSets from '../bits.js';
import { DEAD, DepthFirstSearch, type Outcome, PAUSED, WON } from '../depth-first.js';
import { ABSENT } from '../position-map.js';
import type { PyramidRules } from '../rules.js';
import type { Budget } from '../solver.js';
import { coversOf, type PackedPyramid, type PackedRow, uppermostIn } from './packed-pyramid.js';
import { TOTAL } from './triangle.js';

const { bitsAbove, bitsBelow, countBits, highestBit, lowestBit, onlyLowest, withoutLowest } = bitSets;

/** The highest run of neighbouring bits. */
const lastRun = (bits: number): number => {
  const hole = highestBit(~bits & bitsBelow(highestBit(bits)));
  return hole < 0 ? bits : bits & bitsAbove(hole);
};

/**
 * Gives the verdict when every card must go and the pass is the last. It chooses the last pair to leave, then the
 * one before, and so on. A game has many ways to begin and few to end, so most defeats are proved at once.
 *
 * The pyramid is taken from its apex down. In the row, a card that leaves late is a wall: once it is dealt it
 * buries those before it, so any of them that leave sooner must do so before any card beyond it. Going backwards,
 * only the run of cards beyond the last wall is open.
 *
 *      9 4 [8] 2 J 6      The 8 is chosen, so the 2, the jack and the 6 must all be chosen before the 9 or the 4.
 */
export class BackwardSearch extends DepthFirstSearch {
  private root = { left: 0, row: 0, waste: 0 };

  constructor(
    private readonly rules: PyramidRules,
    private readonly pyramid: PackedPyramid,
    private readonly row: PackedRow,
  ) {
    super();
  }

  /** The row must have no kings and no holes. `waste` is the part of it that has been dealt. */
  begin(left: number, row: number, waste: number, budget: Budget): void {
    this.reset(budget);
    this.root = { left, row, waste };
  }

  protected searchFromRoot(): Outcome {
    return this.search(this.root.left, this.root.row, 0);
  }

  /** `left` and `row` are the cards that are still to be chosen. */
  private search(left: number, row: number, depth: number): Outcome {
    if ((left | row) === 0) return WON;
    const uppermost = uppermostIn(left);
    // Choosing a king only opens the way to other cards.
    const kings = uppermost & this.pyramid.placesOfRank[TOTAL];
    if (kings !== 0) return this.search(left ^ kings, row, depth);
    if (this.dead.get(left, row) !== ABSENT || this.lacksMates(left, row)) return DEAD;
    if (this.mustPause(depth)) return PAUSED;

    // Of the cards that are in the waste already, the lowest leaves last.
    const open = lastRun(row) & ~withoutLowest(row & this.root.waste);
    const outcome =
      this.pairUppermost(left, row, uppermost, open, depth) || this.pairInRow(left, row, open, depth);
    return outcome || this.markDead(left, row);
  }

  /** Two cards of the row cannot pair across a wall, so whatever a run cannot match needs a mate in the pyramid. */
  private lacksMates(left: number, row: number): boolean {
    const inRow = this.row.placesOfRank;
    for (let rank = 1; rank < TOTAL - rank; rank++) {
      const mates = this.rules.stockInPlay ? inRow[TOTAL - rank] : 0;
      let unmatched = 0;
      for (let rest = row; (rest & inRow[rank]) !== 0; ) {
        // The carry of this sum clears the lowest run.
        const run = rest & ~(rest + onlyLowest(rest));
        unmatched += Math.max(0, countBits(run & inRow[rank]) - countBits(run & mates));
        rest ^= run;
      }
      if (unmatched > countBits(left & this.pyramid.placesOfRank[TOTAL - rank])) return true;
    }
    return false;
  }

  private pairUppermost(left: number, row: number, uppermost: number, open: number, depth: number): Outcome {
    const { ranks, placesOfRank } = this.pyramid;
    for (let rest = uppermost; rest !== 0; rest = withoutLowest(rest)) {
      const place = lowestBit(rest);
      const mateRank = TOTAL - ranks[place];
      const leftAfter = left ^ (1 << place);
      const covers = this.rules.pairsWithCover ? coversOf(place) & uppermostIn(leftAfter) : 0;
      for (let mates = (rest | covers) & placesOfRank[mateRank]; mates !== 0; mates = withoutLowest(mates)) {
        const outcome = this.search(leftAfter ^ onlyLowest(mates), row, depth + 1);
        if (outcome !== DEAD) return outcome;
      }
      for (let mates = open & this.row.placesOfRank[mateRank]; mates !== 0; mates = withoutLowest(mates)) {
        const outcome = this.search(leftAfter, row ^ onlyLowest(mates), depth + 1);
        if (outcome !== DEAD) return outcome;
      }
    }
    return DEAD;
  }

  /** One card of such a pair is on the stock, so no card beyond it can have left: it is the last of the row. */
  private pairInRow(left: number, row: number, open: number, depth: number): Outcome {
    const last = highestBit(row & ~this.root.waste);
    if (last < 0 || !this.rules.stockInPlay) return DEAD;
    const { ranks, placesOfRank } = this.row;
    for (let mates = open & placesOfRank[TOTAL - ranks[last]]; mates !== 0; mates = withoutLowest(mates)) {
      const outcome = this.search(left, row ^ (1 << last) ^ onlyLowest(mates), depth + 1);
      if (outcome !== DEAD) return outcome;
    }
    return DEAD;
  }
}
