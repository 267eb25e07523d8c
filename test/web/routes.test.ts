import { expect, test } from 'vitest';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

async function opened(...panels) {
  const { routes } = (await openTab('#/twelves/1')).page;
  for (const name of panels) routes.showPanel({ type: name }, name);
  return { routes, names: () => routes.layers().map(({ name }) => name) };
}

test('a mode returns to the panel that it was opened from, with what that had kept', async () => {
  const { routes, names } = await opened('menu', 'statistics');
  routes.panels.value[1].place.set('page', 2);
  await routes.openMode('review', {});
  await routes.openMode('review', { at: 0 });
  expect([routes.panel.value, names()]).toEqual([null, ['menu', 'statistics', 'review']]);
  routes.goBack();
  expect(routes.panels.value[1].place.get('page')).toBe(2);
  routes.goBack();
  expect(names()).toEqual(['menu']);
});

test('a panel that is opened again takes its earlier place', async () => {
  const { names } = await opened('menu', 'games', 'houseRules', 'games');
  expect(names()).toEqual(['menu', 'games']);
});

test('another deal, or leaving for the table, leaves no panel to return to', async () => {
  const { routes, names } = await opened('menu');
  await routes.openMode('review', {});
  routes.leaveMode();
  expect(names()).toEqual([]);
  routes.showPanel({ type: 'games' }, 'games');
  await routes.openMode('play', { link: '#/twelves/2' });
  routes.goBack();
  expect(names()).toEqual([]);
});
