import { expect, test } from 'vitest';
import { cardCode, cardFromCode, ORDERED_DECK } from '../../src/cards/card.js';
import { parseDeal, parseRange } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createGame } from '../../src/games/mechanics.js';
import { formatMove, parseMoves } from '../../src/games/move.js';
import { replay } from '../../src/play/record.js';
import { TWELVES } from '../support/rule-sets.js';

test('every card reads back from its code', () => {
  expect(ORDERED_DECK.map((card) => cardFromCode(cardCode(card)))).toEqual(ORDERED_DECK);
});

test('moves are read in any case, between spaces or commas', () => {
  expect(parseMoves(' 4c+8H, DEAL\n10h+2S ').map(formatMove)).toEqual(['4C+8H', 'deal', 'TH+2S']);
});

test('moves are read as they are shown', () => {
  expect(parseMoves('deal ×3  6♣ + 6♠, 10♥\ufe0f + 2♦\ndeal x2').map(formatMove).join(' ')).toBe(
    'deal deal deal 6C+6S TH+2D deal deal',
  );
  expect(() => parseMoves('deal ×2 4C+8H ×2')).toThrow('Move 3, "4C+8H×2", is not a move.');
  expect(() => parseMoves('deal ×99999999999')).toThrow('more than 100,000 moves');
});

test('deals and ranges are read into a standard form', () => {
  expect(parseDeal(' MS0617 ').name).toBe('ms617');
  expect(['1,000', 'Deal 27', 'game #11,982'].map((text) => parseDeal(text).name)).toEqual([
    '1000',
    '27',
    '11982',
  ]);
  expect(parseRange('deals 1 – 1,000,000').last).toBe(1e6);
  expect(parseRange('1-1000')).toEqual({ series: '', first: 1, last: 1000 });
  expect(parseRange('ms1-ms50')).toEqual({ series: 'ms', first: 1, last: 50 });
});

test.each([
  ['0', /out of range/],
  ['9007199254740992', /out of range/],
  ['ms2147483648', /out of range/],
  ['9-3', /Write it as 3-9/],
  ['1-ms5', /not a deal/],
  ['1.5', /not a deal/],
  ['1,5', /not a deal/],
  ['1234,567', /not a deal/],
  ['', /^No deal was given/],
])('the deals "%s" are refused', (text, message) => {
  expect(() => parseRange(text)).toThrow(message);
});

test('a wrong game is told the right ones', () => {
  expect(() => findEntry('twelve')).toThrow(/no game called "twelve".*twelves/);
});

test('a bad move is named with its number', () => {
  expect(() => parseMoves('deal 4C+')).toThrow('Move 2, "4C+", is not a move.');
  expect(() => replay(createGame(TWELVES), parseDeal('1'), parseMoves('4C+8C 2S+2C'))).toThrow(
    'Move 2, 2S+2C, is illegal. 2 + 2 is 4, not 12.',
  );
});
