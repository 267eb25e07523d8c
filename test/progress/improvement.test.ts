import { expect, test } from 'vitest';
import { trendsOf } from '../../src/progress/improvement.js';
import { manyGames } from '../support/stored-games.js';

const [usual] = manyGames(1).results;
const games = (won, of, fields = {}) =>
  Array.from({ length: of }, (_, index) => ({
    ...usual,
    kind: 'hard',
    helped: false,
    outcome: index < won ? 'won' : 'lost',
    ...fields,
  }));
const verdicts = (...runs) => trendsOf(runs.flat()).map(({ verdict }) => verdict);

test('nothing is said of a trend until there are forty deals', () => {
  expect(trendsOf([...games(0, 20), ...games(19, 19)])).toEqual([
    { kind: 'hard', verdict: 'too-few', winnable: 39 },
  ]);
  expect(verdicts(games(0, 20), games(20, 20))).toEqual(['better']);
});

// By Fisher's exact test, 5 against 13 of 20 has a chance of 0.0124, and 5 against 14 of 0.0052.
test.each([
  [5, 13, 'unclear'],
  [5, 14, 'better'],
  [13, 5, 'unclear'],
  [14, 5, 'worse'],
  [0, 0, 'unclear'],
  [20, 20, 'unclear'],
])('%i wins in 20 and then %i is %s', (earlier, lately, verdict) => {
  expect(verdicts(games(earlier, 20), games(lately, 20))).toEqual([verdict]);
});

test.each([0.1, 0.5, 0.8])('a steady player who wins %f of deals is seldom told of a change', (rate) => {
  let chances = [1];
  for (let deal = 0; deal < 20; deal++)
    chances = [...chances, 0].map((chance, won) => chance * (1 - rate) + (chances[won - 1] ?? 0) * rate);
  let told = 0;
  for (const [earlier, first] of chances.entries())
    for (const [lately, second] of chances.entries())
      if (verdicts(games(earlier, 20), games(lately, 20))[0] !== 'unclear') told += first * second;
  expect(told).toBeGreaterThan(0);
  expect(told).toBeLessThan(0.02);
});

test('moving on to harder deals is not getting worse, and deals of no kind are left out', () => {
  const unknown = games(60, 60, { kind: undefined });
  expect(verdicts(unknown, games(40, 40, { kind: 'easy' }), games(0, 40))).toEqual(['unclear', 'unclear']);
  expect(verdicts(unknown)).toEqual([]);
});

test('taking more help is not getting better', () => {
  expect(verdicts(games(0, 20), games(20, 20, { helped: true }))).toEqual(['unclear']);
});

test('real shuffles wait for the coach, and a run of hopeless ones is not getting worse', () => {
  const shuffles = (won, of, winnable) =>
    games(won, of, { kind: 'any', winnable, simpleWins: winnable && false });
  const earlier = shuffles(10, 20, 'winnable');
  expect(trendsOf([...earlier, ...shuffles(20, 50, null)])).toEqual([
    { kind: 'any', verdict: 'waiting', unassessed: shuffles(0, 30, null) },
  ]);
  const hopeless = [...shuffles(0, 90, 'unwinnable'), ...shuffles(0, 5, 'unknown')];
  expect(trendsOf([...earlier, ...earlier, ...hopeless])).toMatchObject([
    { verdict: 'unclear', earlier: { winnable: 20, won: 10 }, lately: { winnable: 20, won: 10 } },
  ]);
});

test('of a long history, the latest 100 deals are set against the 300 before, and no more need the coach', () => {
  const old = games(0, 5000, { kind: 'any' });
  const seen = { kind: 'any', winnable: 'winnable', simpleWins: false };
  expect(trendsOf([...old, ...games(150, 300, seen), ...games(70, 100, seen)])).toMatchObject([
    { verdict: 'better', earlier: { winnable: 300, won: 150 }, lately: { winnable: 100, won: 70 } },
  ]);
});
