import { counted } from '../../../cards/words.js';
import type { Tally } from '../../../odds/tally.js';
import { estimate } from '../../../odds/tally.js';
import type { PublishedPlayer } from '../../table/published-odds.js';

export type Count = Omit<Tally, 'totalScore'>;

const MOST_DECIMALS = 5;

export interface OddsWords {
  /** `58.4%` */
  readonly rate: string;
  /** `57.7% to 59.1%, from 20,000 deals.` */
  readonly range: string;
}

/** With only as many decimals as the count can support. */
export function oddsInWords(count: Count): OddsWords {
  const { rate, low, high } = estimate(count);
  const decimals = high - low > 0.05 ? 0 : high - low > 0.005 ? 1 : 2;
  const unknown =
    count.unknown > 0
      ? ` ${counted(count.unknown, 'deal')} could not be settled, and may be won or lost.`
      : '';
  return {
    rate: `${count.unknown > 0 ? 'at least ' : ''}${percentOf(rate, decimals)}`,
    range: `${percentOf(low, decimals)} to ${percentOf(high, decimals)}, from ${counted(count.deals, 'deal')}.${unknown}`,
  };
}

/** Takes more decimals rather than round a few to none, or most to all. */
function percentOf(share: number, decimals: number): string {
  if (share === 0 || share === 1) return `${100 * share}%`;
  const text = (100 * share).toFixed(decimals);
  return Number(text) % 100 === 0 && decimals < MOST_DECIMALS ? percentOf(share, decimals + 1) : `${text}%`;
}

interface PlayerWords {
  readonly player: PublishedPlayer;
  readonly name: string;
  readonly manner: string;
}

/** The weakest first. */
export const PLAYERS: readonly PlayerWords[] = [
  { player: 'random', name: 'Random play', manner: 'Makes any move, by chance.' },
  { player: 'simple', name: 'Simple play', manner: 'Follows one habit, and never looks ahead.' },
  { player: 'fair', name: 'Fair play', manner: 'Thinks ahead, but sees only what you could.' },
  { player: 'perfect', name: 'Perfect play', manner: 'Knows where every card lies.' },
];
