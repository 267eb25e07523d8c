/** 0, 1, … `length` − 1 */
export function indexes(length: number): number[] {
  // Searches call this, and `Array.from` is many times slower.
  const all: number[] = [];
  for (let index = 0; index < length; index++) all.push(index);
  return all;
}

export const sum = (numbers: readonly number[]): number => numbers.reduce((total, each) => total + each, 0);

/** A set of numbers below 31, as one number with a bit for each. */
export const bitsAt = (numbers: readonly number[]): number =>
  numbers.reduce((bits, each) => bits | (1 << each), 0);

/** As `map`, whose result V8 marks as one that may have holes. Every copy of such a list is slower to read. */
export function mapDensely<Item, Result>(items: readonly Item[], change: (item: Item) => Result): Result[] {
  const results: Result[] = [];
  for (const item of items) results.push(change(item));
  return results;
}

/** The first item for each key. */
export function distinctBy<Item>(items: readonly Item[], keyOf: (item: Item) => string | number): Item[] {
  const keys = new Set<string | number>();
  return items.filter((item) => keys.size < keys.add(keyOf(item)).size);
}

/** Every two items, each two once. */
export function pairsOf<Item>(items: readonly Item[]): [Item, Item][] {
  const pairs: [Item, Item][] = [];
  for (let first = 0; first < items.length; first++) {
    for (let second = first + 1; second < items.length; second++) pairs.push([items[first], items[second]]);
  }
  return pairs;
}

/** Every way to choose `size` of the items, each in their order. */
export function subsetsOf<Item>(items: readonly Item[], size: number): Item[][] {
  if (size === 0) return [[]];
  return items.flatMap((item, index) =>
    subsetsOf(items.slice(index + 1), size - 1).map((others) => [item, ...others]),
  );
}

/** Whether `whole` holds all of `part`, repeats included. Both must be sorted the same way. */
export function isPartOf(part: readonly number[], whole: readonly number[]): boolean {
  let found = 0;
  for (const item of whole) if (item === part[found]) found++;
  return found === part.length;
}
