import { expect, test } from 'vitest';
import { oddsInWords } from '../../src/web/features/odds/words.js';

test.each([
  [3, 5, '60%', '23% to 88%, from 5 deals.'],
  [11_676, 20_000, '58.4%', '57.7% to 59.1%, from 20,000 deals.'],
  [5_000_000, 10_000_000, '50.00%', '49.97% to 50.03%, from 10,000,000 deals.'],
  [0, 1, '0%', '0% to 79%, from 1 deal.'],
  [1, 100_000, '0.001%', '0.0002% to 0.01%, from 100,000 deals.'],
  [99_999, 100_000, '99.999%', '99.99% to 99.9998%, from 100,000 deals.'],
])('%i wins in %i deals read as %s', (won, deals, rate, range) => {
  expect(oddsInWords({ deals, won, unknown: 0 })).toEqual({ rate, range });
});

test('unsettled deals are said, and are not taken for lost', () => {
  expect(oddsInWords({ deals: 100, won: 50, unknown: 50 })).toEqual({
    rate: 'at least 50%',
    range: '40% to 100%, from 100 deals. 50 deals could not be settled, and may be won or lost.',
  });
});
