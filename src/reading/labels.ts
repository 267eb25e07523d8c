import { DECK_SIZE } from '../cards/card.js';
import { quote } from '../util/errors.js';
import { type Words, wordsOf } from './card-words.js';
import { DeckError } from './deck-error.js';
import type { Line } from './text-lines.js';

/* What every format is read into: passages of labelled groups of cards. */

const NAMES = {
  row: 'row',
  column: 'column col pile',
  rows: 'rows',
  columns: 'columns piles tableaupiles',
  table: 'table tableau pyramid grid layout',
  rest: 'hand stock stockpile drawpile talon spare spares sparecards reserve reserves extra extras',
  /** All the cards, or beside a table the others. */
  deck: 'deck card cards',
  deal: 'deal game',
  waste: 'waste',
  gone: 'gone',
  pass: 'pass',
  turn: 'turn',
} as const;

export interface Label {
  /** `numbered` is a bare number, which could be a row's, a column's or a deal's. */
  readonly kind: keyof typeof NAMES | 'numbered' | 'unknown';
  readonly number?: number;
  /** As it was written. */
  readonly text: string;
}

export interface Group {
  readonly line: number;
  readonly label?: Label;
  readonly words: Words;
  /** Where a spreadsheet's cell comes among those with its label. */
  readonly order?: number;
}

/** A line of text, a row of a spreadsheet, or a JSON value. */
export interface Passage {
  readonly line: number;
  readonly text: string;
  readonly groups: readonly Group[];
  readonly words: Words;
  /** The marks after its last word. */
  readonly tail?: string;
  /** A title, a greeting or a footer. It has an `error` if it may say where cards lie. */
  readonly isProse?: boolean;
  /** Its format shows that it is one deal, good or bad. */
  readonly isWhole?: boolean;
  readonly error?: DeckError;
  /** Numbers or words beside its cards were left out. */
  readonly isTrimmed?: boolean;
  /** A row's cells that hold no cards, by heading. */
  readonly asides?: ReadonlyMap<string, string>;
}

/** Undefined stands for a blank line. */
export type Passages = readonly (Passage | undefined)[];

export interface Parser {
  add(line: Line): Passages;
  end(): Passages;
}

/** Numbers the words, and marks where each group begins. */
export function passageOf(line: number, text: string, groups: readonly Group[]): Passage {
  const words = wordsOf(groups);
  for (let at = 0; at < words.length; at++) words[at].place = at + 1;
  for (const { words } of groups) if (words[0] && !words[0].gap.includes('\n')) words[0].gap = '\n';
  return { line, text, groups, words };
}

export function sliced({ line, text, words: all }: Passage, start: number, end?: number): Passage {
  const words = all.slice(start, end).map((word, at) => (at === 0 ? { ...word, gap: '\n' } : word));
  return { line, text, groups: [{ line, words }], words, isTrimmed: true };
}

export const refusal = (error: DeckError): Passage => ({
  ...passageOf(error.line, '', []),
  isWhole: true,
  error,
});

/** So many cards together are meant as a whole deal: they are more than any table, hand or stock that is usual. */
export const NEARLY_A_DECK = DECK_SIZE - 3;

const KINDS = new Map(
  Object.entries(NAMES).flatMap(([kind, names]) =>
    names.split(' ').map((name) => [name, kind as Label['kind']] as const),
  ),
);

/** Reads `Pile 1`, `spare_cards` or `col3`. */
export function labelNamed(text: string): Label {
  const [, name = '', digits] = /^([a-z _#-]{0,20})(\d{0,16})[ :]{0,4}$/i.exec(text) ?? [];
  const kind = KINDS.get(name.toLowerCase().replace(/[ _#-]/g, '')) ?? 'unknown';
  return { kind, number: digits ? Number(digits) : undefined, text };
}

export const sameLabel = (one?: Label, other?: Label): boolean =>
  one !== undefined && one.kind === other?.kind && one.number === other.number;

/** Words that may turn the cards round are never taken for a title. */
export const tellsOrder = (text: string): boolean =>
  /\b(?:(?:by|in|order)\W{1,4}(?:column|pile)s?|column.?(?:wise|major)|bottom|reversed?|backwards?|upside|right to left)\b/i.test(
    text,
  );

export const notUnderstood = (line: number, text: string): DeckError =>
  new DeckError(
    { line },
    `${quote(text.trim())} may say where cards lie, and is not understood. Remove it, or use labels such as "Row 1:".`,
  );

export const countsUp = (numbers: readonly number[]): boolean =>
  numbers.every((number, at) => number === numbers[0] + at);
