import { expect } from '@playwright/test';
import { plainLine } from './lines.js';
import { test } from './table-page.js';

test('Back closes a panel, leaves a mode, and returns to the last deal', async ({ table, page }) => {
  const lost = plainLine('twelves', 4);
  await table.open('twelves', 4);
  await table.hurry(lost);
  await table.button('New game').click();
  await expect(page).not.toHaveURL(/twelves\/4$/);
  const second = page.url();
  await table.button('Coach').click();
  await table.button('Pairs that cross').click();
  await expect(table.button('Leave the lesson')).toBeVisible();
  await table.button('Menu').click();
  await table.button('Statistics').click();
  await expect(table.dialog).toContainText('What you have played');

  await page.goBack();
  await expect(table.button('Statistics')).toBeFocused();
  await page.goBack();
  await expect(table.dialog).toHaveCount(0);
  await expect(table.button('Leave the lesson')).toBeVisible();
  await page.goBack();
  await expect(table.button('Leave the lesson')).toHaveCount(0);
  await expect(table.button('Pairs that cross')).toBeFocused();
  await expect(page).toHaveURL(second);
  await page.goForward();
  await expect(table.note).toContainText('A 9 covers a 4');
  await page.reload();
  await expect(table.note).toContainText('A 9 covers a 4');
  // A reload does not bring back the panel beneath the lesson, so the page takes its entry off.
  await page.waitForFunction(() => history.state.layers.length === 1);
  await page.goBack();
  await page.goBack();
  await table.expectCards('twelves', 4, lost);
});

test('what the page has closed leaves nothing for Back to go through', async ({ table, page }) => {
  const depth = () => page.evaluate(() => history.state.layers.length);
  await table.open('twelves', 1);
  await table.open('twelves', 2);
  await table.button('Coach').click();
  await table.button('Review this game').click();
  await table.button('End review').click();
  await table.button('Menu').click();
  await table.button('Rules').click();
  await expect.poll(depth).toBe(2);
  await table.closePanels();
  await expect.poll(depth).toBe(0);
  await table.button('Menu').click();
  await expect.poll(depth).toBe(1);
  await page.reload();
  await expect.poll(depth).toBe(0);
  await page.goBack();
  await table.expectCards('twelves', 1);
});
