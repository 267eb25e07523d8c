import { lowestBit } from '../bits.js';
import { DEAD, type Outcome, PAUSED, WON } from '../depth-first.js';
import { EDGES_BETWEEN, edge, viableEdges, wholeMatchings } from './matchings.js';

/** A card's slot is 4 × its kind + its number within its rank, plus RIGHT for the kind's second rank. */
export const RIGHT = 32;
/** Four bits a kind, in a 32-bit word. */
export const MOST_KINDS = 8;

const FRAME = 7;
/** Each waiting branch has one edge fewer than the one before. */
const MOST_FRAMES = 16 * MOST_KINDS + 1;

/**
 * Searches over who pairs with whom, not over orders of play. Two free cards that are mates in some win
 * may as well leave now, so each branch is "pair these two now, or never", and no position comes up twice.
 *
 * A position is six words, with four bits for each kind: the free left cards, the free right cards, and the
 * edges still possible (see matchings.ts), one word for each d.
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
      const right1 = ((right & 0x55555555) << 1) | ((right >>> 1) & 0x55555555);
      const open0 = left & edges0 & right;
      const open1 = left & edges1 & right1;
      const open2 = left & edges2 & swapHalves(right);
      const open3 = left & edges3 & swapHalves(right1);
      const open = open0 | open1 | open2 | open3;
      if (open === 0) break;

      // A card with one possible mate has no "never" to try.
      const forced =
        open & ~((edges0 & edges1) | (edges2 & edges3) | ((edges0 | edges1) & (edges2 | edges3)));
      let first = lowestBit(forced);
      let second = 0;
      if (forced !== 0) {
        second = first ^ (((open1 | open3) >>> first) & 1) ^ ((((open2 | open3) >>> first) & 1) << 1);
      } else {
        // Tall columns first: they hold the cards that are hardest to reach.
        let best = 0;
        for (let d = 0; d < 4; d++) {
          for (let rest = d < 2 ? (d ? open1 : open0) : d < 3 ? open2 : open3; rest !== 0; rest &= rest - 1) {
            const card = lowestBit(rest);
            const worth = cardsUnder[card] + cardsUnder[RIGHT + (card ^ d)];
            best = Math.max(best, (worth << 10) | (card << 5) | (card ^ d));
          }
        }
        first = (best >> 5) & 31;
        second = best & 31;

        const shift = first & 28;
        const others = ~(15 << shift);
        const isSelfPaired = ((selfPaired >>> shift) & 1) === 1;
        const edges =
          ((edges0 >>> shift) & 15) |
          (((edges1 >>> shift) & 15) << 4) |
          (((edges2 >>> shift) & 15) << 8) |
          (((edges3 >>> shift) & 15) << 12);

        // If this pair fails, so does any that uses a free twin that covers nothing in its place:
        // in a win with the twin, the two could swap mates.
        const lefts = (((left & this.idleLeft) | (1 << first)) >>> shift) & 15;
        const rights = (((right & this.idleRight) | (1 << second)) >>> shift) & 15;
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
        const rivals = (0x1111 << (first & 3)) ^ chosen;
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

/** Moves each kind's card i to i xor 2. */
function swapHalves(cards: number): number {
  return ((cards & 0x33333333) << 2) | ((cards >>> 2) & 0x33333333);
}
