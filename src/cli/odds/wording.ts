import { formatRange } from '../../cards/deals.js';
import { createExpert } from '../../games/experts.js';
import { type Bin, type Distribution, meanOf, quantile } from '../../odds/distribution.js';
import type { Difference } from '../../odds/paired.js';
import type { OddsResult } from '../../odds/result.js';
import { counted, grouped, listed } from '../../util/words.js';

/* The phrases that printed results and charts share. */

export interface Interval {
  readonly low: number;
  readonly high: number;
}

/** Two figures of an interval's width are all that mean anything. Intervals that stand together get the same. */
export function decimalsFor(intervals: readonly Interval[]): number {
  const each = intervals.map(({ low, high }) => Math.max(1, Math.ceil(-Math.log10(100 * (high - low))) + 1));
  return Math.min(Math.max(...each), Math.min(...each) + 1);
}

export const asPercent = (share: number, decimals: number): string => `${(100 * share).toFixed(decimals)}%`;

export const percentRange = ({ low, high }: Interval, decimals: number): string =>
  `${asPercent(low, decimals)} to ${asPercent(high, decimals)}`;

/** A difference of two rates, in percentage points. */
export const points = (difference: number, decimals: number): string =>
  `${difference > 0 ? '+' : ''}${(100 * difference).toFixed(decimals)}`;

export function differenceInWords(estimate: Difference): { figure: string; range: string } {
  const inPoints = (share: number): string => points(share, decimalsFor([estimate]));
  return {
    figure: inPoints(estimate.difference),
    range: `${inPoints(estimate.low)} to ${inPoints(estimate.high)}`,
  };
}

export const playPhrase = ({ player, digest }: OddsResult): string =>
  digest ? `played by ${player}` : `${player} play`;

export const dealsPhrase = ({ ranges, tally }: OddsResult): string =>
  ranges.length > 0 ? `deals ${listed(ranges.map(formatRange))}` : counted(tally.deals, 'deck');

export const headline = (result: OddsResult, name = result.name): string =>
  `${name}, ${playPhrase(result)}, ${dealsPhrase(result)}`;

export const measureName = ({ rules }: OddsResult, { of }: Distribution): string =>
  of === 'score' ? `Score in ${createExpert(rules).game.scoring.unit}s` : 'Length in moves';

export function summaryOf(distribution: Distribution): string {
  const [least, median, most] = [0, 0.5, 1].map((share) => grouped(quantile(distribution, share)));
  return `least ${least}, median ${median}, mean ${meanOf(distribution).toFixed(2)}, most ${most}`;
}

export function binName({ from, to }: Bin): string {
  if (to === Infinity) return `${from}+`;
  return from === to ? String(from) : `${from}-${to}`;
}
