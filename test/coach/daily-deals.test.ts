import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { daily } from '../../src/index.js';
import { IS_DEEP } from '../support/properties.js';

/** Deals as they were released. They depend on the simple players, and must never be made again. */
const [[, ...GAMES], ...DAYS] = readFileSync(new URL('../fixtures/daily-deals.tsv', import.meta.url), 'utf8')
  .trim()
  .split('\n')
  .map((line) => line.split('\t'));

/** A day can take seconds, so a quick run checks the days of each game whose searches end soonest. */
const QUICK_DAYS = 4;

const searched = ([, deal]) => (Number(deal) - 1) % 1000;

const cases = GAMES.flatMap((game, column) => {
  const days = DAYS.map(([date, ...deals]) => [date, deals[column]]);
  // Each passes over some deals, so a player that has grown stronger is caught as well as one that is weaker.
  const quick = days
    .filter((day) => searched(day) >= 4)
    .sort((first, second) => searched(first) - searched(second));
  return (IS_DEEP ? days : [days[0], ...quick.slice(0, QUICK_DAYS)]).map((day) => [game, ...day]);
});

test.each(cases)('the daily deal of %s on %s is %s', (game, date, deal) => {
  expect(daily(game, date)).toEqual({ date, deal });
});
