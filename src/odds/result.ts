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
  /** How many of the games were endless. An older stored result does not say. */
  readonly endless?: number;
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
  /** The games that went round in a circle. It is given where the rules allow that, but not for `perfect`. */
  readonly endless?: number;
  /** Given by `--distribution`. */
  readonly distribution?: Distribution;
}

/** Perfect play only finds the verdict, and most rules end every game. */
const tellsEndless = ({ player, rules }: OddsResult): boolean =>
  player !== 'perfect' &&
  (rules.mechanic === 'trios' || (rules.mechanic === 'pyramid' && rules.passes === 'unlimited'));

export function oddsOf(result: OddsResult): Odds {
  const { game, name, rules, player, digest, ranges, tally, endless, distribution } = result;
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
    ...(endless !== undefined && tellsEndless(result) && { endless }),
    ...(distribution && { distribution }),
  };
}
