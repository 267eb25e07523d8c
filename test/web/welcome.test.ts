import { expect, test } from 'vitest';
import { isFirstVisit, welcome } from '../../src/web/features/welcome/first-visit.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

test('only the bare address is a first visit, and only once', async () => {
  const { page } = await openTab('#/10-20-30/1');
  expect(await isFirstVisit(page, '#/10-20-30/1')).toBe(false);
  expect(await isFirstVisit(page, '#/today')).toBe(false);
  expect([await isFirstVisit(page, ''), page.settings.value.pace]).toEqual([true, 'manual']);
  await welcome(page);
  expect([await isFirstVisit(page, ''), page.settings.value.pace]).toEqual([false, 'until-trio']);
});

test('someone who has made a move is not asked', async () => {
  const tab = await openTab('#/twelves/1');
  tab.playAll('4C+8C');
  await tab.flush();
  expect(await isFirstVisit(tab.page, '')).toBe(false);
});

test('someone with the settings of the first release is not asked', async () => {
  localStorage.setItem('addend-settings', '{"deals":"any"}');
  expect(await isFirstVisit((await openTab('#/twelves/1')).page, '')).toBe(false);
});
