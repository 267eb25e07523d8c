/*
 * Sets, held as the bits of one word. The solvers copy these functions into constants of their own: V8 checks
 * an imported name at every call, which costs their loops about 6%.
 */

/** The place of the lowest set bit, or −1 if there is none. */
export const lowestBit = (bits: number): number => 31 - Math.clz32(bits & -bits);

export const highestBit = (bits: number): number => 31 - Math.clz32(bits);

export const onlyLowest = (bits: number): number => bits & -bits;

export const withoutLowest = (bits: number): number => bits & (bits - 1);

/** Every place up to the lowest set bit, and that one too. With none set, every place. */
export const throughLowest = (bits: number): number => bits ^ (bits - 1);

export const bitsBelow = (place: number): number => (1 << place) - 1;

export const bitsAbove = (place: number): number => -2 << place;

/** Adds neighbouring bits in twos, fours and eights. A loop is slower, as its length cannot be foreseen. */
export function countBits(bits: number): number {
  const twos = bits - ((bits >>> 1) & 0x55555555);
  const fours = (twos & 0x33333333) + ((twos >>> 2) & 0x33333333);
  return Math.imul((fours + (fours >>> 4)) & 0x0f0f0f0f, 0x01010101) >>> 24;
}
