import { type Card, rankName, rankOf } from '../../../cards/card.js';
import { CARDS_FROM_TOP, type Pile, pointsOf, type Trio, totalOf } from '../../../games/trios/trio.js';
import { PLACE_NAMES, placesInWords } from '../../../games/trios/words.js';
import { winRateAtAccuracy } from '../../../odds/accuracy.js';
import { estimate } from '../../../odds/tally.js';
import { cardsFromTop } from '../../../play/due-takes.js';
import type { SpottingSummary } from '../../../progress/practice/spotting.js';
import { capitalised, counted, grouped } from '../../../util/words.js';
import { RULES } from './piles.js';

/** With fewer, one slip would swing the worth too far for it to mean anything. */
export const TRIOS_FOR_WORTH = 25;
/** Past this, a figure only discourages. */
const RAREST_WIN = 10_000;

export const WHERE_TRIOS_LIE = `A trio is ${placesInWords(RULES, 'or')}.`;

export const trioPlaceName = (fromTop: number): string =>
  PLACE_NAMES[RULES.places.find((place) => CARDS_FROM_TOP[place] === fromTop) ?? RULES.places[0]];

export const whereIs = (trio: Trio, pile: Pile): string =>
  capitalised(trioPlaceName(cardsFromTop(trio, pile)));

export const inPileOrder = (cards: Trio, pile: Pile): Card[] => pile.filter((card) => cards.includes(card));

/** `4 + 10 + 6 = 20` */
export const addition = (cards: Trio): string => `${cards.map(pointsOf).join(' + ')} = ${totalOf(cards)}`;

/** So that no line begins or ends in the middle of a sum. */
export const unbroken = (text: string): string => text.replace(/ (?=\+|\d[.,])|(\+) /g, '$1\u00A0');

/** The last-digit trick, worked on three cards, whether they are a trio or not. */
export function byLastDigits(cards: Trio): string {
  const digits = cards.map(pointsOf).filter((points) => points < 10);
  if (digits.length === 0) return 'Tens and court cards count as nothing, so any three of them are a trio.';
  if (digits.length === 1) return `Two of them count as nothing. That leaves ${digits[0]}, not 0.`;
  const lastDigit = totalOf(cards) % 10;
  const ending = lastDigit === 0 ? 'ends in 0' : `ends in ${lastDigit}, not 0`;
  const [first, second, third] = digits;
  const ten = cards.find((card) => pointsOf(card) === 10);
  if (ten !== undefined) return `Skip the ${rankName(rankOf(ten))}: ${first} + ${second} ${ending}.`;
  const soFar = (first + second) % 10;
  return `${first} + ${second} ends in ${soFar}, and ${soFar} + ${third} ${ending}.`;
}

export const caughtInWords = ({ seen, caught }: SpottingSummary): string =>
  `You caught ${caught} of your last ${counted(seen, 'trio')}.`;

/** What the player's accuracy would win at 10-20-30, or how far they are from being told. */
export function worthInWords({ seen, caught, accuracy }: SpottingSummary): string {
  if (accuracy === undefined || seen < TRIOS_FOR_WORTH)
    return `After ${counted(TRIOS_FOR_WORTH - seen, 'more trio')}, you will see what that is worth in wins.`;
  const best = winsInWords(winRateAtAccuracy(1));
  if (caught < seen)
    return `Your accuracy is worth ${winsInWords(winRateAtAccuracy(accuracy))}. Never missing is worth ${best}.`;
  // The lowest accuracy that could give such a run by luck.
  const { low } = estimate({ deals: seen, won: caught, unknown: 0 });
  return `Kept up, that is worth ${best}. But someone who misses 1 trio in ${Math.round(1 / (1 - low))} could have such a run by luck, and would get ${winsInWords(winRateAtAccuracy(low))}.`;
}

function winsInWords(rate: number): string {
  return rate < 1 / RAREST_WIN
    ? `less than 1 win in ${grouped(RAREST_WIN)} games`
    : `about 1 win in ${grouped(Number((1 / rate).toPrecision(2)))} games`;
}
