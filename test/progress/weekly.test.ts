import { expect, test } from 'vitest';
import { puzzleTry } from '../../src/progress/practice/puzzles.js';
import {
  firstTryTallies,
  gamesOfLatestSpots,
  latestSpots,
  tightSpotTallies,
  trioTallies,
} from '../../src/progress/skills.js';
import {
  FEWEST_DAYS,
  inLatestWeeks,
  leadOver,
  totalOf,
  trendOf,
  weeksOf,
} from '../../src/progress/weekly.js';
import { addDays } from '../../src/util/days.js';
import { indexes } from '../../src/util/lists.js';
import { Random } from '../../src/util/random.js';

const MONDAY = '2026-11-02';
const DAYS = indexes(200).map((days) => addDays(MONDAY, days));
const dayOf = (days) => DAYS[days];
const tally = (days, taken, chances = 1, group = '') => ({ day: dayOf(days), group, chances, taken });

/** The share of 1,000 players given each verdict after 28 days of 12 chances. `skill` is given the share of the month gone. */
function verdicts(skill, groupAt = () => 'same') {
  const random = new Random(24);
  const all = indexes(1000).map(() =>
    trendOf(
      indexes(28).flatMap((day) => {
        const form = random.fraction() - 0.5;
        return indexes(12).map(() => {
          const group = groupAt(day / 27, random);
          return tally(day, Number(random.fraction() < skill(day / 27, form, group)), 1, group);
        });
      }),
    ),
  );
  const share = (verdict) => all.filter((each) => each === verdict).length / all.length;
  return { better: share('better'), worse: share('worse') };
}

test.each([
  ['is steady', () => 0.75],
  ['seldom fails', () => 0.97],
  ['has good days and bad', (_, form) => 0.7 + 0.5 * form],
  [
    'moves to easier deals',
    (_, __, group) => (group === 'easy' ? 0.9 : 0.5),
    (gone, random) => (random.fraction() < gone ? 'easy' : 'hard'),
  ],
])('a player who %s is seldom told of a change', (_, skill, groupAt) => {
  const { better, worse } = verdicts(skill, groupAt);
  expect(Math.max(better, worse)).toBeLessThan(0.015);
});

test('a player who goes from 60% to 90% in a month is usually told so, and so is one who goes back', () => {
  const rising = verdicts((gone) => 0.6 + 0.3 * gone);
  expect(rising.better).toBeGreaterThan(0.65);
  expect(rising.worse).toBe(0);
  expect(verdicts((gone) => 0.9 - 0.3 * gone).worse).toBeGreaterThan(0.65);
});

test('too few days show no change, however great, and nor does a share that never moves', () => {
  const days = FEWEST_DAYS - 1;
  expect(trendOf(indexes(days).map((day) => tally(day, day * 100, days * 100)))).toBe('unclear');
  expect(trendOf(indexes(50).map((day) => tally(day, 1, 3)))).toBe('unclear');
  expect(trendOf([])).toBe('unclear');
});

test('a lead rests on the spots where two players differ', () => {
  const player = (marks) => [...marks].map((mark) => tally(0, Number(mark)));
  expect(leadOver(player('1111111111'), player('0000011111'))).toBe('unclear');
  expect(leadOver(player('1111111111'), player('0000001111'))).toBe('better');
  expect(leadOver(player('0000001111'), player('1111111111'))).toBe('worse');
  expect(leadOver(player('1111111100'), player('0000000011'))).toBe('unclear');
});

test('weeks run from Monday, and the latest twelve with any play are kept', () => {
  expect(weeksOf([tally(21, 1), tally(0, 1), tally(6, 0), tally(7, 2, 3)])).toEqual([
    { monday: MONDAY, chances: 2, taken: 1 },
    { monday: '2026-11-09', chances: 3, taken: 2 },
    { monday: '2026-11-23', chances: 1, taken: 1 },
  ]);
  const fortnightly = indexes(15).map((index) => tally(index * 14 + 3, 1));
  expect(inLatestWeeks(fortnightly)).toEqual(fortnightly.slice(3));
});

test('the method is charted only if every game has one, and the latest spots go by date', () => {
  const game = (finishedAt, ...spots) => ({ game: 'twelves', finishedAt, spots });
  const kept = { own: true, simple: false, method: true };
  const results = [game(2, kept, { ...kept, own: false }), game(0, kept), game(1, kept), { finishedAt: 3 }];
  expect(Object.values(tightSpotTallies(results, dayOf)).map((each) => totalOf(each).taken)).toEqual([
    3, 0, 4,
  ]);
  expect(tightSpotTallies([...results, game(4, { own: true, simple: true })], dayOf).method).toBeUndefined();
  expect(latestSpots(results, 3)).toEqual({ chances: 3, taken: 2 });
  expect(gamesOfLatestSpots(results, 3).map(({ finishedAt }) => finishedAt)).toEqual([1, 2, 3]);
});

test('a puzzle counts by its first try, and trios by their places', () => {
  const puzzle = (number) => ({ game: 'twelves', level: 1, number });
  const tries = [
    puzzleTry(puzzle(1), 'shown', 0),
    puzzleTry(puzzle(2), 'solved', 1),
    puzzleTry(puzzle(1), 'solved', 8),
  ];
  expect(weeksOf(firstTryTallies(tries, dayOf))).toEqual([{ monday: MONDAY, chances: 2, taken: 1 }]);
  expect(trioTallies([{ at: 0, source: 'game', open: [3, 0, 2], caught: [2] }], dayOf)).toEqual([
    tally(0, 2, 3, 'game 0'),
    tally(0, 0, 2, 'game 2'),
  ]);
});
