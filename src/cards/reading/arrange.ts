import type { Shape } from '../shape.js';
import { counted } from '../words.js';
import { type Word, wordsOf } from './card-words.js';
import { DeckError, type Spot } from './deck-error.js';
import { columnsIn, ofKind, type Section } from './sections.js';

/** What each line without a label is. */
export type LinesAre = 'rows' | 'columns';

type Run = readonly Word[];

const lengthsOf = (sections: readonly Section[]): number[] => sections.map(({ words }) => words.length);

/** Puts a deal's 52 words in dealing order. */
export function arrange(sections: readonly Section[], shape: Shape, linesAre: LinesAre | undefined): Run {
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

function wrongCount({ line }: Spot, name: string, words: Run, places: readonly number[]): DeckError {
  const counts = `${counted(words.length, 'card')}, not ${places.length}`;
  return new DeckError({ line }, `${name} has ${counts}. Check where each card lies.`);
}

function labelledColumns(sections: readonly Section[], shape: Shape): Run[] {
  return columnsIn(sections, shape).map((section, column) => {
    const words = section?.words ?? [];
    const places = shape.columns[column];
    if (words.length === places.length) return words;
    throw wrongCount(section ?? sections[0], `${shape.columnName} ${column + 1}`, words, places);
  });
}

/** Rows past the table's last hold the other cards, which may begin in the last if that is a short one. */
function labelledRows(rows: readonly Section[], shape: Shape): Run {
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
  rest: Run,
): Run {
  const inOrder = [...wordsOf(lines), ...rest];
  if (lines.length === 1) return inOrder;
  const asColumns = linesAre === 'rows' ? undefined : readAsColumns(lines, rest, shape);
  if (linesAre === 'columns') {
    if (asColumns) return asColumns;
    const heights = shape.columns.map((column) => column.length).join(', ');
    const reason = heights
      ? `These lines are not this game's columns, which hold ${heights} cards.`
      : 'This game has no columns.';
    throw new DeckError(lines[0], reason);
  }
  const lengths = lengthsOf(lines);
  const isPlain = fitOf(lengths, shape.rows) === 0 || isWrapped(lengths);
  const beside = withSparesBeside(lines, shape);
  const isInDoubt = asColumns
    ? asColumns.some((word, place) => word !== inOrder[place])
    : !linesAre && !isPlain && !beside && mayBeColumns(lengths, shape);
  if (isInDoubt) throw new DeckError(lines[0], 'These lines could be rows or columns.', 'rows-or-columns');
  if (beside) return beside;
  if (!isPlain && rest.length === 0 && (fitOf(lengths, shape.rows) || liesBeside(lengths, shape))) {
    const fix = `Give the other cards after the rows, or after "${shape.restName}:".`;
    throw new DeckError(lines[0], `It is not clear which of these cards are the table's rows. ${fix}`);
  }
  return inOrder;
}

function readAsColumns(lines: readonly Section[], rest: Run, shape: Shape): Run | undefined {
  const first = fitOf(lengthsOf(lines), shape.columns);
  if (first === undefined) return undefined;
  const count = shape.columns.length;
  const columns = lines.slice(first, first + count).map(({ words }) => words);
  return byColumn(columns, [...wordsOf(lines.toSpliced(first, count)), ...rest], shape);
}

/** Spares lie to the right of the table, so they may be written one at the end of each of the first rows. */
function withSparesBeside(lines: readonly Section[], { rows, rest }: Shape): Run | undefined {
  const fits =
    lines.length === rows.length &&
    rest.length > 0 &&
    rest.length <= rows.length &&
    rows.every((places, row) => lines[row].words.length === places.length + Number(row < rest.length));
  if (!fits) return undefined;
  const spares = lines.slice(0, rest.length).flatMap(({ words }) => words.slice(-1));
  return [...wordsOf(lines).filter((word) => !spares.includes(word)), ...spares];
}

function byColumn(columns: readonly Run[], rest: Run, shape: Shape): Run {
  const words: Word[] = [];
  for (const [run, places] of [...shape.columns, shape.rest].entries()) {
    for (const [at, place] of places.entries()) words[place] = (columns[run] ?? rest)[at];
  }
  return words;
}

/** How many cards each unlabelled line holds. It is all there is to tell how they lie. */
type Lengths = readonly number[];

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

/** Nearly the columns: a card may have slipped to the next line, or the others may be dealt onto them. */
const mayBeColumns = (lengths: Lengths, { rows, columns }: Shape): boolean =>
  rows.length > 1 && (lengths.length === columns.length || fitOf(lengths, columns, 1) !== undefined);

/** The rows, with other cards on the same lines. */
function liesBeside(lengths: Lengths, { rows }: Shape): boolean {
  const extras = rows.map((places, row) => lengths[row] - places.length);
  return rows.length > 1 && [0, 1].includes(Math.min(...extras));
}
