import { sum } from '../util/lists.js';
import { counted } from '../util/words.js';
import { type Word, wordsOf } from './card-words.js';
import { DeckError, type TextLocation } from './deck-error.js';
import { breaksAfter, endsOf, groupingsOf, isIndented, type Lengths, shows, type Words } from './grouping.js';
import { columnsIn, ofKind, type Section } from './sections.js';
import type { Shape } from './shape.js';

/** What each line without a label is. */
export type LinesAre = 'rows' | 'columns';

const sizesOf = (runs: Shape['rows']): Lengths => runs.map(({ length }) => length);
const lengthsOf = (sections: readonly Section[]): number[] => sections.map(({ words }) => words.length);

/** Puts a deal's 52 words in dealing order. */
export function arrange(sections: readonly Section[], shape: Shape, linesAre: LinesAre | undefined): Words {
  const [rows, columns, rest, plain] = (['row', 'column', 'rest', undefined] as const).map((kind) =>
    ofKind(sections, kind),
  );
  const restWords = wordsOf(rest);
  if (rest.length > 0 && restWords.length !== shape.rest.length) {
    throw wrongCount(rest[0], `"${shape.restName}"`, restWords, shape.rest);
  }
  if (columns.length > 0) {
    if (rows.length > 0) throw new DeckError(rows[0], 'Give the cards by row or by column, not both.');
    return byColumn(labelledColumns(sections, shape), [...restWords, ...wordsOf(plain)], shape);
  }
  if (rows.length === 0) return arrangeLines(plain, shape, linesAre, restWords);
  const early = plain.find(({ line }) => rows.some((row) => row.line > line));
  if (early) throw new DeckError(early, 'These cards need a label, such as "Row 1:".');
  return withSparesBeside(rows, shape) ?? [...labelledRows(rows, shape), ...wordsOf(plain), ...restWords];
}

function wrongCount(at: TextLocation, name: string, words: Words, places: readonly number[]): DeckError {
  const counts = `${counted(words.length, 'card')}, not ${places.length}`;
  return new DeckError({ line: at.line }, `${name} has ${counts}. Check where each card lies.`);
}

function labelledColumns(sections: readonly Section[], shape: Shape): Words[] {
  return columnsIn(sections, shape).map((section, column) => {
    const words = section?.words ?? [];
    const places = shape.columns[column];
    if (words.length === places.length) return words;
    throw wrongCount(section ?? sections[0], `${shape.columnName} ${column + 1}`, words, places);
  });
}

/** Rows past the table's last hold the other cards, which may begin in the last if that is a short one. */
function labelledRows(rows: readonly Section[], shape: Shape): Words {
  for (const [at, row] of rows.entries()) {
    if (row.label?.number !== at + 1) {
      throw new DeckError(row, `Row ${at + 1} is missing. Number the rows from 1.`);
    }
    const places = shape.rows[at];
    const fillsShortRow = at === shape.rows.length - 1 && row.words.length === shape.columns.length;
    if (places && row.words.length !== places.length && !fillsShortRow) {
      throw wrongCount(row, `Row ${at + 1}`, row.words, places);
    }
  }
  return wordsOf(rows);
}

function arrangeLines(
  lines: readonly Section[],
  shape: Shape,
  linesAre: LinesAre | undefined,
  rest: Words,
): Words {
  const words = wordsOf(lines);
  const inOrder = [...words, ...rest];
  const lengths = lengthsOf(lines);
  const marked = groupingsOf(words);
  const start = linesAre === 'rows' ? undefined : startOfColumns(words, lengths, shape);
  const others = words.length - sum(sizesOf(shape.rows));
  const isTwoLines = lines.length === 2 && isWrapped(lengths) && !words[lengths[0]].gap.includes('\n\n');
  const leadsWithRest = breaksAfter(words, others) && 2 * others !== words.length && !isTwoLines;
  if (start === 0 && leadsWithRest && linesAre) throw unclear(lines[0], shape);
  if (start !== undefined) {
    const asColumns = readAsColumns(words, start, rest, shape);
    if (linesAre || asColumns.every((word, place) => word === inOrder[place])) return asColumns;
    throw question(lines[0], lines.length);
  }
  if (linesAre === 'columns' && lines.length > 1) throw notColumns(lines[0], shape);
  const beside = withSparesBeside(lines, shape);
  if (beside) return beside;
  // A grouping fits dealing order if it is the rows, or so many cards at a time, or nothing like the table.
  const groupings = shows(words, sizesOf(shape.rows), 0) ? [lengths] : [lengths, ...marked];
  const odd = groupings.filter((each) => !isWrapped(each) && fitOf(each, shape.rows) !== 0);
  if (linesAre !== 'rows' && odd.some((each) => mayBeColumns(each, others, shape))) {
    throw linesAre ? notColumns(lines[0], shape) : question(lines[0], lines.length);
  }
  const isMisplaced =
    leadsWithRest ||
    odd.some((each) => (others > 0 && fitOf(each, shape.rows)) || isRearranged(each, shape.rows)) ||
    (others > 0 && (endsWithRows(words, others, shape) || liesBeside(lines, odd.includes(lengths), shape)));
  if (isMisplaced) throw unclear(lines[0], shape);
  return inOrder;
}

const question = (at: TextLocation, lines: number): DeckError =>
  new DeckError(at, `These ${lines > 1 ? 'lines' : 'groups'} could be rows or columns.`, 'rows-or-columns');

function notColumns(at: TextLocation, { columns }: Shape): DeckError {
  const heights = sizesOf(columns).join(', ');
  const reason = `These lines are not this game's columns, which hold ${heights} cards.`;
  return new DeckError(at, heights ? reason : 'This game has no columns.');
}

function unclear(at: TextLocation, { restName }: Shape): DeckError {
  const fix = `Give the other cards after the rows, or after "${restName}:".`;
  return new DeckError(at, `It is not clear which of these cards are the table's rows. ${fix}`);
}

/** How many other cards come before the columns, if the text shows columns. */
function startOfColumns(words: Words, lengths: Lengths, { rows, columns }: Shape): number | undefined {
  const firstLine = fitOf(lengths, columns);
  if (firstLine !== undefined) return sum(lengths.slice(0, firstLine));
  if (rows.length < 2 || columns.length < 2) return undefined;
  const heights = sizesOf(columns);
  return [0, words.length - sum(heights)].find((start) => shows(words, heights, start));
}

function readAsColumns(words: Words, start: number, rest: Words, shape: Shape): Words {
  const left = [...words];
  const columns = shape.columns.map(({ length }) => left.splice(start, length));
  return byColumn(columns, [...left, ...rest], shape);
}

/** A spare may be written beside each of the first rows. They lie on the right, unless the text shows otherwise. */
function withSparesBeside(sections: readonly Section[], shape: Shape): Words | undefined {
  const { rows, rest } = shape;
  const lines = sections.map(({ words }) => words);
  const fits =
    lines.length === rows.length &&
    rest.length > 0 &&
    rest.length <= rows.length &&
    rows.every((places, row) => lines[row].length === places.length + Number(row < rest.length));
  if (!fits) return undefined;
  const [upper, lower] = [lines.slice(0, rest.length), lines.slice(rest.length)];
  const isLeft =
    upper.every((line) => shows(line, [line.length - 1], 1)) ||
    (lower.length > 0 && lower.every((line) => isIndented(line, upper[upper.length - 1])));
  if (isLeft && upper.every((line) => shows(line, [line.length - 1], 0))) throw unclear(sections[0], shape);
  const spares = upper.map((line) => line[isLeft ? 0 : line.length - 1]);
  return [...lines.flat().filter((word) => !spares.includes(word)), ...spares];
}

function byColumn(columns: readonly Words[], rest: Words, shape: Shape): Words {
  const words: Word[] = [];
  for (const [run, places] of [...shape.columns, shape.rest].entries()) {
    for (const [at, place] of places.entries()) words[place] = (columns[run] ?? rest)[at];
  }
  return words;
}

/** Where the lines are as long as these rows or columns: at the start, or else after the other cards. */
function fitOf(lengths: Lengths, runs: Shape['rows'], slack = 0): number | undefined {
  if (runs.length === 0) return undefined;
  return [0, lengths.length - runs.length].find((start) =>
    runs.every((places, at) => Math.abs(lengths[start + at] - places.length) <= slack),
  );
}

/** So many to a line, until the cards run out. */
const isWrapped = (lengths: Lengths): boolean =>
  lengths.every((length, at) => (at < lengths.length - 1 ? length === lengths[0] : length <= lengths[0]));

/** Nearly the columns: a card may have slipped to the next, the others be dealt onto them, or a mark be left out. */
function mayBeColumns(lengths: Lengths, others: number, { rows, columns }: Shape): boolean {
  if (rows.length < 2 || columns.length === 0) return false;
  const cuts = endsOf(lengths);
  const cutsOnlyColumns = (start: number): boolean => {
    const ends = endsOf(sizesOf(columns), start);
    const inTable = cuts.filter((cut) => cut > start && cut < ends[ends.length - 1]);
    return inTable.length > 2 && inTable.every((cut) => ends.includes(cut));
  };
  return (
    lengths.length === columns.length ||
    fitOf(lengths, columns, 1) !== undefined ||
    isRearranged(lengths, columns) ||
    [0, others].some(cutsOnlyColumns)
  );
}

/** These rows or columns, but from the last to the first, or with the other cards among them. */
function isRearranged(lengths: Lengths, runs: Shape['rows']): boolean {
  const orders = [runs, runs.toReversed()];
  const without = (at: number): Lengths => lengths.toSpliced(at, 1);
  const variants = lengths.length === runs.length + 1 ? lengths.map((_, at) => without(at)) : [lengths];
  return runs.length > 1 && orders.some((order) => variants.some((each) => fitOf(each, order) !== undefined));
}

/** Unless the rows only seem to be there, because all the cards come so many at a time. */
function endsWithRows(words: Words, others: number, { rows }: Shape): boolean {
  const sizes = sizesOf(rows);
  const isRegular = others % sizes[0] === 0 && shows(words, sizes, 0);
  return rows.length > 1 && !isRegular && shows(words, sizes, others);
}

/** The rows, with other cards on the same lines: one of them at most, or any number that are set apart. */
function liesBeside(lines: readonly Section[], isOdd: boolean, { rows }: Shape): boolean {
  if (rows.length < 2 || lines.length < rows.length) return false;
  const extras = rows.map((places, row) => lines[row].words.length - places.length);
  const isSetApart = (extra: number, row: number): boolean =>
    extra > 0 && [0, extra].some((start) => shows(lines[row].words, [rows[row].length], start));
  return (isOdd && [0, 1].includes(Math.min(...extras))) || extras.every(isSetApart);
}
