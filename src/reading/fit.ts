import { quote } from '../util/errors.js';
import { counted } from '../util/words.js';
import { arrange, byColumn, type LinesAre, withSparesBeside } from './arrange.js';
import { type Words, wordsOf } from './card-words.js';
import { DeckError } from './deck-error.js';
import { countsUp, type Group, type Label } from './labels.js';
import { numberOf, type Part, partsOf, roomUnder } from './parts.js';
import type { Shape } from './shape.js';

/** Puts a deal's 52 words in dealing order. */
export function fitDeal(groups: readonly Group[], shape: Shape, linesAre?: LinesAre): Words {
  if (groups.length === 1 && (groups[0].label?.kind ?? 'deck') === 'deck')
    return arrange(groups, [], shape, linesAre);
  const parts = partsOf(relabelled(groups, shape), (label, { length }) => length < roomUnder(label, shape));
  const named = (...kinds: (Label['kind'] | undefined)[]): Part[] =>
    parts.filter(({ label, words }) => kinds.includes(label?.kind) && words.length > 0);
  const [rows, columns, others] = (['row', 'column', 'rest'] as const).map((kind) =>
    named(kind).sort((one, other) => numberOf(one) - numberOf(other)),
  );
  const plain = named(undefined, 'numbered', 'table', 'deck', 'deal', 'rows', 'columns');
  const [stray] = named('waste', 'gone', 'pass', 'turn');
  if (stray?.label)
    throw new DeckError(stray, `${quote(stray.label.text)} belongs to a position, not to a deal.`);
  const unsorted = named('numbered').find(
    (part, at, all) => at > 0 && numberOf(part) < numberOf(all[at - 1]),
  );
  if (unsorted)
    throw new DeckError(unsorted, 'These lines are out of order. Sort them, or label each like "Row 1:".');
  const [listed] = named('deck');
  if (listed?.order !== undefined && !countsUp(listed.groups.map(({ order = 0 }) => order)))
    throw new DeckError(listed, 'The positions of these cards leave a gap. Number them from 1 to 52.');
  const start = parts.findLastIndex(({ label }) => label?.kind === 'table' || label?.kind === 'row');
  const early = plain.find((part) => parts.indexOf(part) < start && (rows.length > 0 || !part.label));
  if (early)
    throw new DeckError(early, `These cards need a label, such as "Row 1:" or "${shape.restName}:".`);
  if (rows.length > 0 && columns.length > 0)
    throw new DeckError(rows[0], 'Give the cards by row or by column, not both.');
  if (columns.length > 0) return fitColumns(columns, others, wordsOf(plain), shape);
  const rest = restIn(others, shape);
  if (rows.length > 0) return fitRows(rows, [...wordsOf(plain), ...rest], shape);
  const areColumns = parts.some(({ label }) => label?.kind === 'columns');
  const lines = plain.flatMap(({ groups }) => groups);
  return arrange(lines, rest, shape, areColumns ? 'columns' : linesAre);
}

/** Settles the labels whose meaning depends on the others. */
function relabelled(groups: readonly Group[], shape: Shape): Group[] {
  const has = (...kinds: Label['kind'][]): boolean =>
    groups.some(({ label }) => label && kinds.includes(label.kind));
  const hasTable = has('table', 'row', 'column', 'columns', 'rows');
  return groups.flatMap((group, at): Group[] => {
    const { label, words, order } = group;
    const next = groups[at + 1];
    // Programs that write "tableau piles" list a stock from the bottom.
    if (/^tableau.piles$/i.test(label?.text ?? '') && shape.restName !== 'Spares')
      throw new DeckError(
        group,
        `Label each ${shape.columnName.toLowerCase()}, and give the other cards in dealing order.`,
      );
    // The word `Hand` alone over a whole deal is its title.
    const isTitle =
      at === 0 && label?.kind === 'rest' && !hasTable && next?.words.length !== shape.rest.length;
    if (isTitle && words.length === 0) return [];
    if (label?.kind !== 'deck') return [group];
    if (label.number && order === undefined) return [{ ...group, label: undefined }];
    return [hasTable && !has('rest') ? { ...group, label: { ...label, kind: 'rest' } } : group];
  });
}

function demandCount({ line }: Group, name: string, words: Words, { length }: readonly number[]): Words {
  if (words.length === length) return words;
  throw new DeckError(
    { line },
    `${name} has ${counted(words.length, 'card')}, not ${length}. Check where each card lies.`,
  );
}

const restIn = (others: readonly Group[], { rest, restName }: Shape): Words =>
  others[0] ? demandCount(others[0], `"${restName}"`, wordsOf(others), rest) : [];

function fitColumns(columns: readonly Part[], others: readonly Part[], plain: Words, shape: Shape): Words {
  const { columnName, restName, columns: runs } = shape;
  if (runs.length === 0)
    throw new DeckError(columns[0], 'This game has no columns. Give its cards row by row.');
  // A spare may be numbered as a column of one.
  const spares = columns.filter((part) => !runs[numberOf(part) - 1]);
  const stray = spares.find((part) => restName !== 'Spares' || !numberOf(part) || part.words.length > 1);
  if (stray)
    throw new DeckError(
      stray,
      `Number each ${columnName.toLowerCase()} from 1 to ${runs.length}, as in "${columnName} 1:".`,
    );
  // In a spreadsheet the other cards may go on below the columns.
  const below: Group[] = [];
  const laidOut = runs.map((places, at) => {
    const cells = [...(columns.find((part) => numberOf(part) === at + 1)?.groups ?? [])];
    const first = cells[0] ?? columns[0];
    if (cells.every(({ order, words }) => order !== undefined && words.length === 1))
      below.push(...cells.splice(places.length));
    return demandCount(first, `${columnName} ${at + 1}`, wordsOf(cells), places);
  });
  below.sort((one, other) => (one.order ?? 0) - (other.order ?? 0));
  if (below[0] && others.some(({ groups }) => (groups.at(-1)?.order ?? Infinity) >= (below[0].order ?? 0)))
    throw new DeckError(below[0], `Give all the other cards under "${restName}".`);
  return byColumn(laidOut, [...restIn([...others, ...spares, ...below], shape), ...plain], shape);
}

function fitRows(rows: readonly Part[], rest: Words, shape: Shape): Words {
  // An only row needs no number.
  const isOnlyRow = rows.length === 1 && shape.rows.length === 1;
  const missing = rows.findIndex((row, at) => (numberOf(row) || Number(isOnlyRow)) !== at + 1);
  if (missing >= 0)
    throw new DeckError(rows[missing], `Row ${missing + 1} is missing. Number the rows from 1.`);
  const beside = withSparesBeside(rows, shape);
  if (beside) return beside;
  // Rows past the table's last hold the other cards, which may begin in the last if that is a short one.
  for (const [at, row] of rows.slice(0, shape.rows.length).entries()) {
    const fillsShortRow = at === shape.rows.length - 1 && row.words.length === shape.columns.length;
    if (!fillsShortRow) demandCount(row, `Row ${at + 1}`, row.words, shape.rows[at]);
  }
  return [...wordsOf(rows), ...rest];
}
