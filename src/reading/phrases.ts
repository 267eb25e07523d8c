import { DECK_SIZE } from '../cards/card.js';
import { indexes } from '../util/lists.js';
import {
  isCard,
  isWholeCard,
  joinRanksAndSuits,
  meaningOf,
  runTogether,
  type Word,
  wordsOf,
} from './card-words.js';
import { cutAtLabels, type Header, headerIn, type Label, splitLabel, withColons } from './labels.js';
import type { Line } from './text-lines.js';

/** Words that belong together: most often a line, but a label or a JSON array makes one too. */
export interface Phrase {
  readonly line: number;
  readonly label?: Label;
  readonly words: readonly Word[];
  readonly header?: Header;
  /** The marks after its last word. */
  readonly tail?: string;
}

/** Colour codes, and the marks that make a suit an emoji or that show nothing. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with one
const INVISIBLE = /\x1b\[[\d;]{0,20}m|\x1a|\p{Default_Ignorable_Code_Point}/gu;
/** Letters, digits and marks as East Asian keyboards type them. */
const FULL_WIDTH = /[\uff01-\uff5e]+/g;
/** What surrounds the cards in JSON: facts about the deal, the keys of a deck or a card, and empty piles. */
const JSON_FIELDS =
  /"(?:game|deal|name|id|seed|date|notes?)": *(?:"[^"]{0,200}"|\d+)|"(?:deck|cards|rank|value|suit)":|"(?:foundations?|waste|cells)": *(?:null|\[(?:[ ,]|\[\]){0,40}\])/g;
/** U+FFFD is what is left of a non-breaking space that was not saved as Unicode. Stars are Markdown's. */
const ODD_SPACES = /(?! )[\p{Zs}\ufffd]|\*\*|^ *[:*]/gu;
/** A limit on spaces keeps every pattern here quick. */
const WIDEST_GAP = ' '.repeat(20);
const WORD = /([^\s,;"'`“”‘’[{}()|/•◦▪·]+)/;
const NOTHING = /^(?::?[-–—=_>→.]+:?|empty|none|null|and)$/i;
/** `Deal #5:` has a number, not a comment, and `#N/A` is a spreadsheet's bad cell. */
const COMMENT = /(?:^[\s"']{0,20}#|#(?!\d))(?!N\/A|(?:DIV\/0|NAME|NULL|NUM|REF|VALUE)[!?]).*/s;
/** A line with more cards than this is no title, however many other words it has. */
const MOST_CARDS_IN_TITLE = 9;

/** A blank line, a comment or a spreadsheet's empty row has none. The ACM's files close with a 0. */
export function phrasesIn({ number: line, text }: Line, mayCloseWithZero = false): Phrase[] {
  const clean = tidied(text);
  const header = headerIn(clean);
  if (header) return [{ line, ...wordsIn(clean, line, 0), header }];
  const phrasesOf = (text: string): Phrase[] => labelledIn(text, line, mayCloseWithZero);
  const loose = withColons(clean);
  const phrases = (loose !== clean && ifLikely(phrasesOf(loose), clean)) || phrasesOf(clean);
  // A title may hold what looks like a label: `My best hand: Monday`.
  const [first, ...others] = phrases;
  const isTitle =
    others.length > 0 &&
    isProse(first) &&
    others.every(({ words }) => words.length > 0 && !words.some(isCard));
  return isTitle ? [first] : phrases.flatMap(deckByDeck);
}

/** Without colons, `Row 1 was hard` and `Pile 1 Pile 2` only look like labels. */
function ifLikely(phrases: Phrase[], text: string): Phrase[] | undefined {
  const words = wordsOf(phrases);
  if (words.length > 0) {
    return words.filter((word) => !isCard(word)).length <= words.filter(isWholeCard).length
      ? phrases
      : undefined;
  }
  const [only] = phrases;
  if (!only?.label || phrases.length > 1) return undefined;
  return [{ ...only, label: { ...only.label, isBare: /^\W*[a-z]+\W*$/i.test(text) } }];
}

function labelledIn(text: string, line: number, mayCloseWithZero: boolean): Phrase[] {
  const arrays = text.split(/\][\s,\]]*/);
  const phrases: Phrase[] = [];
  let wordsBefore = 0;
  for (const part of text.includes(':') ? arrays.flatMap(cutAtLabels) : arrays) {
    const { label, rest } = splitLabel(part);
    const { words: all, tail } = wordsIn(rest.replace(/[.!] *$/, ''), line, wordsBefore);
    const words = mayCloseWithZero && all.at(-1)?.text === '0' ? all.slice(0, -1) : all;
    wordsBefore += words.length;
    if (label || words.length > 0) phrases.push({ line, label, words, tail });
  }
  return phrases;
}

/** One line may hold several whole decks. */
function deckByDeck(phrase: Phrase): Phrase | Phrase[] {
  const { line, words } = phrase;
  if (words.length <= DECK_SIZE || words.length % DECK_SIZE !== 0 || isProse(phrase)) return phrase;
  return indexes(words.length / DECK_SIZE).map((deck) => ({
    line,
    words: words.slice(deck * DECK_SIZE, (deck + 1) * DECK_SIZE),
  }));
}

function tidied(text: string): string {
  return text
    .replace(/\\u([\da-f]{4})/gi, (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)))
    .replace(INVISIBLE, '')
    .replace(FULL_WIDTH, (run) => run.normalize('NFKC'))
    .replace(ODD_SPACES, ' ')
    .replace(/ {21,}/g, WIDEST_GAP)
    .replace(JSON_FIELDS, '')
    .replace(COMMENT, '')
    .replace(/[-_]of[-_]/gi, ' of ');
}

function wordsIn(text: string, line: number, wordsBefore: number): Pick<Phrase, 'words' | 'tail'> {
  const words: Word[] = [];
  let cell = 0;
  let gap = '';
  const add = (piece: string, at: number): void => {
    const { rank, suit, isUnseen } = at % 2 === 1 ? meaningOf(piece) : {};
    if (at % 2 === 0 || (!rank && NOTHING.test(piece))) {
      for (const mark of piece) if (mark === ',' || mark === ';' || mark === '\t') cell++;
      gap += piece;
      return;
    }
    const run = rank ? undefined : runTogether(piece);
    if (run) run.forEach(add);
    else {
      words.push({
        text: piece,
        rank,
        suit,
        isUnseen,
        line,
        place: wordsBefore + words.length + 1,
        cell,
        gap,
      });
      gap = '';
    }
  };
  text.split(WORD).forEach(add);
  return { words: joinRanksAndSuits(words), tail: gap };
}

/** Beside words, 11, 12 and 13 are more often dates. */
const isSurelyCard = (word: Word): boolean => isCard(word) && !/^1[1-3]$/.test(word.text);

/** Mostly not cards. `Deal 5` is a title, but `3C banana` is a bad deal. */
export function isProse(phrase: Phrase): boolean {
  const { label, words, header } = phrase;
  if (header) return true;
  if (words.every(isCard) || (label && label.kind !== 'deal' && label.kind !== 'table')) return false;
  if (isNumbering(phrase) || (/^\D/.test(words[0].text) && isShuffledNumbering(phrase))) return true;
  const cards = words.filter(isSurelyCard);
  const others = words.length - cards.length;
  return (
    cards.length <= MOST_CARDS_IN_TITLE &&
    (others > cards.length || (others === cards.length && cards.every(({ suit }) => suit === undefined)))
  );
}

/** Cards or a title, as `12/11/24` is: only what follows can tell. */
export const mayBeTitle = (phrase: Phrase): boolean =>
  isNumbering(phrase) ||
  (!phrase.label &&
    phrase.words.length <= MOST_CARDS_IN_TITLE &&
    !phrase.words.some(isWholeCard) &&
    phrase.words.some((word) => !isSurelyCard(word)));

/** `1,2,3`, `c1,c2,c3` or `Card 0,Card 1,Card 2`: a header, unless it makes a good deck with what follows. */
export const isNumbering = (phrase: Phrase): boolean => !phrase.label && countsUp(numbersIn(phrase));

/** `c3,c2,c1`: the cards below it are not in dealing order. */
export function isShuffledNumbering(phrase: Phrase): boolean {
  const numbers = numbersIn(phrase);
  return !countsUp(numbers) && countsUp(numbers.toSorted((one, other) => one - other));
}

const numbersIn = ({ words }: Phrase): number[] =>
  words
    .map(({ text }) => text.replace(/^\D+/, ''))
    .filter(Boolean)
    .map(Number);

const countsUp = (numbers: readonly number[]): boolean =>
  numbers.length > 2 && numbers[0] <= 1 && numbers.every((number, at) => number === numbers[0] + at);
