import * as bitSets from '../bits.js';
import { DEAD, type Outcome, PAUSED, WON } from '../depth-first.js';
import { EDGES_BETWEEN, edge, viableEdges, wholeMatchings } from './matchings.js';

const { lowestBit, withoutLowest } = bitSets;

/** A card's slot is 4 × its kind + its number within its rank, plus RIGHT for the kind's second rank. */
export const RIGHT = 32;
/** Four bits a kind, in a 32-bit word. */
export const MOST_KINDS = 8;

/** Every edge of left card 0. Shifted by i, those of left card i. */
const EDGES_OF_CARD = 0x1111;
/** Masks a slot down to the first bit of its kind. */
const KIND_OF_SLOT = 0b11100;

/** A waiting branch is a position's six words, and the length of the path to it. */
const FRAME = 7;
/** Each waiting branch has one edge fewer than the one before. */
const MOST_FRAMES = 16 * MOST_KINDS + 1;

/**
 * Searches over who pairs with whom, not over orders of play. Two free cards that are mates in some win
 * may as well leave now, so each branch is "pair these two now, or never", and no position comes up twice.
 *
 * A position is six words, with four bits for each kind: the free left cards, the free right cards, and the
 * edges still possible (see matchings.ts), one word for each d.
 *
 * Here are six cards, with the free ones at the bottom. Fours are left cards and eights right ones, numbered from 0.
 *
 *                5    4₁        4₀ + 8₀?
 *     4₀   8₀    8₁   7           now:    only 8₁ and 7 are free, and each covers the other's mate. Dead.
 *                                 never:  4₀ + 8₁ is forced, then 5 + 7, then 4₁ + 8₀. Won.
 *
 * In bits, with card 0 on the right, the free fours are 01 and the free eights 11. `edges0` (4₀ + 8₀, 4₁ + 8₁) and
 * `edges1` (4₀ + 8₁, 4₁ + 8₀) are both 11, so 4₀ is open in two words and is a choice. "Never" clears its bit in
 * `edges0`, and `viable` then clears 4₁ + 8₁ too, which would leave 4₀ with no mate.
 */
export class PairingSearch {
  /** The pairs taken, as left slot and right slot. */
  readonly path = new Uint8Array(52);
  pathLength = 0;
  /** The positions searched by the last call of `run`. */
  searched = 0;

  private readonly viable = viableEdges();
  private readonly frames = new Int32Array(FRAME * MOST_FRAMES);
  private frameEnd = 0;
  /** How taking a card changes the free cards: it goes, and the card under it comes. */
  private readonly leftChange = new Int32Array(2 * RIGHT);
  private readonly rightChange = new Int32Array(2 * RIGHT);
  private readonly cardsUnder = new Int32Array(2 * RIGHT);
  /** The cards that cover nothing. */
  private idleLeft = 0;
  private idleRight = 0;

  /** `selfPaired` has the four bits of each kind whose rank pairs with itself. */
  constructor(private readonly selfPaired: number) {}

  /** `slots` lists the columns one after another, and `ends` where each stops. */
  begin(slots: Uint8Array, ends: Uint8Array, edges: Int32Array, backwards: boolean): void {
    const { frames, selfPaired, leftChange, rightChange, cardsUnder } = this;
    let freeLeft = 0;
    let freeRight = 0;
    let idleLeft = 0;
    let idleRight = 0;
    for (let column = 0, start = 0; column < ends.length; start = ends[column++]) {
      const height = ends[column] - start;
      let underLeft = 0;
      let underRight = 0;
      for (let row = 0; row < height; row++) {
        const slot = slots[start + (backwards ? height - 1 - row : row)];
        const bit = 1 << (slot & 31);
        const left = bit & ((slot >> 5) - 1);
        const right = bit & (selfPaired | ~left);
        const alias = bit & selfPaired ? slot + RIGHT : slot;
        leftChange[slot] = leftChange[alias] = left | underLeft;
        rightChange[slot] = rightChange[alias] = right | underRight;
        cardsUnder[slot] = cardsUnder[alias] = row;
        underLeft = left;
        underRight = right;
        if (row > 0) continue;
        idleLeft |= left;
        idleRight |= right;
      }
      freeLeft |= underLeft;
      freeRight |= underRight;
    }
    this.idleLeft = idleLeft;
    this.idleRight = idleRight;
    frames[0] = freeLeft;
    frames[1] = freeRight;
    for (let d = 0; d < 4; d++) frames[2 + d] = edges[d];
    frames[6] = 0;
    this.frameEnd = FRAME;
  }

  /** Follows one branch after another, until about `positions` have been searched. */
  run(positions: number): Outcome {
    this.searched = 0;
    while (this.frameEnd > 0) {
      if (this.searched >= positions) return PAUSED;
      if (this.dive()) return WON;
    }
    return DEAD;
  }

  /** Plays the latest waiting branch to its end, always choosing "now" and leaving "never" to wait. */
  private dive(): boolean {
    const { frames, path, viable, leftChange, rightChange, cardsUnder, selfPaired } = this;
    let end = this.frameEnd - FRAME;
    let left = frames[end];
    let right = frames[end + 1];
    let edges0 = frames[end + 2];
    let edges1 = frames[end + 3];
    let edges2 = frames[end + 4];
    let edges3 = frames[end + 5];
    let length = frames[end + 6];
    const firstLength = length;

    for (;;) {
      const right1 = swapNeighbours(right);
      const open0 = left & edges0 & right;
      const open1 = left & edges1 & right1;
      const open2 = left & edges2 & swapHalves(right);
      const open3 = left & edges3 & swapHalves(right1);
      const open = open0 | open1 | open2 | open3;
      if (open === 0) break;

      // A card with one possible mate has no "never" to try.
      const forced = open & ~inMoreThanOne(edges0, edges1, edges2, edges3);
      let first = lowestBit(forced);
      let second = 0;
      if (forced !== 0) {
        // The one word that it is open in gives d: words 1 and 3 its low bit, and words 2 and 3 its high bit.
        second = first ^ bitAt(open1 | open3, first) ^ (bitAt(open2 | open3, first) << 1);
      } else {
        // Tall columns first: they hold the cards that are hardest to reach.
        // `best` packs a pair's worth above its two cards, so the greatest number is the best pair.
        let best = 0;
        for (let d = 0; d < 4; d++) {
          for (
            let rest = d < 2 ? (d ? open1 : open0) : d < 3 ? open2 : open3;
            rest !== 0;
            rest = withoutLowest(rest)
          ) {
            const card = lowestBit(rest);
            const worth = cardsUnder[card] + cardsUnder[RIGHT + (card ^ d)];
            best = Math.max(best, (worth << 10) | (card << 5) | (card ^ d));
          }
        }
        first = (best >> 5) & 31;
        second = best & 31;

        const shift = first & KIND_OF_SLOT;
        const others = ~(15 << shift);
        const isSelfPaired = bitAt(selfPaired, shift) === 1;
        // This kind's 16 edges are gathered from the four words, narrowed for each branch, and spread back.
        const edges =
          fourAt(edges0, shift) |
          (fourAt(edges1, shift) << 4) |
          (fourAt(edges2, shift) << 8) |
          (fourAt(edges3, shift) << 12);

        // If this pair fails, so does any that uses a free twin that covers nothing in its place:
        // in a win with the twin, the two could swap mates.
        const lefts = fourAt((left & this.idleLeft) | (1 << first), shift);
        const rights = fourAt((right & this.idleRight) | (1 << second), shift);
        const failed = EDGES_BETWEEN[16 * lefts + rights];
        const never = viable[edges & ~(isSelfPaired ? wholeMatchings(failed) : failed)];
        if (never !== 0) {
          frames[end] = left;
          frames[end + 1] = right;
          frames[end + 2] = (edges0 & others) | ((never & 15) << shift);
          frames[end + 3] = (edges1 & others) | (((never >> 4) & 15) << shift);
          frames[end + 4] = (edges2 & others) | (((never >> 8) & 15) << shift);
          frames[end + 5] = (edges3 & others) | ((never >> 12) << shift);
          frames[end + 6] = length;
          end += FRAME;
        }

        const chosen = edge(first & 3, second & 3);
        const rivals = (EDGES_OF_CARD << (first & 3)) ^ chosen;
        const now = isSelfPaired ? wholeMatchings(chosen) : viable[edges & ~rivals];
        edges0 = (edges0 & others) | ((now & 15) << shift);
        edges1 = (edges1 & others) | (((now >> 4) & 15) << shift);
        edges2 = (edges2 & others) | (((now >> 8) & 15) << shift);
        edges3 = (edges3 & others) | ((now >> 12) << shift);
      }
      second += RIGHT;
      left ^= leftChange[first] ^ leftChange[second];
      right ^= rightChange[first] ^ rightChange[second];
      path[length++] = first;
      path[length++] = second;
    }
    this.frameEnd = end;
    this.pathLength = length;
    this.searched += 1 + ((length - firstLength) >> 1);
    return (left | right) === 0;
  }
}

const bitAt = (bits: number, place: number): number => (bits >>> place) & 1;

/** One kind's four bits of a word, or one d's four bits of a kind's edges. */
const fourAt = (bits: number, shift: number): number => (bits >>> shift) & 15;

const inMoreThanOne = (a: number, b: number, c: number, d: number): number =>
  (a & b) | (c & d) | ((a | b) & (c | d));

/** Moves each kind's card i to i xor 1. */
function swapNeighbours(cards: number): number {
  return ((cards & 0x55555555) << 1) | ((cards >>> 1) & 0x55555555);
}

/** Moves each kind's card i to i xor 2. */
function swapHalves(cards: number): number {
  return ((cards & 0x33333333) << 2) | ((cards >>> 2) & 0x33333333);
}
