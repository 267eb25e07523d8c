import { expect, test, vi } from 'vitest';
import { findPuzzle } from '../../src/coach/puzzle.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { dailyPuzzle, dayOfPuzzle } from '../../src/progress/practice/daily-puzzle.js';
import { addDays } from '../../src/util/days.js';
import { runToEnd } from '../../src/util/task.js';
import { isNewDay, isTodayUnseen, noteSeen } from '../../src/web/features/today/last-seen.js';
import { dayAfterKey, monthsOn, weeksOf } from '../../src/web/features/today/months.js';
import { dealsOf, loadDayRecords, puzzleOf } from '../../src/web/shared/dailies/day-records.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const week = [0, 1, 2, 3, 4, 5, 6].map((days) => addDays('2026-12-21', days));

test('the daily puzzle is fixed, and gets harder from Monday to Sunday', () => {
  expect(week.map((day) => dailyPuzzle(day).level)).toEqual([1, 1, 2, 2, 2, 3, 3]);
  expect(dailyPuzzle('2026-12-25')).toEqual({ level: 2, number: 900_009_855 });
  expect(week.map((day) => dayOfPuzzle(dailyPuzzle(day)))).toEqual(week);
  for (const number of [17, 900_009_855, 999_999_999])
    expect(dayOfPuzzle({ level: 1, number })).toBeUndefined();
});

test('a month is laid out from Monday, and keys move about it', () => {
  const weeks = weeksOf('2028-02-10');
  expect(weeks[0].slice(0, 2)).toEqual([undefined, '2028-02-01']);
  expect(weeks[4].slice(0, 3)).toEqual(['2028-02-28', '2028-02-29', undefined]);
  expect([weeksOf('2027-02-01').length, weeksOf('2026-08-31').length]).toEqual([4, 6]);
  expect([monthsOn('2028-03-31', -1), monthsOn('2026-12-31', 1)]).toEqual(['2028-02-29', '2027-01-31']);
  expect(['ArrowUp', 'Home', 'End', 'PageUp', 'Tab'].map((key) => dayAfterKey(key, '2027-01-01'))).toEqual([
    '2026-12-25',
    '2026-12-28',
    '2027-01-03',
    '2026-12-01',
    undefined,
  ]);
});

test("a day's puzzle is named by its date, is noted, and leads into ordinary practice", async () => {
  const tab = await openTab('#/twelves/1');
  await tab.openMode('puzzle', { entry: findEntry('twelves'), day: week[0] });
  expect([tab.mode.value.title, puzzleOf(tab.page, week[0]).standing]).toEqual([
    'Puzzle · 21 Dec',
    'untried',
  ]);
  await tab.press('See the answer');
  expect([puzzleOf(tab.page, week[0]).standing, puzzleOf(tab.page, week[1]).standing]).toEqual([
    'failed',
    'untried',
  ]);
  await tab.press('Next puzzle');
  expect(tab.mode.value.link).toBe('#/puzzle/twelves/1/1');
});

test('a puzzle that is solved early says that its day is still to come', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval'], now: new Date(2026, 11, 20, 12) });
  const entry = findEntry('twelves');
  const { level, number } = dailyPuzzle(week[0]);
  const tab = await openTab('#/twelves/1');
  await tab.openMode('puzzle', { entry, day: week[0] });
  tab.attempt(runToEnd(findPuzzle(createExpert(entry.rules), level, number)).safe[0]);
  await expect.poll(tab.words).toContain('21 December will count as won when it comes.');
});

test('a day holds the main games, the one on the table and those that have been played', async () => {
  const tab = await openTab('#/pyramid/3');
  tab.playAll('deal');
  await tab.openMode('play', { link: '#/tens/1' });
  await tab.openMode('play', { link: '#/elevens/1' });
  const deals = dealsOf(tab.page, week[0], await loadDayRecords(tab.page, new AbortController().signal));
  expect(deals.map(({ entry }) => entry.id)).toEqual(['10-20-30', 'twelves', 'elevens', 'pyramid']);
  expect(deals.map(({ isFeatured }) => isFeatured)).toEqual([true, true, true, false]);
});

test('a day is new only to someone who played before it, until they look or play', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval'], now: new Date(2026, 11, 25, 23, 59, 58) });
  const tab = await openTab('#/pyramid/3');
  const answers = [];
  for (const step of [
    () => undefined,
    () => tab.playAll('deal'),
    () => vi.advanceTimersByTime(3000),
    () => noteSeen(tab.page, '2026-12-26'),
  ]) {
    step();
    answers.push(await isNewDay(tab.page));
  }
  expect(answers).toEqual([false, false, true, false]);
});

test('a day is new to someone who has only ever looked at Today', async () => {
  const tab = await openTab('#/pyramid/3');
  noteSeen(tab.page, '2020-01-01');
  expect(await isNewDay(tab.page)).toBe(true);
});

test('the dot goes when Today is seen, stays away after a reload, and returns at midnight', async () => {
  vi.useFakeTimers({ toFake: ['Date', 'setInterval'], now: new Date(2026, 11, 25, 23, 59, 58) });
  const first = await openTab('#/twelves/1');
  expect(isTodayUnseen(first.page)).toBe(true);
  noteSeen(first.page, '2026-12-25');
  const second = await openTab('#/twelves/1');
  expect([isTodayUnseen(first.page), isTodayUnseen(second.page)]).toEqual([false, false]);
  vi.advanceTimersByTime(3000);
  expect(isTodayUnseen(second.page)).toBe(true);
});
