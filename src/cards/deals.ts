import { AddendError, quote } from '../util/errors.js';
import { Random, swap } from '../util/random.js';
import { type Card, DECK_SIZE, type Deck, ORDERED_DECK } from './card.js';

/** New game's numbers have six digits at most, which can be read out or written down. */
export const LAST_RANDOM_DEAL = 999_999;
/** Each day's search for a daily deal starts this many numbers after the last one's. */
export const DEALS_A_DAY = 1000;

/** Addend's own numbers have no prefix; `ms` is the Microsoft FreeCell shuffle. */
export type Series = '' | 'ms';

export interface DealRange {
  readonly series: Series;
  readonly first: number;
  readonly last: number;
}

const LAST_NUMBER: Readonly<Record<Series, number>> = { '': Number.MAX_SAFE_INTEGER, ms: 2 ** 31 - 1 };
const TOO_HIGH: Readonly<Record<Series, string>> = {
  '': 'Use a number of up to 15 digits.',
  ms: `The last is ms${LAST_NUMBER.ms}.`,
};
const shuffler = new Random(0);

export function numberedDeck(series: Series, number: number): Deck {
  const deck = ORDERED_DECK.slice();
  if (series === 'ms') return microsoftShuffle(deck, number);
  shuffler.reseed(number);
  return shuffler.shuffle(deck);
}

export const sizeOf = ({ first, last }: DealRange): number => last - first + 1;

export function* decksIn({ series, first, last }: DealRange): Generator<Deck> {
  for (let number = first; number <= last; number++) yield numberedDeck(series, number);
}

function microsoftShuffle(deck: Card[], number: number): Deck {
  let state = number;
  for (let last = DECK_SIZE - 1; last > 0; last--) {
    state = (Math.imul(214013, state) + 2531011) | 0;
    swap(deck, last, ((state >>> 16) & 0x7fff) % (last + 1));
  }
  return deck.reverse();
}

/** Without the trimmings of `Deal #1,000` or `deals 1 – 50`. */
const plain = (text: string): string =>
  text
    .trim()
    .toLowerCase()
    .replace(/^(deals?|game)? ?#?/, '')
    .replace(/\d[\d,]*/g, (digits) => (/^\d{1,3}(,\d{3})+$/.test(digits) ? digits.replace(/,/g, '') : digits))
    .replace(/ ?[-–] ?/, '-');

/** Reads `17`, `ms617`, `1-1000` or `ms1-ms50`. */
export function parseRange(text: string): DealRange {
  const match = /^(ms)?(\d+)(?:-(ms)?(\d+))?$/.exec(plain(text));
  if (!match || (match[3] && !match[1])) throw notADeal(text, '17 or ms617, or a range such as 1-1000');
  const series: Series = match[1] ? 'ms' : '';
  const first = Number(match[2]);
  const last = Number(match[4] ?? match[2]);
  if ([first, last].some((number) => number < 1 || number > LAST_NUMBER[series])) {
    const advice = Math.min(first, last) < 1 ? `Deals start at ${series}1.` : TOO_HIGH[series];
    throw new AddendError('bad-deal', `Deal ${quote(text)} is out of range. ${advice}`);
  }
  if (first > last) {
    const turned = formatRange({ series, first: last, last: first });
    throw new AddendError('bad-deal', `The range ${quote(text)} runs backwards. Write it as ${turned}.`);
  }
  return { series, first, last };
}

export function formatRange({ series, first, last }: DealRange): string {
  return `${series}${first}-${series}${last}`;
}

export interface NumberedDeal {
  /** Its number in standard form: `17`, `ms617`. */
  readonly name: string;
  readonly deck: Deck;
}

export function parseDeal(text: string): NumberedDeal {
  if (!/^(ms)?\d+$/.test(plain(text))) throw notADeal(text, '17 or ms617');
  const { series, first } = parseRange(text);
  return { name: `${series}${first}`, deck: numberedDeck(series, first) };
}

function notADeal(text: string, examples: string): AddendError {
  const fault = text.trim() === '' ? 'No deal was given' : `${quote(text)} is not a deal`;
  return new AddendError('bad-deal', `${fault}. Give a number such as ${examples}.`);
}
