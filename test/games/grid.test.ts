import { expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { describeRules } from '../../src/games/descriptions.js';
import { GridGame } from '../../src/games/grid/game.js';
import { checkRules } from '../../src/games/house/house-rules.js';
import { cards, codes } from '../support/layouts.js';
import { FIFTEENS } from '../support/rule-sets.js';

const gameOf = (id) => new GridGame(findEntry(id).rules);
const fifteensWith = (changes) => new GridGame(checkRules({ ...FIFTEENS, ...changes }));
const elevens = gameOf('elevens');
const fifteens = gameOf('fifteens');

const layout = (places, stock = '') => ({ places: cards(places), stock: cards(stock) });
const open = (game, places) =>
  game
    .moves(layout(places))
    .map((move) => codes(move.toSorted((a, b) => a - b)))
    .sort();

test.each([
  ['elevens', 9],
  ['fifteens', 16],
  ['tens', 13],
  ['thirteens', 10],
])('%s deals %i places, and hides the rest', (id, places) => {
  const game = gameOf(id);
  const deck = numberedDeck('', 1);
  expect(game.view(game.start(deck))).toMatchObject({ inPlay: deck.slice(0, places), faceDown: 52 - places });
});

test.each([
  ['elevens', 'AC TC 5C 6C 2C 3C JC QD KH', ['5C 6C', 'AC TC', 'JC QD KH']],
  ['fifteens', '9C 6C AC 5C TC JD QH KS', ['6C 9C', 'AC 5C 9C', 'TC JD QH KS']],
  ['fifteens', 'AC AD AH AS 2C 2D 2H 2S 3C', ['AC AD AH AS 2C 2D 2H 2S 3C']],
  ['tens', '5C 5D AC 9C 2C 3C TC JC JD JH JS', ['5C 5D', 'AC 9C', 'JC JD JH JS']],
  ['thirteens', 'AC QC 2C JC KC 4C 7C', ['2C JC', 'AC QC', 'KC']],
])('in %s the groups of %s are %j', (id, places, groups) => {
  expect(open(gameOf(id), places)).toEqual(groups);
});

test('gaps are refilled at once from left to right, and stay empty when the stock runs out', () => {
  const after = elevens.apply(layout('5C 2C 6C 9C', 'AC TC 3C'), cards('6C 5C'));
  expect(after).toEqual(layout('AC 2C TC 9C', '3C'));
  const last = elevens.apply(after, cards('9C 2C'));
  expect(last).toEqual({ places: [...cards('AC 3C TC'), null], stock: [] });
  expect(elevens.score(last)).toBe(49);
});

test('an empty table is won, and one with no group is lost, whatever the stock holds', () => {
  const statuses = [layout(''), layout('5C 6C'), layout('5C JC QC', '6C KC')].map((each) =>
    elevens.status(each),
  );
  expect(statuses).toEqual(['won', 'playing', 'lost']);
});

test('a rank that leaves in sets is never added', () => {
  expect(open(fifteens, 'TC 5C JC 4C')).toEqual([]);
  expect(open(elevens, 'JC 2C')).toEqual([]);
  expect(fifteens.judge(layout('TC 5C 9C 6C'), cards('5C TC')).reason).toBe(
    "Tens aren't added. Take 10-J-Q-K.",
  );
  expect(fifteens.judge(layout('TC TD 9C 6C'), cards('TD TC')).reason).toBe(
    'Those do not go together. Take 10-J-Q-K.',
  );
});

test('the rules warn of just the ranks that a player would try to add', () => {
  const warning = (game) => /[^.]+ aren't added/.exec(describeRules(game.rules)[1].text)?.[0].trim();
  const sets = (...ranks) => [{ ranks, suits: 'any' }];
  expect(warning(fifteens)).toBe("Tens aren't added");
  expect(warning(elevens)).toBeUndefined();
  expect(warning(fifteensWith({ total: 12, sets: [...sets('9'), ...fifteens.rules.sets] }))).toBe(
    "Nines and tens aren't added",
  );
  expect(warning(fifteensWith({ total: 22, sets: sets('Q', 'K') }))).toBe("Queens and kings aren't added");
});

test('the group size is the most cards in a group, not the only number', () => {
  const game = fifteensWith({ groupSize: 3 });
  expect(open(game, '9C 6C AC 2C 3C')).toEqual(['6C 9C']);
  expect(open(game, '9C 6C AC 5C')).toEqual(['6C 9C', 'AC 5C 9C']);
  expect(game.judge(layout('9C 6C AC 2C 3C'), cards('9C AC 2C 3C')).reason).toBe(
    'No more than 3 cards may be added up.',
  );
});

test('a selection is explained', () => {
  const position = layout('9C 6C AC 7C JC QC');
  const judged = (game, selection) => game.judge(position, cards(selection));
  expect(judged(fifteens, '9C AC')).toEqual({ kind: 'partial', total: 10, progress: '9 + 1 = 10' });
  expect(judged(fifteens, '9C 7C').reason).toBe('9 + 7 is 16, not 15.');
  expect(judged(fifteens, 'JC QC')).toEqual({ kind: 'partial', total: null, progress: 'Take 10-J-Q-K' });
  expect(elevens.judge(layout('5C 6C AC'), cards('5C AC')).reason).toBe('5 + 1 is 6, not 11.');
  expect(fifteens.judge(position, 'deal').reason).toBe('The gaps are refilled for you.');
});

test('house rules can ask for 10-J-Q-K of one suit, on twelve places', () => {
  const game = fifteensWith({ places: 12, sets: [{ ranks: ['T', 'J', 'Q', 'K'], suits: 'same' }] });
  expect(open(game, 'TC JC QC KD KC TD')).toEqual(['TC JC QC KC']);
  expect(
    describeRules(game.rules)
      .map(({ text }) => text)
      .join(' '),
  ).toMatch(/^12 cards.*10-J-Q-K of one suit/);
});

test('house rules can ask for four of a rank instead', () => {
  const game = fifteensWith({ sets: findEntry('tens').rules.sets });
  expect(open(game, 'TC JC QC KC KD KH KS')).toEqual(['KC KD KH KS']);
  expect(describeRules(game.rules)[2].text).toContain('four tens, four jacks, four queens or four kings');
});
