import { DECK_SIZE } from '../../cards/card.js';
import { bitsAt } from '../../util/lists.js';
import type { TrioRules } from '../rules.js';
import { CARDS_FROM_TOP } from './trio.js';

/** Which trios are open, worked out beforehand. */
export interface TrioTables {
  /** For four values in a row, at four bits each: a bit if the first three add up, and the next if the last three do. */
  readonly fours: Uint8Array;
  /** For each height of a pile, a bit for each trio that may be taken, numbered by the cards it takes from the top. */
  readonly heights: Uint8Array;
}

export const emptyTables = (): TrioTables => ({
  fours: new Uint8Array(1 << 16),
  heights: new Uint8Array(DECK_SIZE + 1),
});

const made = new Map<string, TrioTables>();

/** Rules with the same totals and places share their tables. */
export function tablesFor({ totals, places }: TrioRules): TrioTables {
  const totalBits = bitsAt(totals);
  const placeBits = bitsAt(places.map((place) => CARDS_FROM_TOP[place]));
  const key = `${totalBits} ${placeBits}`;
  const tables = made.get(key) ?? makeTables(totalBits, placeBits);
  made.set(key, tables);
  return tables;
}

function makeTables(totalBits: number, placeBits: number): TrioTables {
  const lastThreeAddUp = (values: number): number =>
    (totalBits >> ((values & 0xf) + ((values >> 4) & 0xf) + ((values >> 8) & 0xf))) & 1;
  const { fours, heights } = emptyTables();
  for (let four = 0; four < fours.length; four++)
    fours[four] = lastThreeAddUp(four >> 4) | (lastThreeAddUp(four) << 1);
  // A whole pile counts as its bottom three, even where that place is not allowed.
  heights[3] = 1;
  heights.fill(placeBits, 4);
  return { fours, heights };
}
