import { expect, test } from 'vitest';
import { oneIn } from '../../src/web/ui/rates.js';

test.each([
  [0, 'hardly any game'],
  [0.0005, 'about 1 game in 2,000'],
  [0.0071, 'about 1 game in 140'],
  [0.0199, 'about 1 game in 50'],
  [0.12, 'about 1 game in 8'],
  [0.26, 'about 1 game in 4'],
  [0.51, 'about 1 game in 2'],
  [0.61, 'about 3 games in 5'],
  [0.94, 'about 9 games in 10'],
  [0.99, 'nearly every game'],
])('a rate of %d is %s', (rate, words) => expect(oneIn(rate)).toBe(words));

test('the words are never more than a seventh from the rate', () => {
  for (let rate = 0.0001; rate < 0.95; rate *= 1.01) {
    const [won, of] = (oneIn(rate).replaceAll(',', '').match(/\d+/g) ?? []).map(Number);
    expect(Math.abs(won / of / rate - 1), oneIn(rate)).toBeLessThan(1 / 7);
  }
});
