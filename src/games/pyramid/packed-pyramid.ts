import { type Card, DECK_SIZE, rankOf } from '../../cards/card.js';
import { bitsAt, indexes } from '../../util/lists.js';
import * as bitSets from '../bits.js';
import { COVERS, PLACES, TOTAL } from './triangle.js';

const { bitsBelow, lowestBit, onlyLowest, withoutLowest } = bitSets;

const COVER_BITS = Int32Array.from(COVERS, bitsAt);

/** What a place frees depends only on its two neighbours. It has an entry for each set of itself and those. */
const FREED_BITS = Int32Array.from({ length: 8 * PLACES }, (_, entry) => {
  const place = entry >> 3;
  const neighbours = ((entry & 0b101) << place) >> 1;
  return indexes(PLACES)
    .filter((under) => COVERS[under].includes(place) && (COVER_BITS[under] & neighbours) === 0)
    .reduce((bits, under) => bits | (1 << under), 0);
});

/** A pyramid's ranks, for searches that hold a set of its places as the bits of one word. */
export class PackedPyramid {
  readonly ranks = new Uint8Array(PLACES);
  readonly placesOfRank = new Int32Array(TOTAL + 1);

  constructor(private readonly pairsWithCover: boolean) {}

  /** Returns the places that hold a card. */
  load(cards: readonly (Card | null)[]): number {
    let left = 0;
    this.placesOfRank.fill(0);
    for (let place = 0; place < PLACES; place++) {
      const card = cards[place];
      if (card === null) continue;
      this.ranks[place] = rankOf(card);
      this.placesOfRank[rankOf(card)] |= 1 << place;
      left |= 1 << place;
    }
    return left;
  }

  /** The places that a free card can pair with, each pair being listed from just one of its cards. */
  matesOf(place: number, left: number, free: number): number {
    const mates = this.placesOfRank[TOTAL - this.ranks[place]];
    const freeMates = mates & free & bitsBelow(place);
    return this.pairsWithCover ? freeMates | (mates & freedBy(place, left)) : freeMates;
  }
}

export const LONGEST_ROW = DECK_SIZE - PLACES;

/** The waste from its bottom and then the stock from its top, as one row. A set of its places is a word too. */
export class PackedRow {
  cards: readonly Card[] = [];
  readonly ranks = new Uint8Array(LONGEST_ROW);
  readonly placesOfRank = new Int32Array(TOTAL + 1);

  /** Returns the places that hold a card. */
  load(cards: readonly Card[]): number {
    this.cards = cards;
    this.placesOfRank.fill(0);
    for (let place = 0; place < cards.length; place++) {
      this.ranks[place] = rankOf(cards[place]);
      this.placesOfRank[this.ranks[place]] |= 1 << place;
    }
    return bitsBelow(cards.length);
  }
}

export const coversOf = (place: number): number => COVER_BITS[place];

/** The places that cover no other: at first, the apex. */
export function uppermostIn(left: number): number {
  let covering = 0;
  for (let rest = left; rest !== 0; rest = withoutLowest(rest)) covering |= COVER_BITS[lowestBit(rest)];
  return left & ~covering;
}

export function freeIn(left: number): number {
  let free = 0;
  for (let rest = left; rest !== 0; rest = withoutLowest(rest)) {
    if ((COVER_BITS[lowestBit(rest)] & left) === 0) free |= onlyLowest(rest);
  }
  return free;
}

/** The places that nothing but this one covers. `left` may or may not still hold it. */
export function freedBy(place: number, left: number): number {
  return left & FREED_BITS[8 * place + (((left << 1) >> place) & 0b101)];
}
