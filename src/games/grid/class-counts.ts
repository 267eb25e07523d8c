import { DECK_SIZE } from '../../cards/card.js';
import type { CardClass, Group, Groups } from './groups.js';

const LOW_BITS = 28;
export const HIGH_BITS = DECK_SIZE - LOW_BITS;

/** Some cards, as 52 bits in two words. A class with n cards has n bits set, from its own number up. */
export class ClassCounts {
  low = 0;
  high = 0;
  readonly counts = new Uint8Array(DECK_SIZE);

  clear(): void {
    this.counts.fill(0);
    this.low = 0;
    this.high = 0;
  }

  put(cardClass: CardClass): void {
    this.flip(cardClass + this.counts[cardClass]++);
  }

  take(cardClass: CardClass): void {
    this.flip(cardClass + --this.counts[cardClass]);
  }

  private flip(bit: number): void {
    if (bit < LOW_BITS) this.low ^= 1 << bit;
    else this.high ^= 1 << (bit - LOW_BITS);
  }
}

/** -1 if both words are empty. */
export const highestOf = (low: number, high: number): number =>
  high === 0 ? 31 - Math.clz32(low) : LOW_BITS + 31 - Math.clz32(high);

/** Among so few, looking up where to go on takes longer than trying the next. */
const FEW_GROUPS = 16;

/** Finds the groups that some cards can make, without looking at most of those that they cannot. */
export class GroupIndex {
  /** The certain ones first. */
  readonly groups: readonly Group[];
  /** For each group, the two words that the cards must include. */
  private readonly needs: Int32Array;
  /** For each group and bit, the first group from there on that does without the bit. */
  private readonly nextWithout: Uint16Array;

  constructor({ all, certain }: Groups) {
    const groups = [...certain, ...all.filter((group) => !certain.has(group))];
    const needs = new Int32Array(2 * groups.length);
    const nextWithout = new Uint16Array(DECK_SIZE * (groups.length + 1)).fill(groups.length);
    const cards = new ClassCounts();
    for (let index = groups.length - 1; index >= 0; index--) {
      const row = DECK_SIZE * index;
      nextWithout.fill(index, row, row + DECK_SIZE);
      cards.clear();
      for (const cardClass of groups[index]) {
        const bit = cardClass + cards.counts[cardClass];
        nextWithout[row + bit] = nextWithout[row + DECK_SIZE + bit];
        cards.put(cardClass);
      }
      needs[2 * index] = cards.low;
      needs[2 * index + 1] = cards.high;
    }
    this.groups = groups;
    this.needs = needs;
    this.nextWithout = nextWithout;
  }

  /** `index` itself if these cards make that group, or else the next that they might. */
  skip(index: number, low: number, high: number): number {
    const missingLow = this.needs[2 * index] & ~low;
    const missingHigh = this.needs[2 * index + 1] & ~high;
    if ((missingLow | missingHigh) === 0) return index;
    if (index + FEW_GROUPS > this.groups.length) return index + 1;
    return this.nextWithout[DECK_SIZE * index + highestOf(missingLow, missingHigh)];
  }
}
