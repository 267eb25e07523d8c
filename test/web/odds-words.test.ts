import { expect, test } from 'vitest';
import {
  playerInWords,
  rangeInWords,
  rateInWords,
  recordInWords,
} from '../../src/web/features/odds/words.js';
import { gameOf } from '../browser/lines.js';

test.each([
  [3, 5, 'Too few deals to say', '23% to 88%, from 5 deals.'],
  [4, 4, 'Too few deals to say', '51% to 100%, from 4 deals.'],
  [60, 100, 'About 3 games in 5 (60%)', '50% to 69%, from 100 deals.'],
  [0, 100, 'No win yet', '0% to 3.7%, from 100 deals.'],
  [11_676, 20_000, 'About 3 games in 5 (58%)', '57.7% to 59.1%, from 20,000 deals.'],
  [5_000_000, 10_000_000, 'About 1 game in 2 (50%)', '49.97% to 50.03%, from 10,000,000 deals.'],
  [0, 1, 'Too few deals to say', '0% to 79%, from 1 deal.'],
  [1, 100_000, 'About 1 game in 100,000 (under 1%)', '0.0002% to 0.01%, from 100,000 deals.'],
  [99_999, 100_000, 'Nearly every game (over 99%)', '99.99% to 99.9998%, from 100,000 deals.'],
])('%i wins in %i deals read as %s', (won, deals, rate, range) => {
  const count = { deals, won, unknown: 0 };
  expect([rateInWords(count), rangeInWords(count)]).toEqual([rate, range]);
});

test('unsettled deals are said, and are not taken for lost', () => {
  const count = { deals: 100, won: 50, unknown: 50 };
  expect(rateInWords(count)).toBe('50%, or more');
  expect(rangeInWords(count)).toBe(
    '40% to 100%, from 100 deals. 50 deals could not be settled, and may be won or lost.',
  );
});

test('a player that takes every trio is not said to make any move', () => {
  const manner = (id, player) =>
    playerInWords({ player, count: { deals: 0, won: 0, unknown: 0 }, isBorrowed: false }, gameOf(id)).manner;
  for (const id of ['decade', '10-20-30'])
    for (const player of ['random', 'simple'])
      expect(manner(id, player)).toMatch(/^Never passes a trio over/);
  expect(manner('pyramid', 'random')).toBe('Makes any move, by chance.');
});

test("the player's record says what it leaves out", () => {
  expect(recordInWords({ played: 4, won: 2, helpedWins: 1, chosen: 12, unrecorded: 0 })).toBe(
    'Only real shuffles count here. You won 1 with help. Left out: 12 games picked to be winnable.',
  );
});
