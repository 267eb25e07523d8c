import { DECK_SIZE, type Deck, ORDERED_DECK } from '../../cards/card.js';
import { bitsAt, indexes } from '../../util/lists.js';
import type { TrioRules } from '../rules.js';
import type { TrioPosition } from './position.js';
import { CARDS_FROM_TOP, pointsOf } from './trio.js';
import { emptyTables, type TrioTables, tablesFor } from './trio-tables.js';

export type Stop = 'won' | 'lost' | 'endless' | 'decision';

/** When `run` hands back: never, at two open trios, or at any. */
export type Decisions = 'none' | 'choices' | 'trios';

/*
 * A position is one block of cells: a header, then a ring for the hand and for each pile. A card's value is the low
 * four bits of its cell. In a pile, the values of the two cards before it lie above that, so one read gives a trio.
 */
const MOST_PILES = 10;
const RING = 64;
const WRAP = RING - 1;
const CARD = 0xf;
const THREE_CARDS = 0xfff;
const TURN = 0;
/** A bit for each open trio, numbered by the cards it takes from the top. */
const OPEN = 1;
const PILES_LEFT = 2;
const HAND_START = 3;
const HAND_SIZE = 4;
/* These have a cell for each pile. */
const TOP = 8;
const HEIGHT = TOP + MOST_PILES;
/** The next uncleared pile. */
const NEXT = HEIGHT + MOST_PILES;
/** Set if the pile is exactly a trio, which its visit takes without dealing it a card. */
const WHOLE = NEXT + MOST_PILES;
const HAND = WHOLE + MOST_PILES;
const FIRST_PILE = HAND + RING;
export const BLOCK_CELLS = FIRST_PILE + RING * MOST_PILES;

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
 * Every PackedTrios works on this one block, because a constant array is the quickest to reach. So each use
 * starts by setting or loading a position, and saves what it needs before it pauses.
 */
const cells = new Uint16Array(BLOCK_CELLS);
/** For the same reason, these are a copy of the tables in use. */
const { fours: foursInUse, heights: heightsInUse } = emptyTables();
let tablesInUse: TrioTables | undefined;
const digits = new Uint8Array(8 * KEY_WORDS);
const digitWords = new Int32Array(digits.buffer);
const marker = new Uint16Array(BLOCK_CELLS);

/** 10-20-30 on card values alone, for speed. Tests tie it to the readable rules. */
export class PackedTrios {
  /** The moves made since a caller last reset this. */
  moves = 0;

  private readonly totalBits: number;
  private readonly tables: TrioTables;
  private readonly isBottomFirst: boolean;
  /** For each value of OPEN, the trios that may be taken, in habit order. */
  private readonly trios: readonly (readonly number[])[];
  /** The first of each of those, in two bits. */
  private readonly firstTrios: number;

  constructor(readonly rules: TrioRules) {
    const habit = rules.places.map((place) => CARDS_FROM_TOP[place]);
    this.tables = tablesFor(rules);
    this.isBottomFirst = rules.pickUp === 'bottom-first';
    this.totalBits = bitsAt(rules.totals);
    this.trios = indexes(16).map((open) =>
      open === 1 ? [0] : habit.filter((fromTop) => (open >> fromTop) & 1),
    );
    this.firstTrios = this.trios.reduce((bits, [first = 0], open) => bits | (first << (2 * open)), 0);
  }

  get pilesLeft(): number {
    return cells[PILES_LEFT];
  }

  get cardsOnTable(): number {
    return DECK_SIZE - cells[HAND_SIZE];
  }

  /** The neighbours in piles that no third card could make a trio of. */
  get clashes(): number {
    let clashes = 0;
    for (let pile = 0; pile < this.rules.piles; pile++) {
      const ring = FIRST_PILE + RING * pile;
      const top = cells[TOP + pile];
      for (let row = 1; row < cells[HEIGHT + pile]; row++) {
        const pair = valueAt(ring, top + row - 1) + valueAt(ring, top + row);
        clashes += Number(((this.totalBits >> pair) & ANY_CARD) === 0);
      }
    }
    return clashes;
  }

  get openCount(): number {
    return this.trios[cells[OPEN]].length;
  }

  /** The values in the hand, from the next to be dealt. */
  get hand(): number[] {
    return indexes(cells[HAND_SIZE]).map((at) => valueAt(HAND, cells[HAND_START] + at));
  }

  get canPass(): boolean {
    return cells[WHOLE + cells[TURN]] === 0 || cells[HAND_SIZE] > 0;
  }

  setDeal(deck: Deck): void {
    const { piles, openingRounds } = this.rules;
    let place = 0;
    for (let round = 0; round < openingRounds; round++) {
      for (let pile = 0; pile < piles; pile++)
        cells[FIRST_PILE + RING * pile + round] = POINTS[deck[place++]];
    }
    for (let pile = 0; pile < piles; pile++) cells[HEIGHT + pile] = openingRounds;
    for (let at = place; at < DECK_SIZE; at++) cells[HAND + at - place] = POINTS[deck[at]];
    this.setHeader(null, DECK_SIZE - place);
  }

  setPosition({ piles, hand, visited }: TrioPosition): void {
    for (let pile = 0; pile < piles.length; pile++) {
      const cards = piles[pile];
      for (let row = 0; row < cards.length; row++) cells[FIRST_PILE + RING * pile + row] = POINTS[cards[row]];
      cells[HEIGHT + pile] = cards.length;
    }
    for (let at = 0; at < hand.length; at++) cells[HAND + at] = POINTS[hand[at]];
    this.setHeader(visited, hand.length);
  }

  /**
   * Plays by habit to the end or to a decision. `decision` settles the one that it stopped at before: an open
   * trio's place in habit order, or the place after the last to pass them all over.
   */
  run(decisions: Decisions, decision = BY_HABIT): Stop {
    useTables(this.tables);
    const stops = decisions === 'none' ? 0 : decisions === 'trios' ? ANY_OPEN : SEVERAL_OPEN;
    const fromTop = decision === BY_HABIT ? BY_HABIT : this.decide(decision);
    return this.play(stops, fromTop, TAKES_BEFORE_MARKING) ?? this.playWatchingForLoops(stops);
  }

  save(block: Uint16Array): void {
    block.set(cells);
  }

  load(block: Uint16Array): void {
    cells.set(block);
  }

  /** Equal positions have equal keys. */
  saveKey(keys: Int32Array, start: number): void {
    digits[0] = cells[TURN];
    digits[1] = cells[OPEN];
    let count = 2;
    for (let pile = 0; pile < this.rules.piles; pile++) {
      count = listRing(FIRST_PILE + RING * pile, cells[TOP + pile], cells[HEIGHT + pile], count);
      digits[count++] = END_OF_PILE + cells[WHOLE + pile];
    }
    listRing(HAND, cells[HAND_START], cells[HAND_SIZE], count);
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
      while (digits[count] < END_OF_PILE) cells[FIRST_PILE + RING * pile + height++] = digits[count++];
      cells[HEIGHT + pile] = height;
      cells[WHOLE + pile] = digits[count++] - END_OF_PILE;
      handSize -= height;
    }
    for (let at = 0; at < handSize; at++) cells[HAND + at] = digits[count++];
    this.linkPiles();
    setTurn(digits[0], digits[1], 0, handSize);
  }

  private equals(block: Uint16Array): boolean {
    const turn = cells[TURN];
    if (turn !== block[TURN] || cells[WHOLE + turn] !== block[WHOLE + turn]) return false;
    if (!ringEquals(block, HAND, HAND_START, HAND_SIZE)) return false;
    for (let pile = 0; pile < this.rules.piles; pile++) {
      if (!ringEquals(block, FIRST_PILE + RING * pile, TOP + pile, HEIGHT + pile)) return false;
    }
    return true;
  }

  /** Brent's method. Every loop has a take in it, so it is enough to look after takes. */
  private playWatchingForLoops(stops: number): Stop {
    for (let takes = TAKES_BEFORE_MARKING; ; takes *= 2) {
      marker.set(cells);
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
    // V8 sees that these are constant only if they are named outside the loop.
    const block = cells;
    const fours = foursInUse;
    const heights = heightsInUse;
    const firstTrios = this.firstTrios | 0;
    // Pile order turns the trio round by a card for each that comes from the top.
    const turning = this.isBottomFirst ? 0 : 4;
    let fromTop = firstFromTop | 0;
    let pile = block[TURN];
    let open = block[OPEN];
    let handStart = block[HAND_START];
    let handEnd = handStart + block[HAND_SIZE];
    const firstStart = handStart;
    let takes = 0;
    let ring = FIRST_PILE + RING * pile;

    play: while (block[PILES_LEFT] > 0 && takes < mostTakes) {
      while (open === 0) {
        pile = block[NEXT + pile];
        ring = (FIRST_PILE + RING * pile) | 0;
        open = block[WHOLE + pile];
        if (open !== 0) break;
        if (handStart === handEnd) break play;
        const top = block[TOP + pile];
        const height = block[HEIGHT + pile] + 1;
        const card = block[HAND + (handStart & WRAP)] & CARD;
        handStart = (handStart + 1) | 0;
        const lower = ((block[ring + ((top + height - 2) & WRAP)] << 4) | card) & THREE_CARDS;
        block[ring + ((top + height - 1) & WRAP)] = lower;
        block[HEIGHT + pile] = height;
        open = triosIn(fours, lower, block[ring + ((top + 2) & WRAP)]) & heights[height];
      }
      if (fromTop === BY_HABIT) {
        if ((stops >> open) & 1) break;
        fromTop = (firstTrios >> (2 * open)) & 3;
      }
      const top = block[TOP + pile];
      const left = block[HEIGHT + pile] - 3;
      const ends = (block[ring + ((top + left + 2) & WRAP)] << 12) | block[ring + ((top + 2) & WRAP)];
      const bottomFirst = (ends >> (12 - 4 * fromTop)) & THREE_CARDS;
      const trio = ((bottomFirst << 12) | bottomFirst) >> (turning * fromTop);
      block[HAND + (handEnd & WRAP)] = trio >> 8;
      block[HAND + ((handEnd + 1) & WRAP)] = trio >> 4;
      block[HAND + ((handEnd + 2) & WRAP)] = trio;
      handEnd = (handEnd + 3) | 0;
      takes = (takes + 1) | 0;
      const newTop = (top + fromTop) & WRAP;
      block[TOP + pile] = newTop;
      block[HEIGHT + pile] = left;
      if (left === 0) clear(pile);
      const lower = block[ring + ((newTop + left - 1) & WRAP)];
      open = triosIn(fours, lower, block[ring + ((newTop + 2) & WRAP)]) & heights[left];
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
    const trios = this.trios[cells[OPEN]];
    if (decision < trios.length) return trios[decision];
    const pile = cells[TURN];
    const wasWhole = cells[WHOLE + pile] !== 0;
    cells[WHOLE + pile] = Number(!wasWhole && cells[HEIGHT + pile] === 3);
    cells[OPEN] = 0;
    // A whole pile that is passed over is still owed its card.
    if (wasWhole) cells[TURN] = pileBefore(pile);
    return BY_HABIT;
  }

  /** The cards and heights must be in place, each ring starting at 0. */
  private setHeader(visited: number | null, handSize: number): void {
    const { piles } = this.rules;
    this.linkPiles();
    for (let pile = 0; pile < piles; pile++)
      cells[WHOLE + pile] = pile !== visited && cells[HEIGHT + pile] === 3 ? this.openIn(pile) : 0;
    setTurn(visited ?? piles - 1, visited === null ? 0 : this.openIn(visited), 0, handSize);
  }

  /** Joins each pile to the next, and each card to the two before it. */
  private linkPiles(): void {
    const { piles } = this.rules;
    cells[PILES_LEFT] = 0;
    for (let pile = 0; pile < piles; pile++) {
      let next = pile;
      do next = next + 1 === piles ? 0 : next + 1;
      while (cells[HEIGHT + next] === 0 && next !== pile);
      cells[NEXT + pile] = next;
      cells[TOP + pile] = 0;
      const ring = FIRST_PILE + RING * pile;
      for (let row = 1; row < cells[HEIGHT + pile]; row++)
        cells[ring + row] |= (cells[ring + row - 1] << 4) & THREE_CARDS;
      if (cells[HEIGHT + pile] > 0) cells[PILES_LEFT]++;
    }
  }

  private openIn(pile: number): number {
    const ring = FIRST_PILE + RING * pile;
    const top = cells[TOP + pile];
    const height = cells[HEIGHT + pile];
    const lower = cells[ring + ((top + height - 1) & WRAP)];
    const { fours, heights } = this.tables;
    return triosIn(fours, lower, cells[ring + ((top + 2) & WRAP)]) & heights[height];
  }
}

const valueAt = (ring: number, at: number): number => cells[ring + (at & WRAP)] & CARD;

/** With a pile's last three cards put before its first three, its trios are the runs of three among the six. */
const triosIn = (fours: Uint8Array, lower: number, upper: number): number =>
  fours[(lower << 4) | (upper >> 8)] | (fours[((lower & CARD) << 12) | upper] << 2);

function useTables(tables: TrioTables): void {
  if (tables === tablesInUse) return;
  tablesInUse = tables;
  foursInUse.set(tables.fours);
  heightsInUse.set(tables.heights);
}

function clear(pile: number): void {
  cells[WHOLE + pile] = 0;
  cells[PILES_LEFT]--;
  cells[NEXT + pileBefore(pile)] = cells[NEXT + pile];
}

function pileBefore(pile: number): number {
  let before = pile;
  while (cells[NEXT + before] !== pile) before = cells[NEXT + before];
  return before;
}

function setTurn(pile: number, open: number, handStart: number, handEnd: number): void {
  cells[TURN] = pile;
  cells[OPEN] = open;
  cells[HAND_START] = handStart & WRAP;
  cells[HAND_SIZE] = handEnd - handStart;
}

/** `start` and `size` are where the ring's bounds stand in the header. */
function ringEquals(other: Uint16Array, ring: number, start: number, size: number): boolean {
  if (cells[size] !== other[size]) return false;
  for (let at = 0; at < cells[size]; at++) {
    if (valueAt(ring, cells[start] + at) !== (other[ring + ((other[start] + at) & WRAP)] & CARD))
      return false;
  }
  return true;
}

/** Adds a ring's cards to the first `count` digits, and returns how many there are then. */
function listRing(ring: number, start: number, size: number, count: number): number {
  for (let at = 0; at < size; at++) digits[count + at] = valueAt(ring, start + at);
  return count + size;
}
