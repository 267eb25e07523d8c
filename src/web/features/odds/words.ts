import type { Game } from '../../../games/game.js';
import { type RankedPlayer, type Standing, type Tie, tieIn, type WinCount } from '../../../odds/standings.js';
import { estimate } from '../../../odds/tally.js';
import type { ShuffleRecord } from '../../../progress/statistics.js';
import { capitalised, counted, grouped } from '../../../util/words.js';
import { oneIn, percent } from '../../ui/rates.js';

const MOST_DECIMALS = 5;
/** From this many deals, a figure is very likely within ten points of the truth. */
const FEWEST_DEALS = 100;

export const meansSomething = ({ deals }: WinCount): boolean => deals >= FEWEST_DEALS;

/** `About 3 games in 5 (58%)` */
export function rateInWords(count: WinCount): string {
  const { deals, won, unknown } = count;
  if (deals === 0) return '';
  if (!meansSomething(count)) return 'Too few deals to say';
  if (won === 0) return 'No win yet';
  const figure = percent(won, deals);
  // Deals that were not settled matter only if they could change the figure.
  if (figure !== percent(won + unknown, deals)) return `${capitalised(figure)}, or more`;
  return `${capitalised(oneIn(won / deals))} (${figure})`;
}

/** `57.7% to 59.1%, from 20,000 deals.` It has only as many decimals as the count can support. */
export function rangeInWords(count: WinCount): string {
  const { low, high } = estimate(count);
  const decimals = high - low > 0.05 ? 0 : high - low > 0.005 ? 1 : 2;
  const unknown =
    count.unknown > 0
      ? ` ${counted(count.unknown, 'deal')} could not be settled, and may be won or lost.`
      : '';
  return `${percentOf(low, decimals)} to ${percentOf(high, decimals)}, from ${counted(count.deals, 'deal')}.${unknown}`;
}

/** Takes more decimals rather than round a few to none, or most to all. */
function percentOf(share: number, decimals: number): string {
  if (share === 0 || share === 1) return `${100 * share}%`;
  const text = (100 * share).toFixed(decimals);
  return Number(text) % 100 === 0 && decimals < MOST_DECIMALS ? percentOf(share, decimals + 1) : `${text}%`;
}

interface PlayerWords {
  readonly name: string;
  readonly manner: string;
}

const PLAYERS: Readonly<Record<RankedPlayer, PlayerWords>> = {
  random: { name: 'Random play', manner: 'Makes any move, by chance.' },
  simple: { name: 'Ordinary play', manner: 'Follows one simple habit, and never looks ahead.' },
  fair: { name: 'Fair play', manner: 'Thinks ahead and forgets nothing, but sees only what you could.' },
  perfect: { name: 'Perfect play', manner: 'Knows where every card lies.' },
};

const TIED: Readonly<Record<Tie, PlayerWords>> = {
  'pure-chance': { name: 'Any player', manner: 'The deal decides this game, however it is played.' },
  'nothing-hidden': {
    name: 'Perfect play',
    manner: 'Never goes wrong. No card is hidden, so it needs no peeking.',
  },
};

/** Where a take falls due, these two players always make one, and differ only in which. */
const takingManners = ({ takeName }: Game): Partial<Record<RankedPlayer, string>> => ({
  random: `Never passes a ${takeName} over, and chooses among several by chance.`,
  simple: `Never passes a ${takeName} over, and takes the first that it finds.`,
});

export function playerInWords({ player, isBorrowed }: Standing, game: Game): PlayerWords {
  const tie = tieIn(game);
  const words = player === 'perfect' && tie ? TIED[tie] : PLAYERS[player];
  if (!isBorrowed)
    return { ...words, manner: (game.takesFallDue && takingManners(game)[player]) || words.manner };
  const other = player === 'perfect' ? 'the next best' : 'perfect play';
  return { ...words, manner: `Not yet told apart from ${other}, so they share a figure.` };
}

export function recordInWords({ played, helpedWins, chosen, unrecorded }: ShuffleRecord): string {
  const left = [
    chosen > 0 && `${counted(chosen, 'game')} picked to be winnable`,
    unrecorded > 0 &&
      `${counted(unrecorded, 'game')} opened by number or link, or played before kinds of deal were noted`,
  ].filter(Boolean);
  return [
    played > 0 ? 'Only real shuffles count here.' : 'Finish a real shuffle, and your record will be here.',
    helpedWins > 0 && `You won ${grouped(helpedWins)} with help.`,
    left.length > 0 && `Left out: ${left.join('; ')}.`,
  ]
    .filter(Boolean)
    .join(' ');
}
