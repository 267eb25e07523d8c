import { expect, test } from 'vitest';
import { cardCode, cardFromCode } from '../../src/cards/card.js';
import { plainSearch } from '../support/plain-search.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

async function tryAlone(link) {
  const tab = await openTab(link);
  await tab.askCoach('showOutlook');
  await tab.press('Why?');
  await tab.press('Try them alone');
  return tab;
}

const columns = (tab) => tab.position.value.map((column) => column.map(cardCode).join(' '));

test('the block keeps its columns, its other mates lie loose, and no order clears it', async () => {
  const tab = await tryAlone('#/twelves/42');
  expect(columns(tab)).toEqual(['', '5H 7D', '', '', '', '', '', '5S 7S 7H 7C', '5C', '5D']);
  expect(plainSearch(tab.table.value.game, tab.position.value, 1000)).toBe('unwinnable');

  tab.playAll('7D+5C 7C+5H 7H+5D');
  expect(tab.words()).toContain('Stuck No pair is free, with 2 cards left.');
  tab.undo();
  expect(tab.words()).toContain('Try to clear it.');
  tab.redo();
  await tab.press('Try another order');
  expect(tab.at()).toBe(0);

  tab.leaveMode();
  expect(tab.position.value.flat()).toHaveLength(52);
  expect(tab.moves()).toEqual([]);
});

test('its route brings back the same cards, whatever lies beneath', async () => {
  const tab = await tryAlone('#/twelves/9');
  const { name, args } = JSON.parse(JSON.stringify(tab.trail.value.at(-1).route));
  const reloaded = await openTab('#/10-20-30/1');
  await reloaded.openMode(name, args);
  expect(columns(reloaded)).toEqual(columns(tab));
});

test('cards that can be cleared by themselves are said to be no block', async () => {
  const tab = await openTab('#/twelves/1');
  const [four, eight] = ['4C', '8C'].map(cardFromCode);
  const from = { entry: tab.table.value.entry, position: [[four], [eight], [], [], [], [], [], []] };
  expect(await tab.openMode('alone', { cards: [four, eight], from })).toBe(true);
  tab.playAll('4C+8C');
  expect(tab.words()).toContain('can be cleared by themselves');
});
