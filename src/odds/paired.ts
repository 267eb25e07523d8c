import { Z } from './tally.js';

/** The deals that one of two sides won and the other did not. */
export interface Split {
  readonly onlyFirst: number;
  readonly onlySecond: number;
}

/** What came of playing the same deals in two ways. Its own split takes an unknown deal as not won. */
export interface PairedTally extends Split {
  readonly deals: number;
  /** The split if every unknown deal went against the first side, and if every one went its way. */
  readonly worst: Split;
  readonly best: Split;
}

export interface Difference {
  /** The first win rate less the second. */
  readonly difference: number;
  readonly low: number;
  readonly high: number;
}

/** `unsettled` is a difference that would be real, but for the unknown deals. */
export type Finding = 'first' | 'second' | 'same-deals' | 'chance' | 'unsettled';

/** The difference and its 95% interval, which holds however the unknown deals would have gone. */
export function estimateDifference({ deals, onlyFirst, onlySecond, worst, best }: PairedTally): Difference {
  return {
    difference: (onlyFirst - onlySecond) / deals,
    low: lowEnd(worst, deals),
    high: highEnd(best, deals),
  };
}

export function findingOf(paired: PairedTally): Finding {
  const { deals, worst, best } = paired;
  if (lowEnd(worst, deals) > 0) return 'first';
  if (highEnd(best, deals) < 0) return 'second';
  if (lowEnd(best, deals) > 0 || highEnd(worst, deals) < 0) return 'unsettled';
  return best.onlyFirst + worst.onlySecond === 0 ? 'same-deals' : 'chance';
}

const HALVINGS = 64;

/**
 * Tango's score interval for paired proportions: the least difference that the counts do not rule out. The
 * continuity correction keeps a handful of deals, such as four to none, from passing for a real difference.
 */
function lowEnd({ onlyFirst, onlySecond }: Split, deals: number): number {
  const isRuledOut = (difference: number): boolean => {
    const spread = difference * (1 - difference);
    const b = (2 * deals - onlyFirst + onlySecond) * difference - onlyFirst - onlySecond;
    // The likeliest share of deals that only the second side wins, given this difference.
    const share = (Math.sqrt(Math.max(0, b * b + 8 * deals * onlySecond * spread)) - b) / (4 * deals);
    const variance = Math.max(0, deals * (2 * share + spread));
    return onlyFirst - onlySecond - deals * difference - 1 > Z * Math.sqrt(variance);
  };
  let [below, above] = [-1, (onlyFirst - onlySecond) / deals];
  for (let step = 0; step < HALVINGS; step++) {
    const middle = (below + above) / 2;
    if (isRuledOut(middle)) below = middle;
    else above = middle;
  }
  return below;
}

const highEnd = ({ onlyFirst, onlySecond }: Split, deals: number): number =>
  -lowEnd({ onlyFirst: onlySecond, onlySecond: onlyFirst }, deals);
