import { DECK_SIZE } from '../cards/card.js';
import { quote } from '../util/errors.js';
import { counted } from '../util/words.js';
import { arrange, byColumn, type LinesAre, withSparesBeside } from './arrange.js';
import { type Word, type Words, wordsOf } from './card-words.js';
import { DeckError } from './deck-error.js';
import { countsUp, type Group, type Label, notUnderstood, type Passage, sameLabel } from './labels.js';
import type { Shape } from './shape.js';

/** The groups of these passages. Throws if anything in them may say where cards lie, and is not understood. */
export function understoodGroups(passages: readonly Passage[]): Group[] {
  const groups: Group[] = [];
  for (const { error, groups: own } of passages) {
    if (error) throw error;
    groups.push(...own);
  }
  const unknown = groups.find(({ label }) => label?.kind === 'unknown');
  if (unknown?.label) throw notUnderstood(unknown.line, unknown.label.text);
  // A cell beside the cards says nothing of their places if it never changes, or only counts the rows.
  for (const heading of passages.length > 1
    ? new Set(passages.flatMap(({ asides }) => [...(asides?.keys() ?? [])]))
    : []) {
    const cells = passages.map(({ asides }) => asides?.get(heading));
    const isOnce = !cells.slice(1).some(Boolean) && !/^\d+$/.test(cells[0] ?? '');
    if (new Set(cells).size > 1 && !isOnce && !countsUp(cells.map(Number)))
      throw notUnderstood(passages[0].line, heading);
  }
  return groups;
}

/** Refuses a label that is given twice, and puts a spreadsheet's cells in their order. */
export function inOrder(groups: readonly Group[]): Group[] {
  for (const [at, { line, label, order }] of groups.entries()) {
    const isTwin = (other: Group): boolean =>
      sameLabel(other.label, label) &&
      (other.order === undefined || order === undefined || (other.order === order && other.line !== line));
    const first = label ? groups.findIndex(isTwin) : -1;
    if (first >= 0 && first < at)
      throw new DeckError({ line }, `This label is given twice, first at line ${groups[first].line}.`);
  }
  const cells = groups
    .filter(({ order }) => order !== undefined)
    .sort((one, other) => (one.order ?? 0) - (other.order ?? 0));
  let next = 0;
  return groups.map((group) => (group.order === undefined ? group : cells[next++]));
}

const numberOf = ({ label }: Group): number => label?.number ?? 0;

/** Puts a deal's 52 words in dealing order. */
export function fitDeal(written: readonly Group[], shape: Shape, linesAre?: LinesAre): Words {
  if (written.length === 1 && (written[0].label?.kind ?? 'deck') === 'deck')
    return arrange(written, [], shape, linesAre);
  const groups = joined(inOrder(written), shape);
  const [rows, columns, rest, plain] = (['row', 'column', 'rest', undefined] as const).map((kind) =>
    groups.filter(({ label }) => label?.kind === kind).sort((one, other) => numberOf(one) - numberOf(other)),
  );
  const demandCount = ({ line }: Group, name: string, words: Words, { length }: readonly number[]): Words => {
    if (words.length === length) return words;
    throw new DeckError(
      { line },
      `${name} has ${counted(words.length, 'card')}, not ${length}. Check where each card lies.`,
    );
  };
  const restOf = (words: Words): Words =>
    rest[0] ? demandCount(rest[0], `"${shape.restName}"`, words, shape.rest) : words;
  if (columns.length > 0) {
    const { columnName } = shape;
    if (rows.length > 0) throw new DeckError(rows[0], 'Give the cards by row or by column, not both.');
    if (shape.columns.length === 0)
      throw new DeckError(columns[0], 'This game has no columns. Give its cards row by row.');
    const stray = columns.find((group) => !shape.columns[numberOf(group) - 1]);
    if (stray)
      throw new DeckError(
        stray,
        `Number each ${columnName.toLowerCase()} from 1 to ${shape.columns.length}, as in "${columnName} 1:".`,
      );
    const runs = shape.columns.map((places, at) => {
      const own = columns.filter((group) => numberOf(group) === at + 1);
      return demandCount(own[0] ?? columns[0], `${columnName} ${at + 1}`, wordsOf(own), places);
    });
    return byColumn(runs, [...restOf(wordsOf(rest)), ...wordsOf(plain)], shape);
  }
  const restWords = restOf(wordsOf(rest));
  if (rows.length === 0)
    return arrange(
      plain,
      restWords,
      shape,
      written.some(({ label }) => label?.kind === 'columns') ? 'columns' : linesAre,
    );
  const early = plain.find(({ line }) => rows.some((row) => row.line > line));
  if (early) throw new DeckError(early, 'These cards need a label, such as "Row 1:".');
  const lines = [...new Set(rows.map(numberOf))].map((number, at) => {
    const own = rows.filter((row) => numberOf(row) === number);
    if (number !== at + 1) throw new DeckError(own[0], `Row ${at + 1} is missing. Number the rows from 1.`);
    return { line: own[0].line, words: wordsOf(own) };
  });
  const beside = withSparesBeside(lines, shape);
  if (beside) return beside;
  // Rows past the table's last hold the other cards, which may begin in the last if that is a short one.
  for (const [at, line] of lines.slice(0, shape.rows.length).entries()) {
    const fillsShortRow = at === shape.rows.length - 1 && line.words.length === shape.columns.length;
    if (!fillsShortRow) demandCount(line, `Row ${at + 1}`, line.words, shape.rows[at]);
  }
  return [...wordsOf(lines), ...wordsOf(plain), ...restWords];
}

const REST: Label = { kind: 'rest', text: '' };

/** Leaves each group a row, a column, some of the other cards, or without a label. */
function joined(groups: readonly Group[], shape: Shape): Group[] {
  const has = (...kinds: Label['kind'][]): boolean =>
    groups.some(({ label }) => label && kinds.includes(label.kind));
  const done: { line: number; label?: Label; words: Word[] }[] = [];
  const heights: number[] = [];
  const hasSpares = shape.restName === 'Spares';
  const below: Group[] = [];
  for (const [at, group] of groups.entries()) {
    const { line, words, order } = group;
    let { label } = group;
    const { kind, number = 0, text = '' } = label ?? {};
    const [last, next] = [done.at(-1), groups[at + 1]];
    if (kind === 'waste' || kind === 'gone' || kind === 'pass' || kind === 'turn') {
      if (words.length > 0)
        throw new DeckError(group, `${quote(text)} belongs to a position, not to a deal.`);
    } else if (
      kind === 'numbered' &&
      groups.slice(0, at).some((each) => each.label?.kind === kind && numberOf(each) > number)
    ) {
      throw new DeckError(group, 'These lines are out of order. Sort them, or label each like "Row 1:".');
    } else if (/^tableau.piles$/i.test(text) && !hasSpares) {
      // Programs that write "tableau piles" list a stock from the bottom.
      throw new DeckError(
        group,
        `Label each ${shape.columnName.toLowerCase()}, and give the other cards in dealing order.`,
      );
    } else if (
      kind === 'table' &&
      last?.words.length &&
      !last.label &&
      !groups.slice(0, at).some((each) => each.label?.kind === kind)
    ) {
      throw new DeckError(last, `These cards need a label, such as "${shape.restName}:".`);
    }
    const isEmpty = words.length === 0 && (!next || next.label !== undefined);
    // The word `Hand` alone over a whole deal is its title.
    const isTitle =
      at === 0 &&
      words.length === 0 &&
      !groups.slice(1).some((each) => each.label && each.label.kind !== 'numbered') &&
      next?.words.length !== shape.rest.length;
    if (kind === 'deck' && order === undefined && number > 0) label = undefined;
    else if (kind === 'deck' && has('table', 'row', 'column', 'columns', 'rows') && !has('rest') && !isEmpty)
      label = REST;
    else if (kind === 'column' && hasSpares && number > shape.columns.length && words.length === 1)
      label = { ...REST, number };
    else if (kind === 'rest' ? isEmpty || isTitle : kind !== 'row' && kind !== 'column') label = undefined;
    if (label?.kind === 'column' && order !== undefined) {
      heights[number] = (heights[number] ?? 0) + words.length;
      // In a spreadsheet the other cards may go on below the columns.
      const isBelow =
        heights[number] > (shape.columns[number - 1]?.length ?? DECK_SIZE) && words.length === 1;
      if (isBelow && groups.every((each) => each.label?.kind !== 'rest' || (each.order ?? order) < order)) {
        below.push(group);
        continue;
      }
    }
    // A line without a label goes on with the label before it, for as long as that has room.
    if (!kind && last?.label && order === undefined && last.words.length < roomUnder(last.label, shape))
      last.words.push(...words);
    else if (label || words.length > 0 || kind) done.push({ line, label, words: [...words] });
  }
  below.sort((one, other) => (one.order ?? 0) - (other.order ?? 0) || numberOf(one) - numberOf(other));
  return [
    ...done.filter(({ label, words }) => label ?? words.length > 0),
    ...below.map((group) => ({ ...group, label: REST })),
  ];
}

function roomUnder({ kind, number }: Label, shape: Shape): number {
  if (kind === 'rest') return number === undefined ? shape.rest.length : 1;
  return (kind === 'row' ? shape.rows : shape.columns)[(number ?? 0) - 1]?.length ?? 0;
}
