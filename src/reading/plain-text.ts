import { DECK_SIZE } from '../cards/card.js';
import { GAP } from '../cards/written-position.js';
import { AddendError } from '../util/errors.js';
import { indexes } from '../util/lists.js';
import { isCard, isRankAlone, isWholeCard, type Word, type Words, wordsIn } from './card-words.js';
import { DeckError } from './deck-error.js';
import {
  countsUp,
  type Group,
  type Label,
  labelNamed,
  NEARLY_A_DECK,
  notUnderstood,
  type Parser,
  type Passage,
  type Passages,
  passageOf,
  refusal,
  sliced,
  tellsOrder,
} from './labels.js';
import type { Reading, Wanted } from './reading.js';
import type { Line } from './text-lines.js';

/*
 * line  = link  |  { [label] { word } } [comment]
 * label = name [number] [":"]  |  number ":"  |  "#" number  |  other words ":"
 * A line may also open with `1.` or `1)`. One that is mostly other words is prose.
 */

/** Colour codes, and the marks that make a suit an emoji or that show nothing. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: a terminal's colours start with one
const INVISIBLE = /\x1b\[[\d;]{0,20}m|\x1a|\p{Default_Ignorable_Code_Point}/gu;
/** `#5` is a number, and `#N/A` is a spreadsheet's bad cell. */
const COMMENT = /#(?!\d+\b|N\/A|(?:DIV\/0|NAME|NULL|NUM|REF|VALUE)[!?]).*/s;
/** A line with more cards than this is no prose, however many other words it has. */
const MOST_CARDS_IN_PROSE = 9;

export const tidied = (text: string): string =>
  /[^\t -~]/.test(text) ? text.replace(INVISIBLE, '').normalize('NFKC') : text;

export const linkIn = (text: string): string | undefined =>
  /^\s*# /.test(text) ? undefined : /#\/\w[^\s>"]*/.exec(text)?.[0];

export class PlainTextParser implements Parser {
  /** In a position, a dash stands for a card that is gone. */
  readonly keepsGaps: boolean;

  constructor(
    private readonly reading: Reading,
    private readonly wanted: Wanted,
  ) {
    this.keepsGaps = wanted === 'position';
  }

  add({ number, text }: Line): Passages {
    const link = linkIn(text);
    if (link) return [this.linkPassage(number, link)];
    // The ACM's files close with a 0.
    const cards = this.reading.precision === 'values' ? text.replace(/(?:^|[ ,\t])0[\s,;]{0,99}$/, '') : text;
    const passage = textPassage({ number, text: cards }, this.keepsGaps);
    const isLong = passage && !passage.isProse && !this.keepsGaps && passage.words.length > DECK_SIZE;
    return isLong ? decksIn(passage) : [passage];
  }

  end(): Passages {
    return [];
  }

  private linkPassage(line: number, link: string): Passage | undefined {
    try {
      const text = this.reading.textOfLink?.(link, this.wanted);
      const passage = text && textPassage({ number: line, text }, this.keepsGaps);
      if (passage) return { ...passage, isWhole: true };
      throw new AddendError('bad-link', 'A link cannot be read here. Give the cards.');
    } catch (error) {
      if (error instanceof AddendError) return refusal(new DeckError({ line }, error.message));
      throw error;
    }
  }
}

/** A long line may be several whole decks, or one with an id, a date or a remark round it. */
function decksIn(passage: Passage): Passage[] {
  const { words, groups, text } = passage;
  if (groups.every(({ label, words }) => label?.kind !== 'unknown' && words.length % DECK_SIZE === 0))
    return indexes(words.length / DECK_SIZE).map((deck) => ({
      ...sliced(passage, deck * DECK_SIZE, (deck + 1) * DECK_SIZE),
      isTrimmed: false,
    }));
  const isKept = words.some(isWholeCard) ? isWholeCard : isCard;
  const start = words.findIndex((_, at) => words.slice(at, at + 3).every(isKept));
  const [before, deck, after] = [
    words.slice(0, start),
    words.slice(start, start + DECK_SIZE),
    words.slice(start + DECK_SIZE),
  ];
  // In a remark, "as" and "ah" are words.
  const isStray = (word: Word): boolean => isWholeCard(word) && !/^[A-Za-z][a-z]+$/.test(word.text);
  const isClear =
    groups.some((group) => group.label?.kind !== 'unknown' && group.words.length >= DECK_SIZE) &&
    deck.filter(isKept).length === DECK_SIZE &&
    ![...before, ...after.slice(0, 1)].some(isWholeCard) &&
    !after.slice(0, 1).some(isKept) &&
    !after.some(isStray) &&
    after.filter(isCard).length < NEARLY_A_DECK &&
    !tellsOrder(text);
  return [isClear ? sliced(passage, start, start + DECK_SIZE) : passage];
}

/** Undefined for a blank line or a comment. */
export function textPassage({ number: line, text }: Line, keepsGaps = false): Passage | undefined {
  const { words: all, tail } = wordsIn(
    text.replace(COMMENT, '').replace(/^ *\(?(\d{1,2})[.)](?!\d) *(?=\S)/, '$1: '),
    line,
    keepsGaps,
  );
  if (all.length === 0) {
    // A deal that is commented out gets a note.
    const hidesDeal = wordsIn(text, line).words.filter(isCard).length >= NEARLY_A_DECK;
    return hidesDeal ? { line, text, groups: [], words: [], isProse: true } : undefined;
  }
  all[0].gap = `\n${all[0].gap}`;
  const hasColon = text.includes(':');
  if (!hasColon && !/^[ (]*\d+[.)]/.test(text) && all.every(isCard))
    return { line, text, groups: [{ line, words: all }], words: all, tail };
  const passage = passageOf(line, text, groupsIn(all, tail));
  const { groups, words } = passage;
  const numbers = all.length > 13 ? headingNumbers(all) : undefined;
  if (!numbers && !isProse(groups, words, hasColon)) return { ...passage, tail };
  const placing = groups.flatMap(({ label }) =>
    label && ['row', 'column', 'rest', 'table'].includes(label.kind) ? [label] : [],
  );
  const isHeading = placing.length > 1 && placing.length > words.length;
  const columns = placing.map(({ kind, number = 0 }) => (kind === 'column' ? number : Number.NaN));
  const isMerged = isHeading && /\d[,;\t]{2,}\w/.test(text);
  const isInDoubt = tellsOrder(text) || isMerged || !countsUp(numbers ?? (isHeading ? columns : []));
  return { ...passage, isProse: true, error: isInDoubt ? notUnderstood(line, text) : undefined };
}

function groupsIn(all: Words, tail: string): Group[] {
  const { line } = all[0];
  const groups: { line: number; label?: Label; words: Word[] }[] = [{ line, words: [] }];
  const endsLabel = (at: number): boolean => (all[at + 1]?.gap ?? tail).includes(':');
  for (let at = 0; at < all.length; at++) {
    const word = all[at];
    const { words } = groups[groups.length - 1];
    if (isWholeCard(word) || (isCard(word) && !endsLabel(at))) {
      words.push(word);
      continue;
    }
    let label = labelNamed(word.text);
    const pair = labelNamed(`${word.text} ${all[at + 1]?.text ?? '.'}`);
    const isPlaced = pair.kind === 'row' || pair.kind === 'column';
    // In `Spares 4 8` the 4 is a card, and in `Row 4 8` it is not.
    const mayPair =
      !pair.number ||
      isPlaced ||
      endsLabel(at + 1) ||
      !isRankAlone(all[at + 2]) ||
      all[at + 1].text[0] === '#';
    if (pair.kind !== 'unknown' && /^ *$/.test(all[at + 1].gap) && all[at + 1].text !== GAP && mayPair) {
      label = pair;
      at++;
    } else if (/^#?\d+$/.test(word.text) && (endsLabel(at) || (at === 0 && word.text[0] === '#'))) {
      const isOwn = words.every((each) => isCard(each) || each.text === GAP);
      label = {
        kind: isOwn ? 'numbered' : 'unknown',
        number: Number(word.text.replace('#', '')),
        text: word.text,
      };
    }
    if (label.kind === 'unknown' && !endsLabel(at)) {
      words.push(word);
      continue;
    }
    if (label.kind === 'unknown') {
      const before = words.splice(words.findLastIndex(isCard) + 1);
      label = { kind: 'unknown', text: [...before, word].map(({ text }) => text).join(' ') };
    }
    // The dash of `Row 1 - 4C` is no gap in the row.
    if (!endsLabel(at) && all[at + 1]?.text === GAP) at++;
    if (all[at + 1]) all[at + 1].gap = '';
    groups.push({ line, label, words: [] });
  }
  return groups.filter(({ label, words }) => label ?? words.length > 0);
}

function isProse(groups: readonly Group[], words: Words, hasColon: boolean): boolean {
  const { kind = 'unknown', number } = groups[0].label ?? {};
  const isPlaced = kind === 'row' || kind === 'column';
  if (hasColon && (isPlaced || kind === 'rest')) return false;
  const unknown = groups.filter(({ label }) => label?.kind === 'unknown').length;
  if (words.length + unknown === 0)
    return !hasColon && (groups.length > 1 || (number !== undefined && !isPlaced));
  // Beside other words, 11, 12 and 13 are more often dates.
  const cards = words.filter((word) => isCard(word) && !/^1[1-3]$/.test(word.text));
  const others = unknown + words.filter((word) => !isCard(word) && word.text !== GAP).length;
  // Many short words, or one very long, may be a deal in a spelling that is not known.
  const mayBeDeal =
    cards.length > MOST_CARDS_IN_PROSE ||
    words.filter(({ text }) => text.length <= 3).length > Math.max(20, 0.8 * words.length) ||
    words.some(({ text }) => text.length >= 50);
  return !mayBeDeal && others > 0 && others >= cards.length + Number(cards.some(isWholeCard));
}

/** The numbers of `c1,c2,…` or `1,2,…`, where there are too many to be cards. */
function headingNumbers(words: Words): number[] | undefined {
  const numbered = words.filter(({ text }) => /^\D*\d+$/.test(text));
  const numbers = numbered.map(({ text }) => Number(text.replace(/\D/g, '')));
  const sorted = numbered.some(({ text }) => /^\d/.test(text))
    ? numbers
    : numbers.toSorted((one, other) => one - other);
  return numbers.length > 13 && countsUp(sorted) ? numbers : undefined;
}
