import {
  ORDERED_DECK,
  RANK_CODES,
  RANK_NAMES,
  type Rank,
  rankOf,
  SUIT_CODES,
  SUIT_NAMES,
  SUIT_SYMBOLS,
  suitOf,
} from '../cards/card.js';

/** What a word says of a card. With no rank it is no card. */
export interface Meaning {
  readonly rank?: Rank;
  readonly suit?: number;
  readonly isUnseen?: boolean;
}

export interface Word extends Meaning {
  readonly text: string;
  readonly line: number;
  /** Among the words of its line, from 1. */
  readonly place: number;
  /** Its spreadsheet column, from 0. */
  readonly cell: number;
  /** The marks and white space between it and the word before. */
  readonly gap: string;
}

const OUTLINED_SUITS = '♧♢♡♤';
const HEARTS = 2;
/** Where each suit starts among Unicode's playing cards, which have a knight after the jack. */
const PICTURES = [0x1f0d0, 0x1f0c0, 0x1f0b0, 0x1f0a0];

let meanings: Map<string, Meaning> | undefined;

function vocabulary(): Map<string, Meaning> {
  const ranks = RANK_CODES.flatMap((code, index) =>
    [code, RANK_NAMES[index], String(index + 1)].map((word) => ({
      word,
      rank: index + 1,
    })),
  );
  const suits = SUIT_NAMES.flatMap((name, suit) =>
    [
      SUIT_CODES[suit],
      SUIT_SYMBOLS[suit],
      OUTLINED_SUITS[suit],
      name,
      name.slice(0, -1),
      ...(suit === HEARTS ? ['❤'] : []),
    ].map((word) => ({ word, suit })),
  );
  const signs = suits.filter(({ word }) => word.length === 1);
  const words = new Map<string, Meaning>(['?', '??'].map((word) => [word, { isUnseen: true }]));
  for (const { word, suit } of suits) words.set(word.toLowerCase(), { suit });
  for (const { word, rank } of ranks) {
    words.set(word.toLowerCase(), { rank });
    // Only short forms are run together, so that "eights" and "tend" are no cards.
    if (word.length > 2) continue;
    for (const { word: sign, suit } of signs) {
      words.set((word + sign).toLowerCase(), { rank, suit }).set((sign + word).toLowerCase(), { rank, suit });
    }
  }
  for (const card of ORDERED_DECK) {
    const [rank, suit] = [rankOf(card), suitOf(card)];
    words.set(String.fromCodePoint(PICTURES[suit] + rank + Number(rank > 11)), { rank, suit });
  }
  return words;
}

export function meaningOf(text: string): Meaning {
  meanings ??= vocabulary();
  return meanings.get(text.toLowerCase()) ?? {};
}

/** Several times quicker than `flatMap`. */
export const wordsOf = (groups: readonly { readonly words: readonly Word[] }[]): Word[] =>
  ([] as Word[]).concat(...groups.map(({ words }) => words));

export const isCard = ({ rank, isUnseen }: Meaning): boolean => rank !== undefined || isUnseen === true;
export const isWholeCard = ({ rank, suit }: Meaning): boolean => rank !== undefined && suit !== undefined;

const RANK = '(?:1[0-3]|[1-9atjqk])';
const SUIT = `[${SUIT_CODES}${SUIT_SYMBOLS}${OUTLINED_SUITS}❤]`;
const RUNS = [RANK + SUIT, SUIT + RANK, '[\\u{1f0a1}-\\u{1f0de}]'].map(
  (card) => new RegExp(`(${card})`, 'iu'),
);
const DECK_OF_RANKS = /^(?:10|[2-9atjqk]){52}$/i;
/** "Asks" is no ace and king. */
const SHORT_WORD = /^[A-Za-z][a-z]{3}$/;

/** Cuts up `3cKsJc` or `3C-KS-JC`, as `split` would: the cards are at the odd places, between their gaps. */
export function runTogether(text: string): string[] | undefined {
  if (text.length < 4 || SHORT_WORD.test(text)) return undefined;
  if (DECK_OF_RANKS.test(text)) return text.split(/(10|.)/);
  return RUNS.map((card) => text.split(card)).find(
    (pieces) => pieces[1] !== text && pieces.every((piece, at) => at % 2 === 1 || /^[-–.+_]?$/.test(piece)),
  );
}

const isRankAlone = (word?: Meaning): boolean => word?.rank !== undefined && word.suit === undefined;
const isSuitAlone = (word?: Meaning): boolean => word?.suit !== undefined && word.rank === undefined;

/** Makes one word of `ten of hearts`, `10 ♥` and `♥ 10`. A suit alone is no card, so nothing is guessed. */
export function joinRanksAndSuits(words: readonly Word[]): readonly Word[] {
  if (!words.some(isSuitAlone)) return words;
  const joined: Word[] = [];
  for (let at = 0; at < words.length; at++) {
    const word = words[at];
    const place = words[0].place + joined.length;
    const otherAt = isRankAlone(word) && words[at + 1]?.text.toLowerCase() === 'of' ? at + 2 : at + 1;
    const other = words[otherAt];
    if (isRankAlone(word) ? isSuitAlone(other) : isSuitAlone(word) && isRankAlone(other)) {
      const text = `${word.text}${otherAt > at + 1 ? ' of ' : ' '}${other.text}`;
      joined.push({ ...word, text, place, rank: word.rank ?? other.rank, suit: word.suit ?? other.suit });
      at = otherAt;
    } else {
      joined.push({ ...word, place });
    }
  }
  return joined;
}
