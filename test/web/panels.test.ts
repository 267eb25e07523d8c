import { h } from 'preact';
import { render } from 'preact-render-to-string';
import { expect, test, vi } from 'vitest';
import { PageContext } from '../../src/web/shared/page.js';
import { choicesAt, paceOf } from '../../src/web/table/input/pace.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

type Tab = Awaited<ReturnType<typeof openTab>>;

const htmlOf = async (tab: Tab, panel: string): Promise<string> =>
  render(h(PageContext.Provider, { value: tab.page }, h(await tab.routes.loadPanel(panel), {})));

/** Which of these words a panel has. */
async function wordsIn(
  tab: Tab,
  panel: string,
  words: readonly string[],
  pointer = 'fine',
): Promise<string[]> {
  vi.stubGlobal('matchMedia', (query: string) => ({ matches: query.includes(pointer) }));
  const html = await htmlOf(tab, panel);
  return words.filter((each) => html.includes(each)).sort((a, b) => html.indexOf(a) - html.indexOf(b));
}

const SETTINGS = ['Traditional', 'in one tap', 'mates', 'Speed', 'Redeal'];

test.each([
  ['10-20-30', 'guided', ['Traditional', 'in one tap', 'Speed']],
  ['10-20-30', 'traditional', ['Traditional']],
  ['10-20-30-acm', 'traditional', ['in one tap', 'Speed']],
  ['twelves', 'guided', ['mates']],
  ['pyramid', 'guided', ['mates', 'Redeal']],
  ['elevens', 'guided', ['mates']],
  ['fifteens', 'guided', []],
])('the settings of %s, %s, have %j', async (id, help, expected) => {
  const tab = await openTab(`#/${id}/1`);
  tab.changeSettings({ help });
  expect(await wordsIn(tab, 'settings', SETTINGS)).toEqual(expected);
});

test('a touch screen is shown no keys, unless it needs the way to turn them back on', async () => {
  const tab = await openTab('#/twelves/1');
  expect(await wordsIn(tab, 'settings', ['Keys'], 'coarse')).toEqual([]);
  tab.changeSettings({ shortcuts: false });
  expect(await wordsIn(tab, 'settings', ['Keys'], 'coarse')).toEqual(['Keys']);
});

test.each([
  ['10-20-30', ['Rate every', 'peek']],
  ['twelves', ['Rate every']],
  ['10-20-30-acm', []],
  ['tens', []],
])('the coach of %s offers %j', async (id, expected) => {
  expect(await wordsIn(await openTab(`#/${id}/1`), 'coach', ['Rate every', 'peek'])).toEqual(expected);
});

test('a forced game keeps its paces and its secret, whatever was chosen for other games', async () => {
  const tab = await openTab('#/10-20-30-acm/1');
  tab.changeSettings({ help: 'traditional', pace: 'until-choice', peek: true });
  expect(paceOf(tab.page)).toBe('until-choice');
  await tab.askCoach('giveHint');
  expect(tab.reply.value.text.trim()).toBe('Deal a card.');
});

test('a forced game takes a trio in one tap, whatever help was chosen for other games', async () => {
  const tab = await openTab('#/10-20-30-acm/1');
  tab.changeSettings({ help: 'traditional', takesInOneTap: true });
  while (choicesAt(tab.table.value)[0] === 'deal') tab.attempt('deal');
  const before = tab.at();
  tab.tapCard(choicesAt(tab.table.value)[0][0]);
  expect(tab.at()).toBe(before + 1);
});

test('a game can be given up while it is being played, in a mode that allows it', async () => {
  const tab = await openTab('#/twelves/1');
  const offered = async (): Promise<number[]> => [
    (await wordsIn(tab, 'menu', ['Give up'])).length,
    (await wordsIn(tab, 'coach', ['Give up'])).length,
  ];
  await tab.openMode('lesson', { game: 'twelves', index: 0 });
  expect(await offered()).toEqual([0, 0]);
  tab.leaveMode();
  expect(await offered()).toEqual([1, 1]);
});

test('Games has Pyramid near the top and the variants under More, and leaves the odds a tap away', async () => {
  const tab = await openTab('#/elevens/1');
  const words = ['Rules', 'Deals: ', '10-20-30', 'Twelves', '"Pyramid"', 'Fourteen', 'Thirteens'];
  words.push('>More<', 'ACM', 'Classic Pyramid', 'More about the odds');
  expect(await wordsIn(tab, 'games', [...words, 'Ordinary play', 'can be won'])).toEqual(words);
});

test('Games and Settings have the pace, in a game that has one', async () => {
  for (const panel of ['games', 'settings']) {
    expect(await wordsIn(await openTab('#/10-20-30/1'), panel, ['Stop at trios'])).toHaveLength(1);
    expect(await wordsIn(await openTab('#/twelves/1'), panel, ['Pace'])).toEqual([]);
  }
});

test('Settings begins with large print and the left-handed layout, and Menu has only the door', async () => {
  const tab = await openTab('#/10-20-30/1');
  const words = ['Large print', 'Left-handed', 'Pace', 'Theme'];
  expect(await wordsIn(tab, 'settings', words)).toEqual(words);
  expect(await wordsIn(tab, 'menu', ['Settings', '<input', '<select'])).toEqual(['Settings']);
});

test('the picture of a game of pairs shows two numbers that make its sum', async () => {
  const html = await htmlOf(await openTab('#/twelves/1'), 'welcome');
  const ranks = [...html.matchAll(/class="rank"[^>]*>(\w+)/g)].map(([, rank]) => rank);
  const [twelves, pyramid] = [ranks.slice(3, 5), ranks.slice(-2)];
  expect([...twelves, ...pyramid]).toEqual(['5', '7', '6', '7']);
});

test('the rules lead to a lesson where there is one', async () => {
  expect(await wordsIn(await openTab('#/twelves/1'), 'rules', ['lesson'])).toEqual(['lesson']);
  expect(await wordsIn(await openTab('#/tens/1'), 'rules', ['lesson'])).toEqual([]);
});

test('Fifteens says in its prompt that tens are not added', async () => {
  expect((await openTab('#/fifteens/1')).prompt.value.text).toContain("Tens aren't added.");
});
