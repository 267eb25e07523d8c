import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { measureInStrides, readFigures } from '../../scripts/odds/figures.js';
import { JOBS } from '../../scripts/odds/jobs.js';
import { MANUAL_PAGE, tablesOf, withTables } from '../../scripts/odds/tables.js';
import { LAPSES, lapseName } from '../../scripts/odds/trios.js';
import { odds } from '../../src/index.js';
import { winRateAtAccuracy } from '../../src/odds/accuracy.js';
import { estimate } from '../../src/odds/tally.js';

const figures = readFigures();

test('every figure that the script measures is published, on its range of deals', () => {
  for (const { section, game, name, range } of JOBS) {
    expect(figures[section][game]?.[name]?.range, `${game} ${name}`).toBe(range);
  }
});

test('a long run that is stopped and continued counts what one run would', () => {
  const measure = (range) => {
    const { deals, won, unknown } = odds('twelves', range);
    return { deals, won, unknown, totalScore: 0 };
  };
  const job = { range: '1-250', stride: 100, measure };
  const [stopped] = measureInStrides(job);
  const continued = [...measureInStrides(job, stopped)];
  expect(continued.map(({ range }) => range)).toEqual(['1-200', '1-250']);
  expect(continued[1]).toEqual({ range: '1-250', ...measure('1-250') });
});

test("the manual's tables are those of the data file", () => {
  const page = readFileSync(MANUAL_PAGE, 'utf8');
  expect(page).toContain('<!-- table: rates -->');
  expect(withTables(page, figures)).toBe(page);
});

test('the table of piles gives a built-in game the figures that it has in the first table', () => {
  const { rates, piles } = tablesOf(figures);
  for (const [game, count] of [
    ['10-20-30', 7],
    ['10-20-30 on four piles', 4],
  ]) {
    const [, , ordinary, , perfect] = rates.find(([name]) => name === game);
    expect(piles).toContainEqual([count, ordinary, perfect]);
  }
});

test('the curve of wins against accuracy agrees with players who were made to overlook trios', () => {
  const { simple } = figures.games['10-20-30'];
  expect(winRateAtAccuracy(1)).toBe(simple.won / simple.deals);
  expect(winRateAtAccuracy(0)).toBe(0);
  for (const oneIn of LAPSES) {
    const { low, high } = estimate(figures.studies['10-20-30'][lapseName(oneIn)]);
    expect(winRateAtAccuracy(1 - 1 / oneIn)).toBeGreaterThan(low);
    expect(winRateAtAccuracy(1 - 1 / oneIn)).toBeLessThan(high);
  }
  for (const bad of [-0.1, 98, Number.NaN]) expect(() => winRateAtAccuracy(bad)).toThrow('from 0 to 1');
});
