import { expect } from '@playwright/test';
import axe from 'axe-core';
import { inspect } from './cut-off.js';
import { winningLine } from './lines.js';
import { test } from './table-page.js';

test.use({ viewport: { width: 320, height: 568 } });

test('Today has an address, marks a win, turns over at midnight and opens a past day', async ({
  table,
  page,
}) => {
  const twelves = page.locator('[data-daily="twelves"]');
  const streak = page.locator('[data-streak]');
  await table.setDate(new Date(2026, 11, 25, 23, 30));
  await page.goto('#/today');
  await expect(streak).toHaveAttribute('data-streak', '0');
  await page.reload();
  await twelves.click();
  await expect(page.locator('h1')).toHaveText('Twelves');
  await table.hurry(winningLine('twelves', 9855076));
  await expect(page.locator('[data-status]')).toHaveAttribute('data-status', 'won');

  await expect(table.button('Next: today’s 10-20-30')).toBeVisible();

  const game = page.url();
  await table.button('Today').click();
  await expect(page).toHaveURL(/#\/today$/);
  await expect(twelves).toHaveAttribute('data-done');
  await expect(streak).toHaveAttribute('data-streak', '1');
  await page.evaluate(`${axe.source}; undefined`);
  expect(await page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id))).toEqual(
    [],
  );
  expect((await page.evaluate(inspect, true)).faults).toEqual([]);
  await table.button('Share Twelves').click();
  await expect(twelves).toBeHidden();
  await table.button('Close').click();

  await page.clock.setFixedTime(new Date(2026, 11, 26, 0, 1));
  await expect(page.getByRole('heading', { name: 'Saturday 26 December' })).toBeVisible();
  await expect(twelves).not.toHaveAttribute('data-done');
  await table.button('Calendar').click();
  await table.button('Saturday 26 December').press('ArrowLeft');
  await expect(table.button('Friday 25 December, won')).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(twelves).toHaveAttribute('data-done');
  await page.waitForFunction(() => history.state.layers.length === 1);
  await page.goBack();
  await expect(table.dialog).toBeHidden();
  await expect(page).toHaveURL(game);
});

test('a new day opens on Today, and the address of the deal beneath never shows', async ({ table, page }) => {
  await table.setDate(new Date(2026, 11, 25, 12));
  await table.open('pyramid', 3);
  await table.button('Deal').click();
  await table.settle();
  await page.clock.setFixedTime(new Date(2026, 11, 26, 8));
  for (const address of ['./', '#/today']) {
    await page.goto('about:blank');
    const shown = [];
    page.on('framenavigated', (frame) => shown.push(new URL(frame.url()).hash));
    await page.goto(address);
    await expect(table.button('Go on with Pyramid')).toBeVisible();
    expect([...new Set(shown.filter(Boolean))]).toEqual(['#/today']);
    await table.button('Close').click();
    await expect(page).toHaveURL(/#\/pyramid\/3$/);
  }
});

test('the morning’s Today outlasts a reload and what is opened from it, and comes once', async ({
  table,
  page,
  context,
}) => {
  const title = table.dialog.getByRole('heading', { level: 2 });
  await table.setDate(new Date(2026, 11, 25, 12));
  await page.goto('#/today');
  await expect(page.locator('[data-streak]')).toBeVisible();
  await table.settle();
  await page.clock.setFixedTime(new Date(2026, 11, 26, 8));
  await page.goto('about:blank');
  await page.goto('./');
  await expect(title).toHaveText('Today');
  await page.reload();
  await table.button('Thursday 24 December').click();
  await table.button('Calendar').click();
  await expect(title).toHaveText('Calendar');
  await page.goBack();
  await expect(page.getByRole('heading', { name: 'Thursday 24 December' })).toBeVisible();
  await expect(page).toHaveURL(/#\/today$/);

  await table.button('Twelves').click();
  await expect(page.locator('h1')).toHaveText('Twelves');
  await table.button('Menu').click();
  await table.button('Give up this game').click();
  await expect(table.button('Next: today’s Twelves')).toBeVisible();
  await table.settle();

  const second = await context.newPage();
  await second.goto('./');
  await expect(second.locator('[data-card]').first()).toBeVisible();
  await expect(second.getByRole('dialog')).toHaveCount(0);
});

test('a daily link says that it is dealing while its search lasts', async ({ page }) => {
  let letSearch = () => {};
  const held = new Promise((resolve) => (letSearch = resolve));
  await page.route(/worker/, (route) => held.then(() => route.continue()));
  await page.goto('#/daily/twelves/2026-12-25', { waitUntil: 'commit' });
  await expect(page.getByText('Dealing the cards…')).toBeVisible();
  letSearch();
  await expect(page.locator('[data-card]')).toHaveCount(52);
  await expect(page.getByText('Dealing the cards…')).toHaveCount(0);
});
