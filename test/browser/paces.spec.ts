import { expect } from '@playwright/test';
import { test } from './table-page.js';

const GAME = '10-20-30';
const LONG_ENOUGH_MS = 60_000;
/** Deal 4 is lost in 99 moves, with never a choice. */
const NO_CHOICES = 4;

// The tests move the clock on, so none waits for a run in real time.
test.beforeEach(async ({ page }) => {
  await page.addInitScript(`localStorage.setItem('addend-settings', '{"pace":"until-choice"}')`);
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(LONG_ENOUGH_MS);
});

test('one tap pauses a run, and Deal takes it on to the end', async ({ table, page }) => {
  await table.open(GAME, NO_CHOICES);
  await table.button('Deal').click();
  await page.clock.runFor(1000);
  await table.button('Pause').click();
  const paused = await table.cards();
  await page.clock.runFor(LONG_ENOUGH_MS);
  expect(await table.cards()).toEqual(paused);
  await table.button('Deal').click();
  await page.clock.runFor(3 * LONG_ENOUGH_MS);
  await table.expectStatus('lost');
});

test('Pace leads straight to where the pace is chosen', async ({ table }) => {
  await table.open(GAME, NO_CHOICES);
  await table.button('Pace').click();
  await expect(table.pace).toHaveValue('until-choice');
});

test.describe('fingers', () => {
  test.use({ doubleTaps: true });

  test('a double tap on Deal does not pause, and one on a card only stops the run', async ({
    table,
    page,
  }) => {
    await table.open(GAME, NO_CHOICES);
    await table.button('Deal').dblclick();
    await expect(table.button('Pause')).toBeVisible();
    await page.locator('.zone').last().locator('[data-card]').last().dblclick();
    await expect(table.button('Deal')).toBeVisible();
    await expect(table.note).not.toContainText('has to wait');
    await expect(table.selected).toHaveCount(0);
  });
});
