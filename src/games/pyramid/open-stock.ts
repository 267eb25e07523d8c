import * as bitSets from '../bits.js';
import { ABSENT, PositionMap } from '../position-map.js';
import { freedBy, type PackedPyramid, type PackedRow } from './packed-pyramid.js';
import { TOTAL } from './triangle.js';

const { countBits, lowestBit, onlyLowest, withoutLowest } = bitSets;

/*
 * A kind of pair (ace-queen, two-jack … six-seven) has a "spare" count: its cards in the stock, less its cards in
 * the pyramid, over two. Below zero, that many pairs must be made within the pyramid. The six counts are packed
 * in a word, four bits each, with 8 standing for zero so that the top bit says "enough".
 */
export const NO_SPARES = 0x888888;

/** The part of each count that is above zero. */
export const surplusIn = (spares: number): number => spares & (((spares & NO_SPARES) >> 3) * 7);

/** One spare of a rank's kind. */
export const SPARE_OF_RANK = Int32Array.from({ length: TOTAL }, (_, rank) =>
  rank === 0 ? 0 : 1 << (4 * (Math.min(rank, TOTAL - rank) - 1)),
);

export function sparesOf(pyramid: PackedPyramid, row: PackedRow): number {
  let spares = NO_SPARES;
  for (let rank = 1; rank < TOTAL - rank; rank++) {
    const spare = countBits(row.placesOfRank[rank]) - countBits(pyramid.placesOfRank[TOTAL - rank]);
    spares += spare * SPARE_OF_RANK[rank];
  }
  return spares;
}

const hasEnoughOfAll = (spares: number): boolean => (spares & NO_SPARES) === NO_SPARES;

const hasEnoughOf = (spares: number, rank: number): boolean => (spares & (8 * SPARE_OF_RANK[rank])) !== 0;

/** How far below zero the count is, in the kind of which `spare` is one. */
const pairsOwed = (spares: number, spare: number): number => 8 - ((spares >> lowestBit(spare)) & 15);

/**
 * Solves an easier game, in which every stock card is always at hand. What cannot be won there cannot be won
 * at all, and it has few positions, since only the stock's numbers matter and not its order.
 *
 *        5        Stock and waste: 8 9      kind   in the stock   in the pyramid   spare
 *      8   4                                4-9         1               1            0
 *        5                                  5-8         1               3           -1     packed: 0x878888
 *
 * The 4 costs nothing, for the 9 is at hand. But one 5 and the 8 must pair within the pyramid, and that 8 lies
 * under one 5 and over the other. Unless a card may pair with its cover the position is lost, and one search of
 * four cards has shown it for every order of the stock and every pass.
 */
export class OpenStock {
  private readonly known = new PositionMap();

  constructor(private readonly pyramid: PackedPyramid) {}

  reset(): void {
    this.known.clear();
  }

  canClear(left: number, free: number, spares: number): boolean {
    if (hasEnoughOfAll(spares)) return true;
    // More than enough is no better than enough.
    const capped = spares ^ surplusIn(spares);
    const known = this.known.get(left, capped);
    if (known !== ABSENT) return known === 1;
    const canClear = this.search(left, free, capped);
    this.known.set(left, capped, canClear ? 1 : 0);
    return canClear;
  }

  private search(left: number, free: number, spares: number): boolean {
    const { pyramid } = this;
    const { ranks, placesOfRank } = pyramid;
    // A king, or a card whose kind has mates enough in the stock, costs nothing to take.
    for (let rest = free; rest !== 0; rest = withoutLowest(rest)) {
      const place = lowestBit(rest);
      if (ranks[place] === TOTAL || hasEnoughOf(spares, ranks[place])) {
        return this.canClear(left ^ (1 << place), (free ^ (1 << place)) | freedBy(place, left), spares);
      }
    }
    for (let rest = free; rest !== 0; rest = withoutLowest(rest)) {
      const place = lowestBit(rest);
      const spare = SPARE_OF_RANK[ranks[place]];
      const leftAfter = left ^ (1 << place);
      const freeAfter = (free ^ (1 << place)) | freedBy(place, left);
      for (let mates = pyramid.matesOf(place, left, free); mates !== 0; mates = withoutLowest(mates)) {
        const mate = onlyLowest(mates);
        const freed = freedBy(lowestBit(mate), leftAfter);
        if (this.canClear(leftAfter ^ mate, (freeAfter ^ mate) | freed, spares + spare)) return true;
      }
      // The stock holds a mate unless every card of this rank is owed to one in the pyramid.
      const owed = pairsOwed(spares, spare);
      if (countBits(left & placesOfRank[ranks[place]]) > owed && this.canClear(leftAfter, freeAfter, spares))
        return true;
    }
    return false;
  }
}
