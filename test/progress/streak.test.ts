import fc from 'fast-check';
import { expect, test } from 'vitest';
import { monthStanding, monthsWithMedals } from '../../src/progress/medals.js';
import { dailyPuzzle } from '../../src/progress/practice/daily-puzzle.js';
import { puzzleTry } from '../../src/progress/practice/puzzles.js';
import { summarise } from '../../src/progress/statistics.js';
import { daysWon, markOf, streakOf } from '../../src/progress/streak.js';
import { countOnce } from '../../src/saves/merging.js';
import { addDays } from '../../src/util/days.js';

const run = (first, length) => Array.from({ length }, (_, days) => addDays(first, days));

test('a streak stands until a whole day is missed', () => {
  const marks = [
    ...['2028-03-01', '2028-02-28', '2028-02-29', '2028-03-03'].map((day) => ({ day, mark: 'clean' })),
    { day: '2028-02-29', mark: 'helped' },
    { day: '2028-03-02', mark: 'tried' },
  ];
  const on = (day) => Object.values(streakOf(daysWon(marks, [], day), day));
  expect(['02-27', '02-29', '03-01', '03-02', '03-03', '03-05'].map((day) => on(`2028-${day}`))).toEqual([
    [0, 0],
    [2, 2],
    [3, 3],
    [3, 3],
    [1, 3],
    [0, 3],
  ]);
});

test('the puzzle alone wins its day, unless its answer was shown first', () => {
  const days = run('2027-01-04', 4);
  const tries = [['solved'], ['failed', 'solved'], ['shown', 'solved'], ['failed']].flatMap(
    (outcomes, index) =>
      outcomes.map((outcome, at) => puzzleTry({ game: 'twelves', ...dailyPuzzle(days[index]) }, outcome, at)),
  );
  const numbered = puzzleTry({ game: 'twelves', level: 1, number: 17 }, 'solved', 0);
  expect([...daysWon([], [...tries, numbered], days[3])]).toEqual(days.slice(0, 2));
});

test('no streak is shorter than it was when only a win on its day or its eve counted', () => {
  const days = run('2028-02-24', 10);
  const day = fc.constantFrom(...days);
  const result = fc.record({
    game: fc.constantFrom('twelves', 'tens'),
    daily: day,
    outcome: fc.constantFrom('won', 'won', 'lost', 'endless'),
    helped: fc.boolean(),
    lateness: fc.constantFrom(0, 0, 0, -1, -2, 1),
  });
  fc.assert(
    fc.property(fc.array(result, { maxLength: 40, size: 'max' }), day, (played, today) => {
      const results = played.map((each) => ({ ...each, wonFor: addDays(each.daily, each.lateness) }));
      const counted = (asked) =>
        asked <= today &&
        results.some(
          ({ daily, outcome, wonFor }) =>
            daily === asked && outcome === 'won' && [asked, addDays(asked, -1)].includes(wonFor),
        );
      const runTo = (last) => (counted(last) ? 1 + runTo(addDays(last, -1)) : 0);
      const marks = results.map((each) => markOf(each, each.daily));
      const streak = streakOf(daysWon(marks, [], today), today);
      expect(streak.days).toBeGreaterThanOrEqual(runTo(today) || runTo(addDays(today, -1)));
      expect(streak.best).toBeGreaterThanOrEqual(Math.max(...days.map(runTo)));
    }),
    { numRuns: 500 },
  );
});

test('playing stored deals again, or importing them, shortens neither a run of days nor a run of wins', () => {
  const days = run('2028-02-24', 8);
  const outcome = fc.constantFrom('won', 'won', 'lost', 'endless');
  const each = (item) => fc.array(item, { minLength: days.length, maxLength: days.length });
  fc.assert(
    fc.property(each(outcome), each(fc.array(outcome)), fc.boolean(), (first, later, isDated) => {
      // The first release stored no date, and its only streak was of wins.
      const stored = first.map((outcome, at) => ({
        outcome,
        finishedAt: at,
        daily: isDated ? days[at] : undefined,
      }));
      const merged = stored.map((result, at) =>
        later[at].reduce(
          (known, outcome, again) =>
            countOnce(known, { outcome, finishedAt: 100 + again, daily: days[at] }).result,
          result,
        ),
      );
      const runs = first
        .map((outcome) => (outcome === 'won' ? 'w' : ' '))
        .join('')
        .split(' ')
        .map(({ length }) => length);
      const marks = merged.map((result, at) => markOf(result, result.daily ?? days[at]));
      const ofDays = streakOf(daysWon(marks, [], days.at(-1)), days.at(-1));
      const ofWins = summarise(merged);
      expect(Math.min(ofDays.days, ofWins.currentStreak)).toBeGreaterThanOrEqual(runs.at(-1));
      expect(Math.min(ofDays.best, ofWins.bestStreak)).toBeGreaterThanOrEqual(Math.max(...runs));
    }),
  );
});

test('a month earns its medal by its own days, and keeps it', () => {
  const medalFor = (days) => monthStanding(new Set(run('2027-02-01', days)), '2027-02-10').medal?.name;
  expect([6, 7, 14, 15, 24, 25].map(medalFor)).toEqual([
    undefined,
    'Bronze',
    'Bronze',
    'Silver',
    'Silver',
    'Gold',
  ]);
  const months = monthsWithMedals(new Set(run('2026-12-20', 12 + 31 + 6)));
  expect(months.map(({ first, medal }) => [first, medal.name])).toEqual([
    ['2027-01-01', 'Gold'],
    ['2026-12-01', 'Bronze'],
  ]);
});
