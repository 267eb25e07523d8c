import { countBits, lowestBit } from '../bits.js';
import { ABSENT, PositionMap } from '../position-map.js';
import { freedBy, type PackedPyramid } from './packed-pyramid.js';
import { TOTAL } from './triangle.js';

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

/**
 * Solves an easier game, in which every stock card is always at hand. What cannot be won there cannot be won
 * at all, and it has few positions, since only the stock's numbers matter and not its order.
 */
export class OpenStock {
  private readonly known = new PositionMap();

  constructor(private readonly pyramid: PackedPyramid) {}

  reset(): void {
    this.known.clear();
  }

  canClear(left: number, free: number, spares: number): boolean {
    if ((spares & NO_SPARES) === NO_SPARES) return true;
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
    for (let rest = free; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      if (ranks[place] === TOTAL || (spares & (8 * SPARE_OF_RANK[ranks[place]])) !== 0) {
        return this.canClear(left ^ (1 << place), (free ^ (1 << place)) | freedBy(place, left), spares);
      }
    }
    for (let rest = free; rest !== 0; rest &= rest - 1) {
      const place = lowestBit(rest);
      const spare = SPARE_OF_RANK[ranks[place]];
      const leftAfter = left ^ (1 << place);
      const freeAfter = (free ^ (1 << place)) | freedBy(place, left);
      for (let mates = pyramid.matesOf(place, left, free); mates !== 0; mates &= mates - 1) {
        const mate = mates & -mates;
        const freed = freedBy(lowestBit(mate), leftAfter);
        if (this.canClear(leftAfter ^ mate, (freeAfter ^ mate) | freed, spares + spare)) return true;
      }
      // The stock holds a mate unless every card of this rank is owed to one in the pyramid.
      const owed = 8 - ((spares >> lowestBit(spare)) & 15);
      if (countBits(left & placesOfRank[ranks[place]]) > owed && this.canClear(leftAfter, freeAfter, spares))
        return true;
    }
    return false;
  }
}
