import { afterEach, beforeEach, describe, expect, test, vi } from 'vitest';
import { daily, solve, start } from '../../src/index.js';
import { streakOf } from '../../src/progress/streak.js';
import { addDays } from '../../src/util/days.js';
import { loadDailyMarks } from '../../src/web/shared/dailies/dailies.js';
import { loadDayRecords, wonDaysOf } from '../../src/web/shared/dailies/day-records.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();
beforeEach(() => vi.useFakeTimers({ toFake: ['Date', 'setInterval'] }));
afterEach(() => vi.unstubAllEnvs());

/** Its daily deals are the quickest to find of those with choices. */
const GAME = 'fourteen';
const linkTo = (day) => `#/daily/${GAME}/${day}`;
const winOf = (deal) => solve(start(GAME, deal)).moves;

/** The player's wall clock reads `time`, a second after a jump of any size. */
function setClock(time, zone = process.env.TZ) {
  vi.stubEnv('TZ', zone);
  vi.setSystemTime(new Date(time));
  vi.advanceTimersByTime(1000);
}

async function openPage(link) {
  const tab = await openTab(link);
  const marks = () => loadDailyMarks(tab.page, new AbortController().signal);
  return {
    ...tab,
    marks,
    streak: async () =>
      streakOf(
        wonDaysOf(tab.page, await loadDayRecords(tab.page, new AbortController().signal)),
        tab.today.value,
      ).days,
    open: (link) => tab.openMode('play', { link }),
    /** Plays on along the winning line, to its end unless told. */
    win: (upTo) => tab.playAll(winOf(tab.table.value.start.name).slice(tab.at(), upTo).join(' ')),
  };
}

describe('the streak', () => {
  test('runs over clock changes and a leap day, with the page left open', async () => {
    const page = await openPage(`#/${GAME}/1`);
    for (const [zone, first] of [
      ['Europe/London', '2027-03-27'],
      // The clocks go forward at midnight.
      ['America/Santiago', '2027-09-04'],
      ['America/Los_Angeles', '2027-11-06'],
      ['Pacific/Kiritimati', '2028-02-28'],
    ]) {
      for (const [index, time] of ['00:10', '23:50', '00:10'].entries()) {
        setClock(`${addDays(first, index)}T${time}`, zone);
        expect([page.today.value, await page.streak()]).toEqual([addDays(first, index), index]);
        await page.openMode('play', { entry: page.table.value.entry, deal: 'daily' });
        page.win();
      }
      setClock(`${addDays(first, 3)}T23:59:58`);
      expect(await page.streak()).toBe(3);
      vi.advanceTimersByTime(1000);
      expect(await page.streak()).toBe(0);
    }
  });

  test('counts a game begun before midnight, through a reload and a journey', async () => {
    setClock('2027-01-10T23:58', 'America/New_York');
    const before = await openPage(linkTo('2027-01-10'));
    before.win(3);
    expect(await before.marks()).toMatchObject([{ day: '2027-01-10', mark: 'tried' }]);
    setClock('2027-01-11T19:00', 'Asia/Tokyo');
    const page = await openPage('');
    expect([page.mode.value.title, page.reply.value.text]).toEqual([
      'Daily · 10 January',
      'The daily deal for 10 January, as you left it.',
    ]);
    page.win();
    expect(await page.marks()).toEqual([{ game: GAME, day: '2027-01-10', mark: 'clean' }]);
    await page.open(linkTo('2027-01-10'));
    expect(page.words()).toContain('You have won the daily deal for 10 January');
    setClock('2027-01-11T20:00');
    page.win();
    expect(await page.streak()).toBe(1);
  });

  test('counts a deal opened at 23:58 and first moved after midnight', async () => {
    setClock('2027-01-10T23:58', 'Europe/London');
    const page = await openPage(linkTo('2027-01-10'));
    setClock('2027-01-11T00:02');
    page.win();
    await expect.poll(page.words).toContain('10 January counts as won.');
    expect(await page.streak()).toBe(1);
  });

  test('takes an early win when its day comes, is mended by a late one, and says so', async () => {
    setClock('2027-01-10T12:00', 'Europe/London');
    const page = await openPage(linkTo('2027-01-13'));
    page.win();
    await expect.poll(page.words).toContain('13 January will count as won when it comes.');
    expect(await page.streak()).toBe(0);
    setClock('2027-01-14T12:00');
    expect(await page.streak()).toBe(1);
    await page.open(linkTo('2027-01-12'));
    page.win();
    await expect.poll(page.words).toContain('12 January counts as won.');
    expect(page.result.value.figures).toContainEqual({ value: 2, label: 'days in a row' });
  });
});

test("a daily's result leads to the next, whether it was won or lost, and at last to the puzzle", async () => {
  setClock('2026-12-25T12:00', 'Europe/London');
  const page = await openPage(linkTo('2026-12-25'));
  const steps = () => page.result.value.actions.map(({ label }) => label);
  page.win();
  for (const next of ['10-20-30', 'Twelves']) {
    await expect.poll(steps).toContain(`Next: today’s ${next}`);
    await page.press(`Next: today’s ${next}`);
    expect([page.table.value.entry.name, page.mode.value.title]).toEqual([next, 'Daily · 25 December']);
    page.mode.value.giveUp();
  }
  await expect.poll(steps).toContain('Next: today’s puzzle');
}, 30_000);

test('a daily deal opened by its number is named, and counts', async () => {
  setClock('2027-01-10T12:00', 'Europe/London');
  const { deal } = daily(GAME, '2027-01-10');
  const page = await openPage(`#/${GAME}/${deal}`);
  await expect.poll(page.words).toContain('The daily deal for 10 January. It can be won.');
  page.win();
  expect([page.mode.value.title, await page.streak()]).toEqual(['Daily · 10 January', 1]);
  await page.open(`#/${GAME}/${Number(deal) + 1}`);
  expect(page.mode.value.title).toBe(`Deal ${Number(deal) + 1}`);
  await page.open(linkTo('2027-02-30'));
  expect(page.words()).toContain('There is no such date as 2027-02-30.');
});

test('wins with no date are recognised without holding up the marks, and then survive travel and a backup', async () => {
  setClock('2027-01-11T00:01', 'America/New_York');
  const page = await openPage(`#/${GAME}/1`);
  const { deal } = daily(GAME, '2027-01-10');
  const won = { game: GAME, outcome: 'won', score: 52, seconds: 300, helped: false, finishedAt: Date.now() };
  const link = `#/${GAME}/${deal}`;
  await page.recordResult({ ...won, deal, link, winnable: null, simpleWins: null }, winOf(deal).join(' '));
  let release = () => {};
  page.coach.held = new Promise((resolve) => (release = resolve));
  expect(await page.marks()).toEqual([]);
  const told = vi.fn();
  page.storage.changes.on('results', told);
  release();
  await expect.poll(() => told).toHaveBeenCalled();
  expect(await page.streak()).toBe(1);

  const { file } = await page.makeBackup();
  setClock('2027-01-11T20:00', 'Asia/Tokyo');
  await page.reset();
  expect(await page.streak()).toBe(0);
  await page.importBackup(file);
  expect(await page.streak()).toBe(1);
});
