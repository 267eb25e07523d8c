import fc from 'fast-check';
import { expect, test } from 'vitest';
import { readFigures } from '../../scripts/odds/figures.js';
import { tablesOf } from '../../scripts/odds/tables.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import { createGame } from '../../src/games/mechanics.js';
import { standings } from '../../src/odds/standings.js';
import { estimate } from '../../src/odds/tally.js';

const figures = readFigures();
const gameOf = (id: string) => createGame(findEntry(id).rules);
const count = (won: number, deals: number) => ({ won, deals, unknown: 0 });

function expectNoneAhead(shown): void {
  const rates = shown.map((each) => estimate(each.count).rate);
  expect(shown.at(-1).player).toBe('perfect');
  expect(rates.at(-1)).toBe(Math.max(...rates));
}

test.each(CATALOGUE)("in $id's published odds nobody beats perfect play, or borrows a figure", ({ id }) => {
  const shown = standings(gameOf(id), figures.games[id]);
  expectNoneAhead(shown);
  expect(shown.filter(({ isBorrowed }) => isBorrowed)).toEqual([]);
});

test.each([
  ['pyramid', 'random,simple,fair,perfect'],
  ['twelves', 'random,simple,perfect'],
  ['tens', 'perfect'],
  ['10-20-30-acm', 'perfect'],
])('%s has figures for %s', (id, players) => {
  expect(
    standings(gameOf(id), figures.games[id])
      .map(({ player }) => player)
      .join(),
  ).toBe(players);
});

test('nobody beats perfect play in a live estimate, whatever the samples', () => {
  const game = gameOf('pyramid');
  const sample = fc
    .tuple(fc.nat(300), fc.integer({ min: 1, max: 300 }), fc.nat(20))
    .map(([won, lost, unknown]) => ({ won, unknown, deals: won + lost + unknown }));
  const samples = fc.record({ random: sample, simple: sample, fair: sample, perfect: sample });
  fc.assert(fc.property(samples, (counts) => expectNoneAhead(standings(game, counts))));
});

test('the surer sample is the one that is shared', () => {
  const shown = (counts) => standings(gameOf('pyramid'), counts).map((each) => each.count.deals);
  expect(shown({ fair: count(2, 2), perfect: count(500, 1000) })).toEqual([1000, 1000]);
  expect(shown({ simple: count(200, 1000), perfect: count(0, 3) })).toEqual([1000, 1000]);
});

test("nobody beats perfect play in the manual's tables", () => {
  const { rates, advice } = tablesOf(figures);
  for (const [name, ...cells] of rates.slice(1)) {
    const shown = cells.map(Number.parseFloat).filter(Number.isFinite);
    expect(shown.at(-1), name).toBe(Math.max(...shown));
  }
  expect(advice.at(-1)[1]).toBe(rates.find(([name]) => name === 'Twelves').at(-1));
});
