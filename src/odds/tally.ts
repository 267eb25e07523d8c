/** What came of some deals. Tallies of separate deals add up exactly, in any order. */
export interface Tally {
  readonly deals: number;
  readonly won: number;
  /** Not won, where a search ran out of budget. */
  readonly unknown: number;
  /** Zero for `perfect`, which only finds the verdict. */
  readonly totalScore: number;
}

export interface Estimate {
  readonly rate: number;
  readonly low: number;
  readonly high: number;
}

export const NO_DEALS: Tally = { deals: 0, won: 0, unknown: 0, totalScore: 0 };

/** 95% of a normal distribution lies within this many standard deviations. */
export const Z = 1.959963984540054;

export function addTallies(first: Tally, second: Tally): Tally {
  return {
    deals: first.deals + second.deals,
    won: first.won + second.won,
    unknown: first.unknown + second.unknown,
    totalScore: first.totalScore + second.totalScore,
  };
}

/** The win rate and its 95% Wilson interval. Unknown deals are lost for the low end, and won for the high end. */
export function estimate({ deals, won, unknown }: Omit<Tally, 'totalScore'>): Estimate {
  return {
    rate: deals === 0 ? 0 : won / deals,
    low: won === 0 ? 0 : wilson(won, deals, -Z),
    high: won + unknown === deals ? 1 : wilson(won + unknown, deals, Z),
  };
}

function wilson(won: number, deals: number, z: number): number {
  const spread = Math.sqrt((won * (deals - won)) / deals + (z * z) / 4);
  return (won + (z * z) / 2 + z * spread) / (deals + z * z);
}
