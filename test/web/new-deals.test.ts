import { expect, test, vi } from 'vitest';
import { numberedDeck, parseDeal } from '../../src/cards/deals.js';
import { findDeal } from '../../src/coach/difficulty.js';
import { Newcomer } from '../../src/coach/gentle-deals.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { indexes } from '../../src/util/lists.js';
import { Random } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import firstDeals from '../../src/web/features/play/first-deals.json' with { type: 'json' };
import { layOut } from '../../src/web/session/mode.js';
import { Jobs } from '../../src/web/worker/jobs.js';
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

/** Random play loses some games of even the gentlest deal of these. */
const LEAST_WINS = { twelves: 0.8, fourteen: 0.8, fifteens: 0.85 };

const quickWins = (id, number, taps, games) => {
  const [newcomer, random] = [new Newcomer(expertOf(id).game), new Random(7)];
  return (
    indexes(games).filter(() => newcomer.winsInUnder(taps, numberedDeck('', number), random)).length / games
  );
};

test.each(CATALOGUE)('a newcomer wins the first deal of $id in under 120 taps', ({ id }) => {
  expect(quickWins(id, firstDeals[id].numbers[0], 120, 200)).toBeGreaterThanOrEqual(LEAST_WINS[id] ?? 0.99);
});

test('the measure tells a gentle deal from one that is only easy, and counts taps', () => {
  expect(quickWins('10-20-30', 770281, 120, 25)).toBe(1);
  expect(quickWins('10-20-30', 280056, 120, 25)).toBeLessThan(0.2);
  // A win at Twelves is a tap on each card.
  expect(quickWins('twelves', firstDeals.twelves.numbers[0], 52, 25)).toBe(0);
  expect(quickWins('twelves', firstDeals.twelves.numbers[0], 53, 25)).toBeGreaterThan(0.5);
});

test.each(['10-20-30', 'pyramid'])('later easy deals of %s are short and forgiving too', (id) => {
  const numbers = [1, 50_000, 300_000].map((from) =>
    runToEnd(new Jobs().findDeal(expertOf(id).game.rules, 'easy', from)),
  );
  for (const number of numbers) {
    expect(runToEnd(findDeal(expertOf(id), 'easy', number))).toBe(number);
    expect(quickWins(id, number, 150, 50)).toBeGreaterThan(0.5);
  }
});

test('a new player gets different easy deals with no search, and the result keeps the kind', async () => {
  const first = await openTab('#/twelves');
  first.coach.held = new Promise(() => {});
  const numbers = [numberOf(first)];
  while (numbers.length < 12) numbers.push((await first.newGame()) && numberOf(first));
  expect(numbers).toEqual(firstDeals.twelves.numbers);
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
