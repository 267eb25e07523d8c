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
const HAND = RING;
const FIRST_PILE = 2 * RING;
export const BLOCK_BYTES = FIRST_PILE + RING * MOST_PILES;

/** Most runs end sooner, and never pay for loop checks. */
const TAKES_BEFORE_MARKING = 100;
const BY_HABIT = -1;
/** A bit for each value of OPEN that has a trio, and for each that has several. */
const ANY_OPEN = 0xfffe;
const SEVERAL_OPEN = 0xfee8;
const BOTTOM_FIRST = 4;
/** Where a trio's cards go under the hand, two bits each. At its cards from the top, plus BOTTOM_FIRST if so. */
const PICK_UPS = Uint8Array.from(indexes(8), (index) => {
  const turned = index < BOTTOM_FIRST ? 0 : 7 - index;
  return (turned % 3) | (((1 + turned) % 3) << 2) | (((2 + turned) % 3) << 4);
});
const POINTS = Uint8Array.from(ORDERED_DECK, pointsOf);

/**
 * Every PackedTrios works on this one block, because the compiler can drop the bounds checks on a constant
 * array. So each use starts by setting or loading a position, and saves what it needs before it pauses.
 */
const bytes = new Uint8Array(BLOCK_BYTES);
const marker = new Uint8Array(BLOCK_BYTES);

/** 10-20-30 on card values alone, for speed. Tests tie it to the readable rules. */
export class PackedTrios {
  /** The moves made since a caller last reset this. */
  moves = 0;

  private readonly totalBits: number;
  private readonly placeBits: number;
  /** For each value of OPEN, the trios that may be taken, in habit order. */
  private readonly trios: readonly (readonly number[])[];
  /** The first of each of those, in two bits. */
  private readonly firstTrios: number;

  constructor(private readonly rules: TrioRules) {
    const habit = rules.places.map((place) => CARDS_FROM_TOP[place]);
    this.placeBits = habit.reduce((bits, fromTop) => bits | (1 << fromTop), 0);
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

  get openCount(): number {
    return this.trios[bytes[OPEN]].length;
  }

  /** The values in the pile whose turn it is, from its top. */
  get pile(): number[] {
    const pile = bytes[TURN];
    return indexes(bytes[HEIGHT + pile]).map(
      (row) => bytes[FIRST_PILE + RING * pile + ((bytes[TOP + pile] + row) & WRAP)],
    );
  }

  get canPass(): boolean {
    return bytes[WHOLE + bytes[TURN]] === 0 || bytes[HAND_SIZE] > 0;
  }

  setDeal(deck: Deck): void {
    const { piles, openingRounds } = this.rules;
    let place = 0;
    for (let round = 0; round < openingRounds; round++) {
      for (let pile = 0; pile < piles; pile++)
        bytes[FIRST_PILE + RING * pile + round] = POINTS[deck[place++]];
    }
    for (let pile = 0; pile < piles; pile++) bytes[HEIGHT + pile] = openingRounds;
    for (let at = place; at < DECK_SIZE; at++) bytes[HAND + at - place] = POINTS[deck[at]];
    this.setHeader(null, DECK_SIZE - place);
  }

  setPosition({ piles, hand, visited }: TrioPosition): void {
    for (let pile = 0; pile < piles.length; pile++) {
      const cards = piles[pile];
      for (let row = 0; row < cards.length; row++) bytes[FIRST_PILE + RING * pile + row] = POINTS[cards[row]];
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
    const totalBits = this.totalBits | 0;
    const placeBits = this.placeBits | 0;
    const firstTrios = this.firstTrios | 0;
    const pickUps = this.rules.pickUp === 'bottom-first' ? BOTTOM_FIRST : 0;
    const stops = decisions === 'none' ? 0 : decisions === 'trios' ? ANY_OPEN : SEVERAL_OPEN;
    let fromTop = decision === BY_HABIT ? BY_HABIT : this.decide(decision);
    let pile = bytes[TURN];
    let open = bytes[OPEN];
    let handStart = bytes[HAND_START];
    let handEnd = handStart + bytes[HAND_SIZE];
    const firstStart = handStart;
    let takes = 0;
    let nextMark = TAKES_BEFORE_MARKING;
    let stop: Stop = 'won';

    play: while (bytes[PILES_LEFT] > 0) {
      while (open === 0) {
        pile = bytes[NEXT + pile] & 15;
        if (bytes[WHOLE + pile] !== 0) {
          open = 1;
        } else if (handStart === handEnd) {
          stop = 'lost';
          break play;
        } else {
          open = dealTo(pile, bytes[HAND + (handStart & WRAP)], totalBits, placeBits);
          handStart = (handStart + 1) | 0;
        }
      }
      if (fromTop === BY_HABIT) {
        if ((stops >> open) & 1) {
          stop = 'decision';
          break;
        }
        fromTop = (firstTrios >> (2 * open)) & 3;
      }
      take(pile, fromTop, handEnd, pickUps);
      handEnd = (handEnd + 3) | 0;
      open = openIn(pile, totalBits, placeBits);
      fromTop = BY_HABIT;

      // Loops are found by Brent's method. Every loop has a take in it, so it is enough to look after takes.
      if (++takes < TAKES_BEFORE_MARKING) continue;
      setTurn(pile, open, handStart, handEnd);
      if (takes === nextMark) {
        marker.set(bytes);
        nextMark *= 2;
      } else if (this.equals(marker)) {
        stop = 'endless';
        break;
      }
    }
    setTurn(pile, open, handStart, handEnd);
    this.moves += takes + handStart - firstStart;
    return stop;
  }

  save(block: Uint8Array): void {
    block.set(bytes);
  }

  load(block: Uint8Array): void {
    bytes.set(block);
  }

  /** Equal for equal positions. It reads the hand and the piles' heights, which nearly always tell them apart. */
  hash(): number {
    let hash = bytes[TURN];
    for (let pile = 0; pile < this.rules.piles; pile++) {
      const top = bytes[FIRST_PILE + RING * pile + bytes[TOP + pile]];
      const height = bytes[HEIGHT + pile];
      hash = (Math.imul(hash, 613) + (height === 0 ? 0 : 11 * height + top)) | 0;
    }
    const start = bytes[HAND_START];
    for (let at = bytes[HAND_SIZE] - 1; at >= 0; at--)
      hash = (Math.imul(hash, 11) + bytes[HAND + ((start + at) & WRAP)]) | 0;
    return hash & 0x3fffffff;
  }

  equals(block: Uint8Array): boolean {
    const turn = bytes[TURN];
    if (turn !== block[TURN] || bytes[WHOLE + turn] !== block[WHOLE + turn]) return false;
    if (!ringEquals(block, HAND, HAND_START, HAND_SIZE)) return false;
    for (let pile = 0; pile < this.rules.piles; pile++) {
      if (!ringEquals(block, FIRST_PILE + RING * pile, TOP + pile, HEIGHT + pile)) return false;
    }
    return true;
  }

  /** Returns the trio to take. A pass leaves that to habit, from wherever it leads. */
  private decide(decision: number): number {
    const trios = this.trios[bytes[OPEN]];
    if (decision < trios.length) return trios[decision];
    const pile = bytes[TURN];
    if (bytes[WHOLE + pile] === 0) {
      bytes[WHOLE + pile] = Number(bytes[HEIGHT + pile] === 3);
      bytes[OPEN] = 0;
    } else {
      bytes[WHOLE + pile] = 0;
      const handStart = bytes[HAND_START];
      const open = dealTo(pile, bytes[HAND + handStart], this.totalBits, this.placeBits);
      setTurn(pile, open, handStart + 1, handStart + bytes[HAND_SIZE]);
      this.moves++;
    }
    return BY_HABIT;
  }

  /** The cards and heights must be in place, each ring starting at 0. */
  private setHeader(visited: number | null, handSize: number): void {
    const { piles } = this.rules;
    bytes[PILES_LEFT] = 0;
    for (let pile = 0; pile < piles; pile++) {
      let next = pile;
      do next = next + 1 === piles ? 0 : next + 1;
      while (bytes[HEIGHT + next] === 0 && next !== pile);
      bytes[NEXT + pile] = next;
      bytes[TOP + pile] = 0;
      bytes[WHOLE + pile] = pile !== visited && bytes[HEIGHT + pile] === 3 ? this.openIn(pile) : 0;
      if (bytes[HEIGHT + pile] > 0) bytes[PILES_LEFT]++;
    }
    setTurn(visited ?? piles - 1, visited === null ? 0 : this.openIn(visited), 0, handSize);
  }

  private openIn(pile: number): number {
    return openIn(pile, this.totalBits, this.placeBits);
  }
}

/* These avoid branches, since the cards make every branch a guess. */

/** Returns the trios that the card opens. */
const dealTo = (pile: number, card: number, totalBits: number, placeBits: number): number => {
  const ring = FIRST_PILE + RING * pile;
  const top = bytes[TOP + pile];
  const height = ++bytes[HEIGHT + pile];
  bytes[ring + ((top + height - 1) & WRAP)] = card;
  return triosIn(ring, top, height, card, totalBits, placeBits);
};

const openIn = (pile: number, totalBits: number, placeBits: number): number => {
  const ring = FIRST_PILE + RING * pile;
  const top = bytes[TOP + pile];
  const height = bytes[HEIGHT + pile];
  return triosIn(ring, top, height, bytes[ring + ((top + height - 1) & WRAP)], totalBits, placeBits);
};

const triosIn = (
  ring: number,
  top: number,
  height: number,
  bottom1: number,
  totalBits: number,
  placeBits: number,
): number => {
  const bottom2 = bottom1 + bytes[ring + ((top + height - 2) & WRAP)];
  const bottom3 = bottom2 + bytes[ring + ((top + height - 3) & WRAP)];
  const top1 = bytes[ring + (top & WRAP)];
  const top2 = top1 + bytes[ring + ((top + 1) & WRAP)];
  const top3 = top2 + bytes[ring + ((top + 2) & WRAP)];
  const addingUp =
    ((totalBits >> bottom3) & 1) |
    (((totalBits >> (top1 + bottom2)) & 1) << 1) |
    (((totalBits >> (top2 + bottom1)) & 1) << 2) |
    (((totalBits >> top3) & 1) << 3);
  // A whole pile counts as its bottom three, even where that place is not allowed.
  return addingUp & ((placeBits & ((3 - height) >> 31)) | +(height === 3));
};

const take = (pile: number, fromTop: number, handEnd: number, pickUps: number): void => {
  const ring = FIRST_PILE + RING * pile;
  const top = bytes[TOP + pile];
  const left = bytes[HEIGHT + pile] - 3;
  const places = PICK_UPS[pickUps + fromTop];
  // A card from the bottom lies past the ones that are left.
  const first = bytes[ring + ((top + (left & ((fromTop - 1) >> 31))) & WRAP)];
  const second = bytes[ring + ((top + 1 + (left & ((fromTop - 2) >> 31))) & WRAP)];
  const third = bytes[ring + ((top + 2 + (left & ((fromTop - 3) >> 31))) & WRAP)];
  bytes[HAND + ((handEnd + (places & 3)) & WRAP)] = first;
  bytes[HAND + ((handEnd + ((places >> 2) & 3)) & WRAP)] = second;
  bytes[HAND + ((handEnd + (places >> 4)) & WRAP)] = third;
  bytes[TOP + pile] = (top + fromTop) & WRAP;
  bytes[HEIGHT + pile] = left;
  if (left === 0) clear(pile);
};

function clear(pile: number): void {
  bytes[WHOLE + pile] = 0;
  bytes[PILES_LEFT]--;
  let before = pile;
  while (bytes[NEXT + before] !== pile) before = bytes[NEXT + before];
  bytes[NEXT + before] = bytes[NEXT + pile];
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
