import { expect, test } from 'vitest';
import { cardLabel, rankOf } from '../../src/cards/card.js';
import { indexes } from '../../src/util/lists.js';
import {
  codesOf,
  columns,
  deckOf,
  gameOf,
  type Lines,
  labelledRows,
  outcomes,
  rankWord,
  read,
  rows,
  textOf,
} from './writing.js';

const twelves = gameOf('twelves');
const codes = codesOf(1);
const ranks = deckOf(1).map(rankWord);
const [byRow, byColumn] = [rows, columns].map((layout) => layout(codes, twelves));
const [table, spares] = [byRow.slice(0, 6), byRow[6]];
const led = (lines: Lines, lead: (number: number) => string, separator = ' '): string =>
  textOf(
    lines.map((line, at) => [lead(at + 1), ...line]),
    separator,
  );
const named = (name: string, count: number): string[] => indexes(count).map((at) => name + (at + 1));
const solvitaire = { reserve: spares, 'tableau piles': byColumn.slice(0, 8) };

test.each([
  codes.join(''),
  codes.map((code) => code[0] + code[1].toLowerCase()).join(''),
  deckOf(1).map(cardLabel).join(''),
  codes.join('-'),
  textOf(byRow, ''),
  `${codes.join(', ')}.`,
  `('${codes.join("', '")}')`,
  JSON.stringify({ id: 7, cards: codes.map(([rank, suit]) => ({ rank, suit })) }),
  ...[0, 4].map((indent) => JSON.stringify(solvitaire, null, indent)),
  ...[0, 2].map((indent) =>
    JSON.stringify({ 'tableau piles': byColumn.slice(0, 8), reserve: spares, waste: [] }, null, indent),
  ),
  ...['.', ')'].map((mark) => led(byRow, (number) => number + mark)),
  ...['•', ':', '*', '-'].map((mark) => led(byRow, () => mark)),
  ...['Spares', 'Spares -', 'Spare cards:', 'Talon:', '**Spares:**'].flatMap((label) => [
    `${led(byColumn.slice(0, 8), (number) => `Column ${number} -`)}\n${label} ${spares.join(' ')}`,
    `${label}\n${spares.join(' ')}\n${textOf(table)}`,
  ]),
  ...[',,', ',', '\t'].map((gap) =>
    textOf(
      table.map((row, at) => [spares[at] ?? '', row.join(gap[0])]),
      gap,
    ),
  ),
  textOf(table.map((row, at) => [spares[at] ?? '  ', ...row])),
  led(byRow, String, ','),
  led(byRow, (number) => `17,2024-01-05,${number}`, ','),
  `17,5/1/2024,${codes},"won, at last"`,
  `Column,${named('Card ', 6)}\n${led(byColumn, (number) => (number < 9 ? `${number}` : 'Spares'), ',')}`,
  `Row,${named('Column ', 8)}\n${led(byRow, String, ',').split('\n').reverse().join('\n')}`,
  ...[
    'Hand',
    'Hand 1',
    '12',
    '12/11/24',
    'Deal 5 (2)',
    'Mum asks',
    'Column 1 | Column 2',
    'Game 1,Table 2,Round 3,Ann',
    '1. Monday game',
    'Row 1 was hard',
    'Monday, deck',
  ].flatMap((title) => [`${title}\n${codes}`, `${title}\n${textOf(byRow)}`]),
])('deal 1 may be written %j', (text) => {
  expect(outcomes(text, twelves)).toEqual([deckOf(1)]);
});

test.each([
  deckOf(1).map(rankOf).join(' '),
  ranks.join(''),
  led(rows(ranks, twelves), String, ','),
  `id,date,${named('c', 52)},notes\n1,5/1/2024,${ranks},"lost, 2 left"`,
  `,${indexes(52)}\n0,${ranks}`,
  `id;deck;won\n1;"${ranks}";1`,
])('its ranks may be written %j', (text) => {
  expect(outcomes(text, twelves)).toEqual(outcomes(ranks.join(' '), twelves));
  expect(read(text, twelves).map((deal) => 'deck' in deal && deal.deck.map(rankWord))).toEqual([ranks]);
});

test.each(['Stock', 'Tableau:', 'Deal 11 - 12'])('%j may be the title of each deal', (title) => {
  const text = `${title}\n${textOf(byRow)}\n`;
  expect(outcomes(text + text, twelves)).toEqual([deckOf(1), deckOf(1)]);
});

test("a spreadsheet's bad cell is no comment", () => {
  expect(outcomes(`${codes.with(0, '#REF!')}\n${codes}`, twelves)).toEqual([
    expect.stringContaining('3C is missing'),
    deckOf(1),
  ]);
});

test('a game without spares may say so', () => {
  const game = gameOf('fourteen');
  expect(outcomes(`${textOf(labelledRows(codes, game))}\nSpares: none`, game)).toEqual([deckOf(1)]);
});

test.each([
  [
    'a card a line, by column and row',
    byColumn
      .flatMap((cards, column) => cards.map((card, row) => `${column + 1},${row + 1},${card}`))
      .join('\n'),
    twelves,
  ],
  ['a rank too many', `1,${ranks}`, twelves],
  ['row numbers that run backwards', led(byRow, (number) => `${8 - number}`, ','), twelves],
  [
    'a pyramid from its base',
    textOf([...rows(codes, gameOf('pyramid')).slice(0, 7).reverse(), codes.slice(28)]),
    gameOf('pyramid'),
  ],
  [
    'a stock that may be upside down',
    JSON.stringify({
      'tableau piles': columns(codes, gameOf('10-20-30')).slice(0, 7),
      stock: codes.slice(21),
    }),
    gameOf('10-20-30'),
  ],
])('%s gives no deck', (_, text, game) => {
  expect(new Set(read(text, game).map((deal) => 'error' in deal))).toEqual(new Set([true]));
});
