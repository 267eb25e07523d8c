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
import { GAP } from '../cards/written-position.js';

/** What a word says of a card. With neither a rank nor `isUnseen`, it is no card. */
interface Meaning {
  readonly rank?: Rank;
  readonly suit?: number;
  readonly isUnseen?: boolean;
}

export interface Word extends Meaning {
  readonly text: string;
  readonly line: number;
  /** Among the words of its line, from 1. */
  place: number;
  /** The marks and white space between it and the word before. */
  gap: string;
}

export type Words = readonly Word[];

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
  for (const [word, meaning] of [...words]) words.set(word.toUpperCase(), meaning);
  return words;
}

export function wordOf(text: string, line: number, place = 0, gap = ' '): Word {
  meanings ??= vocabulary();
  const { rank, suit, isUnseen } = meanings.get(text) ?? meanings.get(text.toLowerCase()) ?? {};
  return { text, rank, suit, isUnseen, line, place, gap };
}

/** Several times quicker than `flatMap`. */
export const wordsOf = (groups: readonly { readonly words: Words }[]): Word[] =>
  ([] as Word[]).concat(...groups.map(({ words }) => words));

export const isCard = ({ rank, isUnseen }: Meaning): boolean => rank !== undefined || isUnseen === true;
export const isWholeCard = ({ rank, suit }: Meaning): boolean => rank !== undefined && suit !== undefined;
export const isRankAlone = (word?: Meaning): boolean => word?.rank !== undefined && word.suit === undefined;
const isSuitAlone = (word?: Meaning): boolean => word?.suit !== undefined && word.rank === undefined;

/** A date or a time is one word, though it has marks inside. */
const WORD =
  /((?:\d\d?\/\d\d?\/(?:\d{4}|[2-9]\d)|\d{4}\/\d\d?\/\d\d?|\d\d?:(?:[02-5]\d|1[4-9]))\b|[^\s,;:"'`“”‘’[\]{}()|/•◦▪·*\ufffd]+)/;
const FILLER = /^(?:[-–—=_>→.+]+|empty|none|null|and)$/i;
const RANK = '(?:1[0-3]|[1-9atjqk])';
const SUIT = `[${SUIT_CODES}${SUIT_SYMBOLS}${OUTLINED_SUITS}❤]`;
const RUNS = [RANK + SUIT, SUIT + RANK, '[\\u{1f0a1}-\\u{1f0de}]'].map(
  (card) => new RegExp(`(${card}|\\?\\??)`, 'iu'),
);

/** Cuts up `3cKsJc` or `3C-KS-JC`. A long run may have a slip in it, which becomes a word of its own. */
function cardsRunTogether(text: string): string[] | undefined {
  // "Asks" is no ace and king.
  if (text.length < 4 || /^[A-Za-z][a-z]{3}$/.test(text)) return undefined;
  if (/^(?:10|[2-9atjqk?]){40,}$/i.test(text)) return text.split(/(10|.)/).filter(Boolean);
  const runs = RUNS.map((card) => text.split(card));
  const slipsIn = (run: string[]): number =>
    run.filter((piece, at) => at % 2 === 0 && !/^[-–.+_]?$/.test(piece)).length;
  return runs.find((run) => run.length > 3 && slipsIn(run) <= Math.floor(run.length / 12))?.filter(Boolean);
}

/** The words of a line or a cell, and the marks after the last. With `keepsGaps`, a dash alone is the word `-`. */
export function wordsIn(text: string, line: number, keepsGaps = false): { words: Word[]; tail: string } {
  const words: Word[] = [];
  let gap = '';
  const add = (piece: string): void => {
    const word = wordOf(keepsGaps && /^[–—]$/.test(piece) ? GAP : piece, line, words.length + 1, gap);
    if (isCard(word) || (keepsGaps && word.text === GAP)) addWord(word);
    else if (FILLER.test(piece)) gap += piece;
    else if (/.[.!]$/.test(piece.slice(-2)) && piece.length < 200) [piece.slice(0, -1), '.'].forEach(add);
    else {
      const run = cardsRunTogether(piece);
      if (run) run.forEach(add);
      else addWord(word);
    }
  };
  const addWord = (word: Word): void => {
    gap = '';
    // One word is made of `ten of hearts`, `10 ♥` and `♥ 10`. A suit alone is no card, so nothing is guessed.
    const back = isSuitAlone(word) && /^of$/i.test(words.at(-1)?.text ?? '') ? 2 : 1;
    const other = words.at(-back);
    if (
      !other ||
      isWholeCard(word) ||
      word.gap.includes(':') ||
      !(isSuitAlone(word) ? isRankAlone(other) : isRankAlone(word) && isSuitAlone(other))
    ) {
      words.push(word);
      return;
    }
    const joined = [...words.splice(-back), word].map((each) => each.text).join(' ');
    words.push({ ...other, text: joined, rank: other.rank ?? word.rank, suit: other.suit ?? word.suit });
  };
  const pieces = text.replace(/[-_]of[-_]/gi, ' of ').split(WORD);
  for (let at = 0; at < pieces.length; at++) {
    if (at % 2 === 0) gap += pieces[at];
    else add(pieces[at]);
  }
  return { words, tail: gap };
}
