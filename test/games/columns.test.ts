import { expect, test } from 'vitest';
import { cardOf, rankLabel, rankOf } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { ColumnGame } from '../../src/games/columns/game.js';
import { createExpert } from '../../src/games/experts.js';
import { solve } from '../../src/games/solve.js';
import { indexes, pairsOf } from '../../src/util/lists.js';
import { runToEnd } from '../../src/util/task.js';
import { cards, codes } from '../support/layouts.js';
import { TWELVES } from '../support/rule-sets.js';

const game = new ColumnGame(TWELVES);
const layout = (...columns) => indexes(12).map((column) => cards(columns[column] ?? ''));

test('48 cards are dealt row by row to eight columns, and the last four are spares', () => {
  const start = game.start(numberedDeck('', 1));
  expect(start.map((column) => column.length)).toEqual([6, 6, 6, 6, 6, 6, 6, 6, 1, 1, 1, 1]);
  expect(codes(start[0])).toBe('3C JH 5H 4H AD 4C');
  expect(start.slice(8).map(codes)).toEqual(['2S', '2C', '6S', '7S']);
});

test('the pairs make 12, or are a queen and a king; none makes 13', () => {
  const ranks = indexes(13).map((index) => index + 1);
  const pairs = [...pairsOf(ranks), ...ranks.map((rank) => [rank, rank])].filter(
    ([first, second]) => game.moves([[cardOf(first, 0)], [cardOf(second, 1)]]).length > 0,
  );
  expect(pairs.map((pair) => pair.map(rankLabel).join('-')).join(' ')).toBe('A-J 2-10 3-9 4-8 5-7 Q-K 6-6');
});

test('a pair leaves, nothing else moves, and gaps stay empty', () => {
  expect(game.apply(layout('4C', 'KC 8H', 'QC'), cards('8H 4C'))).toEqual(layout('', 'KC', 'QC'));
});

test('the score is the cards removed', () => {
  const start = game.start(numberedDeck('', 1));
  expect([start, game.apply(start, game.moves(start)[0])].map((each) => game.score(each))).toEqual([0, 2]);
});

test('a clear table is won, and one with no open pair is lost', () => {
  const statuses = [layout(), layout('4C', '8H'), layout('4C 8H')].map((each) => game.status(each));
  expect(statuses).toEqual(['won', 'playing', 'lost']);
});

test('three sixes in one column are certain defeat', () => {
  const expert = createExpert(TWELVES);
  const doomed = indexes(2000)
    .map((index) => game.start(numberedDeck('', index + 1)))
    .filter((start) => start.some((column) => column.filter((card) => rankOf(card) === 6).length >= 3));
  expect(new Set(doomed.map((start) => runToEnd(solve(expert, start)).verdict))).toEqual(
    new Set(['unwinnable']),
  );
});

test.each([
  ['', { kind: 'partial', total: 0 }],
  ['5C', { kind: 'partial', total: 5, progress: '5 + ? = 12' }],
  ['QC', { kind: 'partial', total: null, progress: 'Q goes with K' }],
  ['5C 8H', { code: 'wrong-total', reason: '5 + 8 is 13, not 12.' }],
  ['5C QC', { code: 'wrong-total', reason: 'Q goes only with K.' }],
  ['5C 7D', { code: 'not-in-play', reason: '7♦ is covered. Only the last card of a column is free.' }],
  ['5C 7S', { code: 'not-in-play', reason: '7♠ is not on the table.' }],
  ['6C 6C', { code: 'not-in-play', reason: '6♣ is given twice.' }],
  ['4C 8H 5C', { code: 'wrong-total', reason: 'Cards leave two at a time.' }],
])('the selection "%s" is explained', (selection, judgement) => {
  expect(game.judge(layout('5C', '7D 8H', '4C', 'QC', '6C'), cards(selection))).toMatchObject(judgement);
});
