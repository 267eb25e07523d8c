import { describe, expect, test } from 'vitest';
import { createGame } from '../../src/games/mechanics.js';
import { ELEVENS } from '../support/rule-sets.js';
import {
  codesOf,
  columns,
  cut,
  deckOf,
  gameOf,
  labelledColumns,
  labelledRows,
  outcomes,
  rankWord,
  read,
  rows,
  textOf,
  valueWord,
  wrapped,
} from './writing.js';

// Deal 1 begins 3C KS JC 5C KD 5S QD QH JH 5D KH 9C 3D 6H JD 7H, and ends 2C 6S 7S.
const codes = codesOf(1);
const ranks = deckOf(1).map(rankWord);
const twelves = gameOf('twelves');

describe.each(['10-20-30', 'twelves', 'pyramid', 'elevens'])('%s', (id) => {
  test.each([
    [
      'a card twice',
      codes.with(15, 'KS'),
      2,
      3,
      'KS is given twice, first at line 1, place 2. 7H is missing.',
    ],
    ['a fifth of a rank', ranks.with(50, 'K'), 4, 12, 'This is a fifth king. 6 is missing.'],
    ['51 cards', codes.slice(1), 4, 12, 'The deal has 51 cards, not 52. 3C is missing.'],
    ['50 ranks', ranks.slice(2), 4, 11, 'The deal has 50 cards, not 52. 3 and K are missing.'],
    [
      '53 cards',
      [...codes, '3C'],
      5,
      1,
      '3C is given twice, first at line 1, place 1. The deal has 53 cards, not 52.',
    ],
    ['a word', codes.with(13, 'banana'), 2, 1, '"banana" is not a card. 6H is missing.'],
    ['a suit alone', codes.with(13, 'H'), 2, 1, '"H" is not a card. 6H is missing.'],
    ['14 for a jack', ranks.with(2, '14'), 1, 3, '"14" is not a card. J is missing.'],
  ])('%s gets its line, its place and what is missing', (_, words, line, place, reason) => {
    expect(read(textOf(wrapped(words, 13)), gameOf(id))).toMatchObject([
      { error: { code: 'bad-deck', line, place, reason } },
    ]);
  });
});

test('a card in words has one place', () => {
  expect(outcomes(['three of clubs', 'K ♠', 'x', ...codes.slice(3)].join(' '), twelves)).toEqual([
    'Line 1, place 3: "x" is not a card. JC is missing.',
  ]);
});

test('values alone are for games that count court cards as 10', () => {
  const values = deckOf(1).map(valueWord);
  expect(outcomes(values.with(51, '10').join(' '), gameOf('10-20-30'))).toEqual([
    'Line 1, place 52: This is a seventeenth 10. 7 is missing.',
  ]);
  expect(outcomes(values.join(' '), twelves)).toEqual([
    expect.stringContaining('place 8: This is a fifth ten.'),
  ]);
});

test('ranks alone are refused where suits matter', () => {
  const game = createGame({ ...ELEVENS, sets: [{ ranks: ['J', 'Q', 'K'], suits: 'same' }] });
  expect(outcomes(ranks.join(' '), game)).toEqual([
    'Line 1, place 1: "3" needs its suit, because suits matter in this game.',
  ]);
});

test('a title does not hide a bad deal', () => {
  expect(outcomes(`Monday\n${codes.slice(1).join(' ')}`, twelves)).toEqual([
    expect.stringContaining('Line 2, place 51: The deal has 51 cards, not 52. 3C is missing.'),
  ]);
});

const byColumn = labelledColumns(codes, twelves);
const byRow = labelledRows(codes, twelves);
const relabel = (lines: string[][], at: number, label: string) => lines.with(at, lines[at].with(0, label));
const slipped = (lines: string[][]) => [
  lines[0].slice(0, -1),
  [...lines[1], ...lines[0].slice(-1)],
  ...lines.slice(2),
];
const numbered = rows(codes, twelves).map((row, at) => [`${at + 1}:`, ...row]);

test.each([
  ['a short column', slipped(byColumn), 'Line 1: Column 1 has 5 cards, not 6.'],
  ['a short row', slipped(byRow), 'Line 1: Row 1 has 7 cards, not 8.'],
  ['a label twice', relabel(byColumn, 3, 'Column 3:'), 'Line 4: This label is given twice, first at line 3.'],
  ['a ninth column', relabel(byColumn, 3, 'Column 9:'), 'Line 4: Number each column from 1 to 8'],
  ['a row left out', relabel(byRow, 2, 'Row 7:'), 'Line 4: Row 3 is missing.'],
  ['rows and columns', relabel(byColumn, 3, 'Row 4:'), 'Line 4: Give the cards by row or by column'],
  [
    'numbered lines out of order',
    [numbered[1], numbered[0], ...numbered.slice(2)],
    'Line 2: These lines are out of order.',
  ],
  ['columns with a card astray', slipped(columns(codes, twelves)), 'could be rows or columns'],
  ['columns with the spares on them', cut(codes, [7, 7, 7, 7, 6, 6, 6, 6]), 'could be rows or columns'],
  ['spares above the rows', cut(codes, [4, 8, 8, 8, 8, 8, 8]), 'not clear which of these cards'],
  ['spares beside one row', cut(codes, [12, 8, 8, 8, 8, 8]), 'not clear which of these cards'],
])('52 good cards are refused with %s', (_, lines, message) => {
  expect(outcomes(textOf(lines), twelves)).toEqual([expect.stringContaining(message)]);
});

test('every deal under a numbered header goes by its numbers', () => {
  const header = codes.map((_, at) => `card${52 - at}`);
  const reversed = deckOf(1).toReversed();
  expect(outcomes(textOf([header, codes, codes], ','), twelves)).toEqual([reversed, reversed]);
});

test('lines are not read as columns that they cannot be', () => {
  const text = textOf(wrapped(codes, 13));
  expect(outcomes(text, twelves, 'columns')).toEqual([expect.stringContaining("not this game's columns")]);
  expect(outcomes(text, gameOf('pyramid'), 'columns')).toEqual(['Line 1: This game has no columns.']);
});

test('binary data and a line past 1 MB end the reading', () => {
  expect(() => read('PK\x03\x04', twelves)).toThrow('not plain text');
  expect(() => read(`\n${' '.repeat(2 ** 20 + 1)}`, twelves)).toThrow('Line 2 is longer than 1 MB');
  expect(outcomes(codes.join(' ').padEnd(2 ** 20), twelves)).toEqual([deckOf(1)]);
});

test('a slip in the numbers that order the cards is refused', () => {
  const header = codes.map((_, at) => `Card ${at + 1}`).with(23, 'Card 4');
  expect(outcomes(textOf([header, codes], ','), twelves)).toEqual([
    expect.stringContaining('"Card 4" may say'),
  ]);
  const placed = codes.map((code, at) => [code, String(at === 39 ? 0 : at + 1)]);
  expect(outcomes(textOf([['Card', 'Position'], ...placed], ','), twelves)).toEqual([
    expect.stringContaining('leave a gap'),
  ]);
});
