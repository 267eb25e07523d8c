import { DECK_SIZE, type Deck, ORDERED_DECK } from '../../cards/card.js';
import { indexes } from '../../cards/lists.js';
import type { TrioRules } from '../rules.js';
import type { TrioPosition } from './position.js';
import { CARDS_FROM_TOP, pointsOf } from './trio.js';

export type Stop = 'won' | 'lost' | 'endless' | 'decision';

/** When `run` hands back: never, at two open trios, or at any. */
export type Decisions = 'none' | 'choices' | 'trios';

/* A position is one block of bytes: a header, then a ring of card values for the hand and for each pile. */
const MOST_PILES = 10;
const RING = 64;
const WRAP = RING - 1;
/** Cards are read and written four at a time, as words. So a ring has a margin each side, which repeats its other end. */
const WORD = 4;
const STRIDE = RING + 2 * WORD;
const TURN = 0;
/** A bit for each open trio, numbered by the cards it takes from the top. */
const OPEN = 1;
const PILES_LEFT = 2;
const HAND_START = 3;
const HAND_SIZE = 4;
/* These have a byte for each pile. */
const TOP = 8;
const HEIGHT = TOP + MOST_PILES;
/** The next uncleared pile. */
const NEXT = HEIGHT + MOST_PILES;
/** Set if the pile is exactly a trio, which its visit takes without dealing it a card. */
const WHOLE = NEXT + MOST_PILES;
const HAND = WHOLE + MOST_PILES + WORD;
const FIRST_PILE = HAND + STRIDE;
export const BLOCK_BYTES = FIRST_PILE + STRIDE * MOST_PILES;

/* A key is a position in four bits each: the turn, the open trios, each pile and its end, and then the hand. */
export const KEY_WORDS = (2 + MOST_PILES + DECK_SIZE) / 8;
/** Plus one if the pile is whole. */
const END_OF_PILE = 14;

/** Most runs end sooner, and never pay for loop checks. */
const TAKES_BEFORE_MARKING = 100;
const BY_HABIT = -1;
/** A bit for each value of OPEN that has a trio, and for each that has several. */
const ANY_OPEN = 0xfffe;
const SEVERAL_OPEN = 0xfee8;
const POINTS = Uint8Array.from(ORDERED_DECK, pointsOf);
/** A bit for each card's value. */
const ANY_CARD = 0x7fe;

/**
 * Every PackedTrios works on this one block, because the compiler can drop the bounds checks on a constant
 * array. So each use starts by setting or loading a position, and saves what it needs before it pauses.
 */
const bytes = new Uint8Array(BLOCK_BYTES);
const words = new DataView(bytes.buffer);
const digits = new Uint8Array(8 * KEY_WORDS);
const digitWords = new Int32Array(digits.buffer);
const marker = new Uint8Array(BLOCK_BYTES);

/** 10-20-30 on card values alone, for speed. Tests tie it to the readable rules. */
export class PackedTrios {
  /** The moves made since a caller last reset this. */
  moves = 0;

  private readonly totalBits: number;
  private readonly placeBits: number;
  private readonly isBottomFirst: boolean;
  /** For each value of OPEN, the trios that may be taken, in habit order. */
  private readonly trios: readonly (readonly number[])[];
  /** The first of each of those, in two bits. */
  private readonly firstTrios: number;

  constructor(readonly rules: TrioRules) {
    const habit = rules.places.map((place) => CARDS_FROM_TOP[place]);
    this.placeBits = habit.reduce((bits, fromTop) => bits | (1 << fromTop), 0);
    this.isBottomFirst = rules.pickUp === 'bottom-first';
    this.totalBits = rules.totals.reduce((bits, total) => bits | (1 << total), 0);
    this.trios = indexes(16).map((open) =>
      open === 1 ? [0] : habit.filter((fromTop) => (open >> fromTop) & 1),
    );
    this.firstTrios = this.trios.reduce((bits, [first = 0], open) => bits | (first << (2 * open)), 0);
  }

  get pilesLeft(): number {
    return bytes[PILES_LEFT];
  }

  get cardsOnTable(): number {
    return DECK_SIZE - bytes[HAND_SIZE];
  }

  /** The neighbours in piles that no third card could make a trio of. */
  get clashes(): number {
    let clashes = 0;
    for (let pile = 0; pile < this.rules.piles; pile++) {
      const ring = FIRST_PILE + STRIDE * pile;
      const top = bytes[TOP + pile];
      for (let row = 1; row < bytes[HEIGHT + pile]; row++) {
        const pair = bytes[ring + ((top + row - 1) & WRAP)] + bytes[ring + ((top + row) & WRAP)];
        clashes += Number(((this.totalBits >> pair) & ANY_CARD) === 0);
      }
    }
    return clashes;
  }

  get openCount(): number {
    return this.trios[bytes[OPEN]].length;
  }

  /** The values in the pile whose turn it is, from its top. */
  get pile(): number[] {
    const pile = bytes[TURN];
    return indexes(bytes[HEIGHT + pile]).map(
      (row) => bytes[FIRST_PILE + STRIDE * pile + ((bytes[TOP + pile] + row) & WRAP)],
    );
  }

  /** The values in the hand, from the next to be dealt. */
  get hand(): number[] {
    return indexes(bytes[HAND_SIZE]).map((at) => bytes[HAND + ((bytes[HAND_START] + at) & WRAP)]);
  }

  get canPass(): boolean {
    return bytes[WHOLE + bytes[TURN]] === 0 || bytes[HAND_SIZE] > 0;
  }

  setDeal(deck: Deck): void {
    const { piles, openingRounds } = this.rules;
    let place = 0;
    for (let round = 0; round < openingRounds; round++) {
      for (let pile = 0; pile < piles; pile++)
        bytes[FIRST_PILE + STRIDE * pile + round] = POINTS[deck[place++]];
    }
    for (let pile = 0; pile < piles; pile++) bytes[HEIGHT + pile] = openingRounds;
    for (let at = place; at < DECK_SIZE; at++) bytes[HAND + at - place] = POINTS[deck[at]];
    this.setHeader(null, DECK_SIZE - place);
  }

  setPosition({ piles, hand, visited }: TrioPosition): void {
    for (let pile = 0; pile < piles.length; pile++) {
      const cards = piles[pile];
      for (let row = 0; row < cards.length; row++)
        bytes[FIRST_PILE + STRIDE * pile + row] = POINTS[cards[row]];
      bytes[HEIGHT + pile] = cards.length;
    }
    for (let at = 0; at < hand.length; at++) bytes[HAND + at] = POINTS[hand[at]];
    this.setHeader(visited, hand.length);
  }

  /**
   * Plays by habit to the end or to a decision. `decision` settles the one that it stopped at before: an open
   * trio's place in habit order, or the place after the last to pass them all over.
   */
  run(decisions: Decisions, decision = BY_HABIT): Stop {
    const stops = decisions === 'none' ? 0 : decisions === 'trios' ? ANY_OPEN : SEVERAL_OPEN;
    const fromTop = decision === BY_HABIT ? BY_HABIT : this.decide(decision);
    return this.play(stops, fromTop, TAKES_BEFORE_MARKING) ?? this.playWatchingForLoops(stops);
  }

  save(block: Uint8Array): void {
    block.set(bytes);
  }

  load(block: Uint8Array): void {
    bytes.set(block);
  }

  /** Equal positions have equal keys. */
  saveKey(keys: Int32Array, start: number): void {
    digits[0] = bytes[TURN];
    digits[1] = bytes[OPEN];
    let count = 2;
    for (let pile = 0; pile < this.rules.piles; pile++) {
      count = listRing(FIRST_PILE + STRIDE * pile, bytes[TOP + pile], bytes[HEIGHT + pile], count);
      digits[count++] = END_OF_PILE + bytes[WHOLE + pile];
    }
    listRing(HAND, bytes[HAND_START], bytes[HAND_SIZE], count);
    for (let at = 2 + this.rules.piles + DECK_SIZE; at < digits.length; at++) digits[at] = 0;
    for (let word = 0; word < KEY_WORDS; word++)
      keys[start + word] = digitWords[2 * word] | (digitWords[2 * word + 1] << 4);
  }

  loadKey(keys: Int32Array, start: number): void {
    for (let word = 0; word < KEY_WORDS; word++) {
      digitWords[2 * word] = keys[start + word] & 0x0f0f0f0f;
      digitWords[2 * word + 1] = (keys[start + word] >> 4) & 0x0f0f0f0f;
    }
    let count = 2;
    let handSize = DECK_SIZE;
    for (let pile = 0; pile < this.rules.piles; pile++) {
      let height = 0;
      while (digits[count] < END_OF_PILE) bytes[FIRST_PILE + STRIDE * pile + height++] = digits[count++];
      bytes[HEIGHT + pile] = height;
      bytes[WHOLE + pile] = digits[count++] - END_OF_PILE;
      handSize -= height;
    }
    for (let at = 0; at < handSize; at++) bytes[HAND + at] = digits[count++];
    this.linkPiles();
    setTurn(digits[0], digits[1], 0, handSize);
  }

  private equals(block: Uint8Array): boolean {
    const turn = bytes[TURN];
    if (turn !== block[TURN] || bytes[WHOLE + turn] !== block[WHOLE + turn]) return false;
    if (!ringEquals(block, HAND, HAND_START, HAND_SIZE)) return false;
    for (let pile = 0; pile < this.rules.piles; pile++) {
      if (!ringEquals(block, FIRST_PILE + STRIDE * pile, TOP + pile, HEIGHT + pile)) return false;
    }
    return true;
  }

  /** Brent's method. Every loop has a take in it, so it is enough to look after takes. */
  private playWatchingForLoops(stops: number): Stop {
    for (let takes = TAKES_BEFORE_MARKING; ; takes *= 2) {
      marker.set(bytes);
      for (let take = 0; take < takes; take++) {
        const stop = this.play(stops, BY_HABIT, 1);
        if (stop) return stop;
        if (this.equals(marker)) return 'endless';
      }
    }
  }

  /**
   * The loop where nearly all the time goes. Null means that it made `mostTakes` takes. Keep rare cases out
   * of it: the first to come up makes V8 throw the compiled loop away, often for a slower one.
   */
  private play(stops: number, firstFromTop: number, mostTakes: number): Stop | null {
    // V8 sees that the block is constant only if it is named outside the loop.
    const block = bytes;
    const totalBits = this.totalBits | 0;
    const placeBits = this.placeBits | 0;
    const firstTrios = this.firstTrios | 0;
    const isBottomFirst = this.isBottomFirst;
    let fromTop = firstFromTop | 0;
    let pile = block[TURN];
    let open = block[OPEN];
    let handStart = block[HAND_START];
    let handEnd = handStart + block[HAND_SIZE];
    const firstStart = handStart;
    let takes = 0;
    let ring = FIRST_PILE + STRIDE * pile;

    play: while (block[PILES_LEFT] > 0 && takes < mostTakes) {
      while (open === 0) {
        pile = block[NEXT + pile] & 15;
        ring = (FIRST_PILE + STRIDE * pile) | 0;
        open = block[WHOLE + pile];
        if (open !== 0) break;
        if (handStart === handEnd) break play;
        const top = block[TOP + pile];
        const height = block[HEIGHT + pile];
        const upper = threeFrom(ring, top);
        const four = threeBefore(ring, top + height) | (block[HAND + (handStart & WRAP)] << 24);
        handStart = (handStart + 1) | 0;
        write(ring, top + height - 3, four);
        block[HEIGHT + pile] = height + 1;
        open = triosIn(upper, four >> 8, height + 1, totalBits, placeBits);
      }
      if (fromTop === BY_HABIT) {
        if ((stops >> open) & 1) break;
        fromTop = (firstTrios >> (2 * open)) & 3;
      }
      const top = block[TOP + pile];
      const left = block[HEIGHT + pile] - 3;
      const trio = pickUp(threeFrom(ring, top), threeBefore(ring, top + left + 3), fromTop, isBottomFirst);
      write(HAND, handEnd, trio);
      handEnd = (handEnd + 3) | 0;
      takes = (takes + 1) | 0;
      const newTop = (top + fromTop) & WRAP;
      block[TOP + pile] = newTop;
      block[HEIGHT + pile] = left;
      if (left === 0) clear(pile);
      open = triosIn(threeFrom(ring, newTop), threeBefore(ring, newTop + left), left, totalBits, placeBits);
      fromTop = BY_HABIT;
    }
    setTurn(pile, open, handStart, handEnd);
    this.moves += takes + handStart - firstStart;
    if (block[PILES_LEFT] === 0) return 'won';
    if (takes === mostTakes) return null;
    return open === 0 ? 'lost' : 'decision';
  }

  /** Returns the trio to take. A pass leaves that to habit, from wherever it leads. */
  private decide(decision: number): number {
    const trios = this.trios[bytes[OPEN]];
    if (decision < trios.length) return trios[decision];
    const pile = bytes[TURN];
    const wasWhole = bytes[WHOLE + pile] !== 0;
    bytes[WHOLE + pile] = Number(!wasWhole && bytes[HEIGHT + pile] === 3);
    bytes[OPEN] = 0;
    // A whole pile that is passed over is still owed its card.
    if (wasWhole) bytes[TURN] = pileBefore(pile);
    return BY_HABIT;
  }

  /** The cards and heights must be in place, each ring starting at 0. */
  private setHeader(visited: number | null, handSize: number): void {
    const { piles } = this.rules;
    this.linkPiles();
    for (let pile = 0; pile < piles; pile++)
      bytes[WHOLE + pile] = pile !== visited && bytes[HEIGHT + pile] === 3 ? this.openIn(pile) : 0;
    setTurn(visited ?? piles - 1, visited === null ? 0 : this.openIn(visited), 0, handSize);
  }

  private linkPiles(): void {
    const { piles } = this.rules;
    bytes[PILES_LEFT] = 0;
    for (let pile = 0; pile < piles; pile++) {
      let next = pile;
      do next = next + 1 === piles ? 0 : next + 1;
      while (bytes[HEIGHT + next] === 0 && next !== pile);
      bytes[NEXT + pile] = next;
      bytes[TOP + pile] = 0;
      if (bytes[HEIGHT + pile] > 0) bytes[PILES_LEFT]++;
    }
  }

  private openIn(pile: number): number {
    const ring = FIRST_PILE + STRIDE * pile;
    const top = bytes[TOP + pile];
    const height = bytes[HEIGHT + pile];
    return triosIn(
      threeFrom(ring, top),
      threeBefore(ring, top + height),
      height,
      this.totalBits,
      this.placeBits,
    );
  }
}

/* These avoid branches, since the cards make every branch a guess. */

/** A trio's cards, in the order that they go under the hand. */
const pickUp = (upper: number, lower: number, fromTop: number, isBottomFirst: boolean): number => {
  const bits = fromTop << 3;
  const fromUpper = upper & ((1 << bits) - 1);
  const bottomFirst = (lower >> bits) | (fromUpper << (24 - bits));
  const pileOrder = fromUpper | ((lower >> bits) << bits);
  return isBottomFirst ? bottomFirst : pileOrder;
};

/** A word with the cards in its low three bytes. The fourth is of no account. */
const threeFrom = (ring: number, start: number): number => words.getInt32(ring + (start & WRAP), true);

const threeBefore = (ring: number, end: number): number =>
  words.getInt32(ring + (end & WRAP) - WORD, true) >> 8;

/** The second copy falls on the first, unless the word runs over the ring's end. */
const write = (ring: number, start: number, cards: number): void => {
  words.setInt32(ring + (start & WRAP), cards, true);
  words.setInt32(ring + ((start + WORD) & WRAP) - WORD, cards, true);
};

/** Multiplying by this puts in each byte the sum of the bytes below it. */
const RUNNING_SUMS = 0x01010100;

const triosIn = (
  upper: number,
  lower: number,
  height: number,
  totalBits: number,
  placeBits: number,
): number => {
  // Byte n is the sum of the last three cards, with n of them swapped for the first n.
  const bottom = Math.imul(lower, RUNNING_SUMS) >> 24;
  const sums = (Math.imul(bottom, 0x01010101) + Math.imul(upper - lower, RUNNING_SUMS)) | 0;
  const addingUp =
    ((totalBits >> bottom) & 1) |
    (((totalBits >> (sums >> 8)) & 1) << 1) |
    (((totalBits >> (sums >> 16)) & 1) << 2) |
    (((totalBits >> (sums >> 24)) & 1) << 3);
  // A whole pile counts as its bottom three, even where that place is not allowed.
  return addingUp & ((placeBits & ((3 - height) >> 31)) | +(height === 3));
};

function clear(pile: number): void {
  bytes[WHOLE + pile] = 0;
  bytes[PILES_LEFT]--;
  bytes[NEXT + pileBefore(pile)] = bytes[NEXT + pile];
}

function pileBefore(pile: number): number {
  let before = pile;
  while (bytes[NEXT + before] !== pile) before = bytes[NEXT + before];
  return before;
}

function setTurn(pile: number, open: number, handStart: number, handEnd: number): void {
  bytes[TURN] = pile;
  bytes[OPEN] = open;
  bytes[HAND_START] = handStart & WRAP;
  bytes[HAND_SIZE] = handEnd - handStart;
}

/** `start` and `size` are where the ring's bounds stand in the header. */
function ringEquals(other: Uint8Array, ring: number, start: number, size: number): boolean {
  if (bytes[size] !== other[size]) return false;
  for (let at = 0; at < bytes[size]; at++) {
    if (bytes[ring + ((bytes[start] + at) & WRAP)] !== other[ring + ((other[start] + at) & WRAP)])
      return false;
  }
  return true;
}

/** Adds a ring's cards to the first `count` digits, and returns how many there are then. */
function listRing(ring: number, start: number, size: number, count: number): number {
  for (let at = 0; at < size; at++) digits[count + at] = bytes[ring + ((start + at) & WRAP)];
  return count + size;
}
