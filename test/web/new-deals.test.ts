import { expect, test, vi } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { findDeal } from '../../src/coach/difficulty.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { runToEnd } from '../../src/util/task.js';
import firstDeals from '../../src/web/features/play/first-deals.json' with { type: 'json' };
import { layOut } from '../../src/web/session/mode.js';
import { winningLine } from '../browser/lines.js';
import { expertOf } from '../support/experts.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const numberOf = (tab) => Number(tab.mode.value.link.split('/')[2]);

test.each(CATALOGUE)('the first deals of $id are of their kind', ({ id }) => {
  const { kind, numbers } = firstDeals[id];
  const expert = expertOf(id);
  const sample = numbers.filter((_, index) => index % 4 === 0);
  expect(numbers.length).toBeGreaterThan(9);
  expect(sample.map((number) => runToEnd(findDeal(expert, kind, number)))).toEqual(sample);
});

test('a new player gets different easy deals with no search, and the result keeps the kind', async () => {
  const first = await openTab('#/twelves');
  first.coach.held = new Promise(() => {});
  const numbers = [numberOf(first)];
  while (numbers.length < 12) numbers.push((await first.newGame()) && numberOf(first));
  expect(numbers.toSorted()).toEqual(firstDeals.twelves.numbers);
  const tab = await openTab(first.mode.value.link);
  expect(tab.mode.value.title).toBe(`Easy · ${numbers[11]}`);
  tab.playAll(winningLine('twelves', numbers[11]));
  expect(await tab.loadResults()).toMatchObject([{ kind: 'easy' }]);
});

test('the next deal of a chosen kind is ready before it is asked for', async () => {
  const tab = await openTab('#/twelves/1');
  tab.changeSettings({ deals: 'hard' });
  tab.keepDealReady();
  await expect.poll(() => localStorage.getItem('addend-draft:ready:hard:twelves')).not.toBeNull();
  tab.coach.held = new Promise(() => {});
  await tab.newGame();
  expect(runToEnd(findDeal(expertOf('twelves'), 'hard', numberOf(tab)))).toBe(numberOf(tab));
  tab.changeSettings({ deals: 'any' });
});

test('a stored choice of real shuffles stands, and none is over before its first move', async () => {
  localStorage.setItem('addend-settings', '{"deals":"any"}');
  const tab = await openTab('#/elevens/3');
  const isOver = (deal) =>
    expertOf('elevens').game.status(layOut(tab.table.value.entry, deal).history.positions[0]) !== 'playing';

  const dead = [...Array(200).keys()].find((number) => number > 0 && isOver(parseDeal(String(number))));
  vi.spyOn(Math, 'random').mockReturnValueOnce((dead - 0.5) / 999_999);
  await tab.newGame();
  expect(numberOf(tab)).not.toBe(dead);
  expect([tab.status.value, tab.mode.value.title]).toEqual(['playing', `Shuffle · ${numberOf(tab)}`]);
});

test('a game of pure chance takes any other kind as winnable', async () => {
  const tab = await openTab('#/thirteens/1');
  tab.changeSettings({ deals: 'hard' });
  await tab.newGame();
  expect(tab.mode.value.title).toMatch(/^Winnable/);
  await tab.askCoach('showOutlook');
  expect(tab.reply.value.text).toContain('can still be won');
});
