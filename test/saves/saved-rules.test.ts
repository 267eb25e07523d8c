import { expect, test } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { findEntry, rulesKey } from '../../src/games/catalogue.js';
import { houseEntry, LONGEST_NAME } from '../../src/games/house/house-rules.js';
import { formatLink } from '../../src/links/deal-link.js';
import { gameNames, rulesFileName } from '../../src/saves/game-names.js';
import { checkSavedRules, freeName, rulesToAdd } from '../../src/saves/saved-rules.js';

const onPiles = (name: string, piles: number) =>
  checkSavedRules({ name, rules: { ...findEntry('10-20-30').rules, piles } });

function played(name: string, piles: number) {
  const entry = houseEntry(onPiles(name, piles));
  return { game: rulesKey(entry.rules), link: formatLink({ entry, deal: parseDeal('1') }) };
}

test('added rules never replace others of the same name, and are added only once', () => {
  const saved = [onPiles('Ours', 5)];
  const added = [onPiles('Ours', 5), onPiles('Ours', 6), onPiles('Ours', 8), onPiles('Ours', 6)];
  const fresh = rulesToAdd(saved, added);
  expect(fresh).toEqual([onPiles('Ours (2)', 6), onPiles('Ours (3)', 8)]);
  expect(rulesToAdd([...saved, ...fresh], added)).toEqual([]);
});

test('a numbered name is still a valid name', () => {
  const longest = `x${'🂡'.repeat(LONGEST_NAME / 2 - 1)}x`;
  const name = freeName(longest, (each) => each === longest);
  expect(onPiles(name, 5).name).toBe(`x${'🂡'.repeat(27)} (2)`);
});

test('each game goes by a name of its own: the built-in one, the saved one, or the one it was played under', () => {
  const records = [played('Ours', 6), played('Old name', 5), played('Mine', 7), played('Pyramid', 8)];
  expect([...gameNames(records, [onPiles('Ours', 5)]).values()]).toEqual([
    'Ours (2)',
    'Ours',
    '10-20-30',
    'Pyramid (2)',
  ]);
});

test.each([
  ["Gran's Elevens", 'addend-gran-s-elevens.json'],
  ['../../run.exe', 'addend-run-exe.json'],
  ['Großmutter 十', 'addend-großmutter-十.json'],
  ['<>?', 'addend-house-rules.json'],
])('the file for %s is %s', (name, file) => {
  expect(rulesFileName(name)).toBe(file);
});
