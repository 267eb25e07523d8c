import { expect, test } from 'vitest';
import { CATALOGUE, rulesKey } from '../../src/games/catalogue.js';
import { describeRules } from '../../src/games/descriptions.js';
import { MOST_RULE_BYTES, readHouseFile } from '../../src/games/house/house-file.js';
import { checkRules, houseEntry, RulesError } from '../../src/games/house/house-rules.js';
import { Random } from '../../src/util/random.js';
import { firstDeals } from '../support/experts.js';
import { MECHANICS, randomRules } from '../support/random-rules.js';
import { ELEVENS, FIFTEENS, PYRAMID, TEN_TWENTY_THIRTY, TWELVES } from '../support/rule-sets.js';

const set = (ranks, suits = 'any') => ({ ranks: [...ranks], suits });
const bytesOf = (text) => new TextEncoder().encode(text);

function refusalOf(action) {
  try {
    action();
  } catch (error) {
    if (error instanceof RulesError) return error;
    throw error;
  }
  throw new Error('It was accepted.');
}

test.each(CATALOGUE)('$id is a house rule in standard form', ({ id, rules }) => {
  expect(rulesKey(checkRules(JSON.parse(JSON.stringify(rules))))).toBe(id);
});

test.each(MECHANICS)(
  'random rules of %s stay in standard form, and are put in whole sentences',
  (mechanic) => {
    for (const seed of firstDeals(25)) {
      const rules = randomRules(mechanic, new Random(seed));
      expect(JSON.stringify(checkRules(rules))).toBe(JSON.stringify(rules));
      for (const { text } of describeRules(rules)) {
        expect(text).toMatch(/^[A-Z\d].*\.$/);
        expect(text).not.toMatch(/undefined|null|NaN|false| [.,]| {2}/);
      }
    }
  },
);

test('the order of fields, pairs and ranks, and the spelling of a rank, make no other game', () => {
  const pairs = [
    ['k', 'q'],
    [6, 6],
    [7, 5],
    ['8', '4'],
    [9, 3],
    ['10', 2],
    [11, 1],
  ];
  expect(rulesKey(checkRules({ pairs, spares: 4, columns: 8, mechanic: 'columns' }))).toBe('twelves');
  expect(rulesKey(checkRules({ ...TEN_TWENTY_THIRTY, totals: [30, 10, 20] }))).toBe('10-20-30');
});

test.each([
  [{ ...PYRAMID, jokers: 2 }, 'jokers', 'There is no such field.'],
  [{ ...PYRAMID, passes: undefined, pases: 3 }, 'pases', 'There is no such field.'],
  [{ ...ELEVENS, sets: [{ ...set('JQK'), colour: 'red' }] }, 'sets.0.colour', 'There is no such field.'],
  [{ name: 'Ours', rules: PYRAMID, author: 'Gran' }, 'author', 'There is no such field.'],
  [{ ...PYRAMID, goal: undefined }, 'goal', 'It is missing.'],
  [{ name: 'Ours' }, 'rules', 'It is missing.'],
  [{ mechanic: 'klondike' }, 'mechanic', '"trios", "columns", "pyramid" or "grid", not "klondike".'],

  [{ ...TEN_TWENTY_THIRTY, piles: 11 }, 'piles', 'It must be a whole number from 1 to 10, not 11.'],
  [{ ...TEN_TWENTY_THIRTY, piles: '7' }, 'piles', 'not "7".'],
  [{ ...TEN_TWENTY_THIRTY, totals: [10, 31] }, 'totals.1', 'from 3 to 30, not 31.'],
  [{ ...TEN_TWENTY_THIRTY, totals: [20, 20] }, 'totals', 'free of repeats'],
  [{ ...TEN_TWENTY_THIRTY, places: [] }, 'places', 'a list of 1 to 4'],
  [{ ...TEN_TWENTY_THIRTY, piles: 9, openingRounds: 6 }, 'openingRounds', 'would leave no hand'],
  [{ ...TWELVES, spares: 1.5 }, 'spares', 'a whole number from 0 to 8, not 1.5.'],
  [{ ...TWELVES, pairs: [['A', 'Z']] }, 'pairs.0.1', 'a rank'],
  [{ ...PYRAMID, passes: 0 }, 'passes', 'from 1 to 9, or "unlimited", not 0.'],
  [{ ...PYRAMID, stockInPlay: 'yes' }, 'stockInPlay', 'true or false, not "yes".'],
  [{ ...ELEVENS, groupSize: 9 }, 'groupSize', 'from 2 to 8, or "any", not 9.'],
  [{ name: 'x'.repeat(61), rules: PYRAMID }, 'name', 'up to 60 characters'],
  [{ name: 'Ours\u001b[2J', rules: PYRAMID }, 'name', 'one line of text'],

  [{ ...TEN_TWENTY_THIRTY, totals: [10] }, 'totals', 'Nines, tens, jacks, queens and kings can never leave'],
  [{ ...TWELVES, pairs: TWELVES.pairs.slice(0, -1) }, 'pairs', 'Queens and kings can never leave'],
  [{ ...ELEVENS, sets: [] }, 'total', 'Queens and kings can never leave'],
  [{ ...ELEVENS, sets: [set('JJQK', 'same')] }, 'sets', 'cannot have a rank twice'],

  [{ ...ELEVENS, sets: [set('JQK'), set('QK')] }, 'sets', 'The group "J-Q-K" contains the group "Q-K"'],
  [{ ...ELEVENS, sets: [set('JQK'), set('JQK', 'same')] }, 'sets', 'contains the group'],

  [
    { ...TWELVES, pairs: [...TWELVES.pairs.filter(([rank]) => rank !== '6'), ['6', 'K']] },
    'pairs',
    'left over',
  ],
  [{ ...ELEVENS, sets: [set('JJJ'), set('QK')] }, 'sets', 'left over'],
  [{ ...FIFTEENS, total: 14 }, 'total', 'come to 180, which 14 does not divide'],
])('bad rules %# are refused at their field', (data, field, reason) => {
  const refusal = refusalOf(() => houseEntry(JSON.parse(JSON.stringify(data))));
  expect(refusal).toMatchObject({ field, reason: expect.stringContaining(reason) });
  expect(refusal.message).toBe(`House rules, at "${field}": ${refusal.reason}`);
});

test.each([
  ['', 'not valid JSON'],
  ['{\n"mechanic": "grid",\n}', 'on line 3'],
  ['[]', 'must be an object'],
  ['null', 'must be an object'],
  ['7', 'must be an object'],
])('the file %j is refused', (text, reason) => {
  expect(refusalOf(() => readHouseFile(bytesOf(text))).reason).toContain(reason);
});

test('a file may be 64 kB, and no more', () => {
  const fileOf = (size) => bytesOf(JSON.stringify(PYRAMID).padEnd(size));
  expect(readHouseFile(fileOf(MOST_RULE_BYTES)).rules).toEqual(PYRAMID);
  expect(refusalOf(() => readHouseFile(fileOf(MOST_RULE_BYTES + 1))).reason).toBe(
    'The file is larger than 64 kB.',
  );
});

test('a name is kept as it was typed', () => {
  const name = '<b>Oma’s</b> "Spiel" & 🂡';
  expect(readHouseFile(bytesOf(`\ufeff${JSON.stringify({ name, rules: PYRAMID })}`)).name).toBe(name);
});

test.each([
  ['length', { ...TWELVES, pairs: [] }],
  ['length', { ...ELEVENS, sets: [set('')] }],
  ['repeat', { ...TEN_TWENTY_THIRTY, totals: [10, 10] }],
  ['other', { ...TWELVES, columns: 99 }],
  ['other', { name: 'x'.repeat(61), rules: TWELVES }],
  ['other', { ...TWELVES, pairs: TWELVES.pairs.slice(1) }],
])('a form is told that the problem is %s', (problem, data) => {
  expect(refusalOf(() => houseEntry(data)).problem).toBe(problem);
});
