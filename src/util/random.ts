const WORD = 2 ** 32;
const DISCARDED_OUTPUTS = 15;

/** The outputs of the last `generate`. Making a shuffle's worth at once keeps the state in registers. */
const outputs = new Uint32Array(128);

/** The sfc32 generator. Deal numbers depend on its every step, so it must never change. */
export class Random {
  // A typed array keeps the words unboxed, whatever the engine's small-integer range.
  private readonly words = new Int32Array(4);

  constructor(seed: number) {
    this.reseed(seed);
  }

  /** Starts again from a whole number below 2^53. */
  reseed(seed: number): void {
    const { words } = this;
    words[0] = seed % WORD;
    words[1] = Math.floor(seed / WORD);
    words[2] = 0x9e3779b9;
    words[3] = 1;
    this.generate(DISCARDED_OUTPUTS);
  }

  /** A whole number from 0 to `limit` − 1, which must be below 2^31. */
  below(limit: number): number {
    this.generate(1);
    return scaled(outputs[0], limit);
  }

  /** From 0 up to, but never, 1. */
  fraction(): number {
    this.generate(1);
    return outputs[0] / WORD;
  }

  /** Throws away the next `count` numbers. */
  skip(count: number): void {
    for (let left = count; left > 0; left -= outputs.length) this.generate(Math.min(left, outputs.length));
  }

  pick<Item>(items: readonly Item[]): Item {
    return items[this.below(items.length)];
  }

  /** Shuffles in place. */
  shuffle<Item>(items: Item[]): Item[] {
    for (let last = items.length - 1; last > 0; ) {
      const count = Math.min(last, outputs.length);
      this.generate(count);
      for (let step = 0; step < count; step++, last--) swap(items, last, scaled(outputs[step], last + 1));
    }
    return items;
  }

  private generate(count: number): void {
    const { words } = this;
    let a = words[0];
    let b = words[1];
    let c = words[2];
    let counter = words[3];
    for (let step = 0; step < count; step++) {
      const out = (a + b + counter) | 0;
      counter = (counter + 1) | 0;
      a = b ^ (b >>> 9);
      b = (c + (c << 3)) | 0;
      c = (((c << 21) | (c >>> 11)) + out) | 0;
      outputs[step] = out;
    }
    words[0] = a;
    words[1] = b;
    words[2] = c;
    words[3] = counter;
  }
}

const scaled = (output: number, limit: number): number => (output * limit * (1 / WORD)) | 0;

export function swap<Item>(items: Item[], first: number, second: number): void {
  const held = items[first];
  items[first] = items[second];
  items[second] = held;
}

/** A seed that depends on every number given, and on their order (FNV-1a). */
export function seedFrom(numbers: readonly number[]): number {
  let hash = 0x811c9dc5 | 0;
  for (const number of numbers) hash = Math.imul(hash ^ number, 0x01000193);
  return hash >>> 0;
}
