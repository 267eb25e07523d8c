import { sum } from '../util/lists.js';
import { type Word, type Words, wordsOf } from './card-words.js';
import { DeckError } from './deck-error.js';
import type { Group } from './labels.js';
import type { Shape } from './shape.js';

/** What each line without a label is. */
export type LinesAre = 'rows' | 'columns';

type Lengths = readonly number[];

/**
 * Puts lines without labels in dealing order, before the cards of `rest`. They are taken as they come, unless
 * their grouping is like the table in some other order.
 */
export function arrange(lines: readonly Group[], rest: Words, shape: Shape, linesAre?: LinesAre): Words {
  const words = wordsOf(lines);
  if (
    words.every(({ gap }, at) => at < 2 || gap === words[1].gap) &&
    (lines.length === 1 || linesAre !== 'columns')
  )
    return [...words, ...rest];
  const [widths, heights] = [shape.rows, shape.columns].map((runs) => runs.map(({ length }) => length));
  const lengths = lines.map((line) => line.words.length);
  const others = words.length - sum(widths);
  const at = { line: lines[0].line };
  const question = (): DeckError =>
    new DeckError(
      at,
      `These ${lines.length > 1 ? 'lines' : 'groups'} could be rows or columns.`,
      'rows-or-columns',
    );
  const unclear = (): DeckError =>
    new DeckError(
      at,
      `It is not clear which of these cards are the table's rows. Give the other cards after the rows, or after "${shape.restName}:".`,
    );
  const marks = words.map(({ gap }) => gap.replace(/[ "']/g, ''));
  const leadsWithRest =
    others > 0 &&
    2 * others !== words.length &&
    marks.indexOf(marks[others], 1) === marks.lastIndexOf(marks[others]);

  const mayBeColumns =
    linesAre !== 'rows' && heights.length > 0 && (widths.length > 1 || linesAre !== undefined);
  const starts = leadsWithRest || (lengths[0] === others && others > heights[0]) ? [others] : [0, others];
  const start = starts.find((each) => mayBeColumns && shows(words, heights, each));
  if (start !== undefined) {
    if (!linesAre && heights.length > 1) throw question();
    const left = [...words];
    return byColumn(
      heights.map((height) => left.splice(start, height)),
      [...left, ...rest],
      shape,
    );
  }
  if (linesAre === 'columns' && lines.length > 1) {
    throw new DeckError(
      at,
      heights.length > 0
        ? `These lines are not this game's columns, which hold ${heights.join(', ')} cards.`
        : 'This game has no columns.',
    );
  }
  const beside = withSparesBeside(lines, shape);
  if (beside) return beside;
  const showsRows = shows(words, widths, 0);
  const odd = (showsRows ? [] : [lengths, ...groupingsOf(marks)]).filter(
    (each) => !isWrapped(each) && widths.some((width, row) => each[row] !== width),
  );
  if (mayBeColumns && odd.some((each) => each.length === heights.length || resembles(each, heights)))
    throw question();
  const endsWithRows =
    widths.length > 1 && shows(words, widths, others) && !(showsRows && others % widths[0] === 0);
  const isSetApart = (width: number, row: number): boolean =>
    lengths[row] > width && [0, lengths[row] - width].some((each) => shows(lines[row].words, [width], each));
  const liesBeside = widths.length > 1 && widths.every(isSetApart);
  if (leadsWithRest || endsWithRows || liesBeside || odd.some((each) => resembles(each, widths)))
    throw unclear();
  return [...words, ...rest];
}

export function byColumn(columns: readonly Words[], rest: Words, shape: Shape): Words {
  const words: Word[] = [];
  for (const [run, places] of [...shape.columns, shape.rest].entries()) {
    for (const [at, place] of places.entries()) words[place] = (columns[run] ?? rest)[at];
  }
  return words;
}

/** A spare may be written beside each of the first rows. They lie on the right, unless the text shows otherwise. */
export function withSparesBeside(groups: readonly Group[], { rows, rest }: Shape): Words | undefined {
  const lines = groups.map(({ words }) => words);
  const fits =
    lines.length === rows.length &&
    rows.every((places, row) => lines[row].length === places.length + Number(row < rest.length));
  if (!fits || rest.length === 0) return undefined;
  const [upper, lower] = [lines.slice(0, rest.length), lines.slice(rest.length)];
  // It takes one space to line up a 10.
  const indentOf = ([{ gap }]: Words): number =>
    gap.slice(gap.lastIndexOf('\n')).replace(/[,;\t]/g, '  ').length;
  const isLeft =
    upper.every((line) => shows(line, [line.length - 1], 1)) ||
    (lower.length > 0 && lower.every((line) => indentOf(line) > indentOf(upper[0]) + 1));
  if (isLeft && upper.every((line) => shows(line, [line.length - 1], 0))) return undefined;
  const spares = upper.map((line) => line[isLeft ? 0 : line.length - 1]);
  return [...lines.flat().filter((word) => !spares.includes(word)), ...spares];
}

/** Whether these groups stand out from `start` on: nothing that parts two of them is found within one. */
function shows(words: Words, lengths: Lengths, start: number): boolean {
  const edges = [start];
  for (const length of lengths) edges.push(edges[edges.length - 1] + length);
  const inside = words.slice(start, edges[lengths.length]).filter((_, at) => !edges.includes(start + at));
  const within = new Set(inside.map(({ gap }) => gap));
  return edges.every((at) => at === 0 || at === words.length || (words[at] && !within.has(words[at].gap)));
}

/** The groups that remain as the commonest mark is ignored, then the next commonest too, and so on. */
function groupingsOf([, ...marks]: readonly string[]): Lengths[] {
  const countOf = (mark: string): number => marks.filter((each) => each === mark).length;
  const kinds = [...new Set(marks)].sort((one, other) => countOf(other) - countOf(one));
  return kinds.slice(1).map((_, ignored) => {
    const ends = marks.flatMap((mark, at) => (kinds.indexOf(mark) > ignored ? [at + 1] : []));
    return [...ends, marks.length + 1].map((end, at) => end - (ends[at - 1] ?? 0));
  });
}

/** So many to a line, until the cards run out. */
const isWrapped = (lengths: Lengths): boolean =>
  lengths.every((length, at) => (at < lengths.length - 1 ? length === lengths[0] : length <= lengths[0]));

/** Most of these runs are there, give or take a card. */
const resembles = (lengths: Lengths, runs: Lengths): boolean =>
  runs.length > 1 &&
  lengths.filter((length) => runs.some((run) => Math.abs(length - run) <= 1)).length > runs.length / 2;
