import { expect, type Locator } from '@playwright/test';
import axe from 'axe-core';
import { test } from './table-page.js';

test.use({ viewport: { width: 375, height: 553 }, doubleTaps: true });

/** The events carry their own times, so that a slow machine makes the same gesture. */
async function doubleClick(target: Locator): Promise<void> {
  const browser = await target.page().context().newCDPSession(target.page());
  await target.hover();
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to click.');
  const at = { x: box.x + box.width / 2, y: box.y + box.height / 2, button: 'left' } as const;
  let timestamp = Date.now() / 1000;
  for (const clickCount of [1, 2]) {
    for (const type of ['mousePressed', 'mouseReleased'] as const) {
      timestamp += 0.05;
      await browser.send('Input.dispatchMouseEvent', { ...at, type, clickCount, timestamp });
    }
  }
}

test('the spotting drill takes keys, ignores a double tap, and leaves to the game', async ({
  table,
  page,
}) => {
  const stage = (): Promise<string | null> => page.locator('[data-drill]').getAttribute('data-drill');
  const findings = (): Promise<string[]> =>
    page.evaluate(async () => (await window.axe.run('dialog')).violations.map(({ id }) => id));
  await table.open('twelves', 17);
  await page.evaluate(`${axe.source}; undefined`);
  for (const name of ['Menu', 'Practice', 'Spot the trio']) {
    await page.getByRole('button', { name, exact: true }).press('Enter');
  }
  const start = page.getByRole('button', { name: 'Start', exact: true });
  await expect(start).toBeVisible();
  expect(await findings()).toEqual([]);

  await doubleClick(start);
  await expect(page.getByText('Pile 1 of 12')).toBeVisible();
  await table.nextFrame();
  expect(await stage()).toBe('open');
  await page.keyboard.press('ArrowUp');
  await page.keyboard.press('Enter');
  await expect(page.locator('dialog [data-card]').last()).toHaveAttribute('aria-pressed', 'true');
  expect(await findings()).toEqual([]);

  while ((await stage()) !== 'over') await page.keyboard.press('n');
  await expect(page.getByRole('heading', { name: /piles? right/ })).toBeVisible();
  expect(await findings()).toEqual([]);
  await page.goBack();
  await expect(table.button('Spot the trio')).toBeFocused();
  await page.goBack();
  await page.goBack();
  await expect(page.locator('dialog')).toHaveCount(0);
  await table.expectCards('twelves', 17);
});

test('a reload leaves a timed round of the drill where it was', async ({ table, page }) => {
  await table.open('twelves', 17);
  for (const name of ['Menu', 'Practice', 'Against the clock', 'Start'])
    await table.button(name).press('Enter');
  while (!(await page.getByText('Pile 3 of 12').isVisible())) await page.keyboard.press('n');
  const pile = () =>
    page.locator('.drill [data-card]').evaluateAll((cards) => cards.map(({ dataset }) => dataset.card));
  const before = await pile();
  await page.reload();
  await expect(page.getByText('Pile 3 of 12')).toBeVisible();
  await expect(page.locator('.drill [role="timer"]')).toBeVisible();
  expect(await pile()).toEqual(before);
  await table.button('Close').press('Enter');
  await table.expectCards('twelves', 17);
  for (const name of ['Menu', 'Practice']) await table.button(name).press('Enter');
  await expect(page.getByText('Go on from pile 3 of 12')).toBeVisible();
});

test('in large print a ten in the drill stays on one line', async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem('addend-settings', '{"largePrint":true}'));
  await table.open('twelves', 17);
  for (const name of ['Menu', 'Practice', 'Spot the trio', 'Start']) await table.button(name).press('Enter');
  const lines = await page
    .locator('.drill .rank')
    .first()
    .evaluate((rank) => {
      rank.textContent = '10';
      rank.style.maxWidth = '0.5em';
      return rank.offsetHeight / Number.parseFloat(getComputedStyle(rank).fontSize);
    });
  expect(Math.round(lines)).toBe(1);
});
