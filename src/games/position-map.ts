const FIRST_CAPACITY = 1 << 12;
const WORDS_PER_SLOT = 3;
/** A slot's last word holds the round in which it was written, above the value. */
const VALUE_BITS = 10;
const LAST_ROUND = 1 << 20;

export const ABSENT = -1;

/** Maps two-word keys to values below 1,024. It empties in constant time and allocates only to grow. */
export class PositionMap {
  size = 0;
  private slots = new Int32Array(FIRST_CAPACITY * WORDS_PER_SLOT);
  private mask = FIRST_CAPACITY - 1;
  private round = 1;

  /** The most memory that this many entries take. It ignores earlier searches, so budgets repeat exactly. */
  get bytes(): number {
    return this.size * 4 * WORDS_PER_SLOT * Int32Array.BYTES_PER_ELEMENT;
  }

  clear(): void {
    this.size = 0;
    if (++this.round < LAST_ROUND && this.mask < 4 * FIRST_CAPACITY) return;
    // A map left large by one hard deal would miss the cache on every easy one.
    this.allocate(FIRST_CAPACITY);
    this.round = 1;
  }

  get(low: number, high: number): number {
    const word = this.slots[this.find(low, high) + 2];
    return word >> VALUE_BITS === this.round ? word & ((1 << VALUE_BITS) - 1) : ABSENT;
  }

  set(low: number, high: number, value: number): void {
    const { slots } = this;
    const at = this.find(low, high);
    if (slots[at + 2] >> VALUE_BITS !== this.round) this.size++;
    slots[at] = low;
    slots[at + 1] = high;
    slots[at + 2] = (this.round << VALUE_BITS) | value;
    if (2 * this.size > this.mask) this.grow();
  }

  private find(low: number, high: number): number {
    const { slots, mask, round } = this;
    const mixed = Math.imul(low ^ Math.imul(high, 0x85ebca6b), 0x9e3779b1);
    for (let slot = mixed ^ (mixed >>> 15); ; slot++) {
      const at = (slot & mask) * WORDS_PER_SLOT;
      if (slots[at + 2] >> VALUE_BITS !== round || (slots[at] === low && slots[at + 1] === high)) return at;
    }
  }

  private grow(): void {
    const old = this.slots;
    this.allocate(2 * (this.mask + 1));
    this.size = 0;
    for (let at = 0; at < old.length; at += WORDS_PER_SLOT) {
      const value = old[at + 2] - (this.round << VALUE_BITS);
      if (value >= 0) this.set(old[at], old[at + 1], value);
    }
  }

  private allocate(capacity: number): void {
    this.slots = new Int32Array(capacity * WORDS_PER_SLOT);
    this.mask = capacity - 1;
  }
}
