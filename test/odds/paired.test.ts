import { expect, test } from 'vitest';
import { estimateDifference, findingOf } from '../../src/odds/paired.js';

function settled(deals, onlyFirst, onlySecond) {
  const split = { onlyFirst, onlySecond };
  return { deals, ...split, worst: split, best: split };
}

const logFactorial = (n) => (n < 2 ? 0 : Math.log(n) + logFactorial(n - 1));

test.each([1, 5, 20, 60])('on %i deals the interval holds the truth at least 95 times in 100', (deals) => {
  const outcomes = [];
  for (let first = 0; first <= deals; first++) {
    for (let second = 0; first + second <= deals; second++) {
      const rest = deals - first - second;
      const ways = Math.exp(
        logFactorial(deals) - logFactorial(first) - logFactorial(second) - logFactorial(rest),
      );
      outcomes.push({ first, second, rest, ways, ...estimateDifference(settled(deals, first, second)) });
    }
  }
  const chances = [0, 0.002, 0.01, 0.03, 0.1, 0.2, 0.35, 0.5, 0.8, 0.97];
  for (const p of chances) {
    for (const q of chances.filter((chance) => p + chance <= 1)) {
      const covered = outcomes
        .filter(({ low, high }) => low <= p - q && p - q <= high)
        .reduce(
          (all, { first, second, rest, ways }) => all + ways * p ** first * q ** second * (1 - p - q) ** rest,
          0,
        );
      expect(covered, `${p} against ${q}`).toBeGreaterThanOrEqual(0.95);
    }
  }
});

test('on many deals it is the usual paired interval', () => {
  const [deals, first, second] = [1e8, 3e6, 1e6];
  const margin = (1.96 * Math.sqrt(first + second - (first - second) ** 2 / deals)) / deals;
  const { difference, low, high } = estimateDifference(settled(deals, first, second));
  expect(difference).toBe(0.02);
  expect((difference - low) / margin).toBeCloseTo(1, 2);
  expect((high - difference) / margin).toBeCloseTo(1, 2);
});

test('with no deal between the sides, the interval still has a width', () => {
  const { low, high } = estimateDifference(settled(1000, 0, 0));
  expect(low).toBe(-high);
  expect(high).toBeGreaterThan(3 / 1000);
  expect(high).toBeLessThan(6 / 1000);
});

// An exact sign test draws the line in the same places.
test.each([
  [0, 0, 'same-deals'],
  [5, 0, 'chance'],
  [6, 0, 'first'],
  [1, 7, 'chance'],
  [1, 8, 'second'],
  [60, 40, 'chance'],
  [61, 39, 'first'],
])('%i deals to %i is %s', (first, second, finding) => {
  expect(findingOf(settled(1000, first, second))).toBe(finding);
});

test('a difference is real only if the unknown deals could not undo it', () => {
  const withUnknown = (count) => ({
    ...settled(1000, 50, 0),
    worst: { onlyFirst: 50 - count, onlySecond: 0 },
  });
  expect([10, 48].map((count) => findingOf(withUnknown(count)))).toEqual(['first', 'unsettled']);
  expect(estimateDifference(withUnknown(48)).low).toBeLessThan(0);
});
