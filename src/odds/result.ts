import { type DealRange, formatRange } from '../cards/deals.js';
import type { Rules } from '../games/rules.js';
import type { Distribution } from './distribution.js';
import { type Estimate, estimate, type Tally } from './tally.js';

/** Who played what, and how it went. */
export interface OddsResult {
  readonly game: string;
  readonly name: string;
  readonly rules: Rules;
  readonly player: string;
  /** Of a player's file. */
  readonly digest?: string;
  /** Empty if the decks were not numbered deals. */
  readonly ranges: readonly DealRange[];
  readonly tally: Tally;
  /** How many of the unknown deals ran out of memory, not of positions. A stored result does not say. */
  readonly outOfMemory?: number;
  readonly distribution?: Distribution;
}

/** What `addend odds --json` prints. */
export interface Odds extends Estimate {
  readonly game: string;
  readonly name: string;
  readonly rules: Rules;
  readonly player: string;
  /** Tells one player's file from another, by its contents. */
  readonly digest?: string;
  readonly ranges: string[];
  readonly deals: number;
  readonly won: number;
  readonly unknown: number;
  /** Neither is given for `perfect`. The total lets results merge without rounding. */
  readonly meanScore?: number;
  readonly totalScore?: number;
  /** Given by `--distribution`. */
  readonly distribution?: Distribution;
}

export function oddsOf({ game, name, rules, player, digest, ranges, tally, distribution }: OddsResult): Odds {
  const { deals, won, unknown, totalScore } = tally;
  return {
    game,
    name,
    rules,
    player,
    ...(digest && { digest }),
    ranges: ranges.map(formatRange),
    deals,
    won,
    unknown,
    ...estimate(tally),
    ...(player === 'perfect' ? {} : { meanScore: totalScore / deals, totalScore }),
    ...(distribution && { distribution }),
  };
}
