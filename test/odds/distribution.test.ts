import { expect, test } from 'vitest';
import { binsOf, DistributionCounter, quantile } from '../../src/odds/distribution.js';
import { indexes, sum } from '../../src/util/lists.js';

function distributionOf(values) {
  const counter = new DistributionCounter('length');
  for (const value of values) counter.add(value, 1, value % 2);
  return counter.distribution();
}

test.each([
  ['one value', [7, 7]],
  ['odd values', indexes(200).map((at) => 2 * at + 13)],
  ['a wide spread', indexes(500).map((at) => at * at + 3)],
  ['one far from the rest', [...indexes(300).fill(4), 20_000]],
])('the bins of %s are few, and hold each deal where they say', (_, values) => {
  const bins = binsOf(distributionOf(values), 20);
  expect(bins.length).toBeLessThanOrEqual(21);
  expect(sum(bins.map(({ deals }) => deals))).toBe(values.length);
  for (const { from, to, deals, won } of bins) {
    const held = values.filter((value) => from <= value && value <= to);
    expect([deals, won]).toEqual([held.length, sum(held.map((value) => value % 2))]);
  }
});

test('even scores leave no gaps, and a long tail takes one bin', () => {
  expect(binsOf(distributionOf([0, 2, 6]), 20).map(({ from }) => from)).toEqual([0, 2, 4, 6]);
  const bins = binsOf(distributionOf([...indexes(200), 20_000]), 20);
  expect(bins.at(-1)).toMatchObject({ from: 200, to: Infinity, deals: 1 });
});

test('quantiles run from the least to the most', () => {
  const distribution = distributionOf([9, 1, 5, 5, 30]);
  expect([0, 0.5, 1].map((share) => quantile(distribution, share))).toEqual([1, 5, 30]);
});
