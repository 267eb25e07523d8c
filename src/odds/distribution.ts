import { indexes, sum } from '../util/lists.js';

export const MEASURES = ['score', 'length'] as const;
export type Measure = (typeof MEASURES)[number];

/** How many deals ended with each score or length, as three columns of one table. */
export interface Distribution {
  readonly of: Measure;
  /** Rising, and only those that occurred. */
  readonly values: readonly number[];
  readonly deals: readonly number[];
  readonly won: readonly number[];
}

export class DistributionCounter {
  private readonly rows = new Map<number, { deals: number; won: number }>();

  constructor(readonly of: Measure) {}

  add(value: number, deals: number, won: number): void {
    const row = this.rows.get(value);
    if (row) {
      row.deals += deals;
      row.won += won;
    } else this.rows.set(value, { deals, won });
  }

  distribution(): Distribution {
    const rows = [...this.rows].sort(([one], [other]) => one - other);
    return {
      of: this.of,
      values: rows.map(([value]) => value),
      deals: rows.map(([, { deals }]) => deals),
      won: rows.map(([, { won }]) => won),
    };
  }
}

/** They must be of one measure. */
export function addDistributions(parts: readonly Distribution[]): Distribution {
  const counter = new DistributionCounter(parts[0].of);
  for (const { values, deals, won } of parts) {
    for (const [at, value] of values.entries()) counter.add(value, deals[at], won[at]);
  }
  return counter.distribution();
}

export const meanOf = ({ values, deals }: Distribution): number =>
  sum(values.map((value, at) => value * deals[at])) / sum(deals);

/** The least value that this share of the deals do not exceed. */
export function quantile({ values, deals }: Distribution, share: number): number {
  let left = share * sum(deals);
  return values[
    deals.findIndex((count) => {
      left -= count;
      return left <= 0;
    })
  ];
}

export interface Bin {
  readonly from: number;
  /** Infinite for a bin that gathers a long tail. */
  readonly to: number;
  readonly deals: number;
  readonly won: number;
}

const BULK = 0.99;

/** At most `most` bins of one round width, and one more if a few deals lie far beyond the rest. */
export function binsOf(distribution: Distribution, most: number): Bin[] {
  const { values, deals, won } = distribution;
  const [least, greatest] = [values[0], values[values.length - 1]];
  // Where cards leave in pairs, every score is even, and bins for the odd ones would only be gaps.
  const step = values.reduce((divisor, value) => commonDivisor(divisor, value - least), 0) || 1;
  const bulkEnd = quantile(distribution, BULK);
  const hasTail = greatest - least > Math.max(step * most, 1.5 * (bulkEnd - least));
  const end = hasTail ? bulkEnd : greatest;
  const width = step * (end - least < step * most ? 1 : roundAbove((end - least) / step / (most - 1)));
  const start = least - ((least - (least % step)) % width);
  const count = Math.floor((end - start) / width) + 1;
  const bins = indexes(count + 1).map((at) => {
    const from = start + at * width;
    return { from, to: at === count ? Infinity : from + width - step, deals: 0, won: 0 };
  });
  for (const [at, value] of values.entries()) {
    const bin = bins[Math.min(count, Math.floor((value - start) / width))];
    bin.deals += deals[at];
    bin.won += won[at];
  }
  return bins[count].deals > 0 ? bins : bins.slice(0, count);
}

const commonDivisor = (one: number, other: number): number =>
  other === 0 ? one : commonDivisor(other, one % other);

/** The least of … 0.5, 1, 2, 5, 10, 20 … that is no less than the number. */
export function roundAbove(number: number): number {
  const power = 10 ** Math.floor(Math.log10(number));
  return power * ([1, 2, 5].find((digit) => digit * power >= number) ?? 10);
}
