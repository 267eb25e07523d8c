import { expect } from '@playwright/test';
import axe from 'axe-core';
import { winningLine } from './lines.js';
import { stored } from './stored.js';
import { test } from './table-page.js';

const line = winningLine('twelves', 1);

test('a shared position opens beside the saved game, and is not counted', async ({ table, page }) => {
  await table.open('twelves', 1);
  await table.hurry(line.slice(0, 20));
  await table.button('Menu').click();
  await table.button('Share this game').click();
  const link = await table.dialog.getByRole('textbox', { name: 'Link' }).inputValue();
  await table.dialog.getByRole('radio', { name: 'From the start' }).check();
  await expect(table.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(/#\/twelves\/1$/);
  await table.closePanels();
  await table.button('Restart').click();
  await table.hurry(line.slice(0, 2));
  await expect.poll(() => stored(page, 'tables')).toMatchObject([{ at: 2 }]);
  const [own] = await stored(page, 'tables');

  await page.goto(link);
  await table.expectCards('twelves', 1, line.slice(0, 20));
  await expect(table.note).toContainText('does not count');
  await table.hurry(line.slice(20, 21));
  await page.reload();
  await table.expectCards('twelves', 1, line.slice(0, 21));
  await table.button('Show it as it came').click();
  await table.hurry(line.slice(20));
  await table.expectStatus('won');

  await page.goto('#/twelves/1');
  await table.expectCards('twelves', 1, line.slice(0, 2));
  await table.settle();
  expect(await stored(page, 'tables')).toContainEqual({
    ...own,
    seconds: expect.any(Number),
    playedAt: expect.any(Number),
  });
  expect(await stored(page, 'results')).toEqual([]);
});

test("a friend's result is seen beside one's own, which is sent with no moves", async ({ table, page }) => {
  await page.context().grantPermissions(['clipboard-read', 'clipboard-write']);
  await page.goto('#/twelves/1?from=t245hw');
  await expect(table.note).toContainText('their result at the end');
  await table.hurry(line);
  await expect(page.locator('[data-result]')).toContainText(
    /without help\s*Their link says\s*Won in 4:05 with help/,
  );

  await table.button('Share').click();
  await table.button('Copy').click();
  await expect(table.dialog).toContainText('It is copied');
  expect(await page.evaluate(() => navigator.clipboard.readText())).toMatch(
    /^Twelves, deal 1: Won.*, without help\.\nhttp.*#\/twelves\/1\?sender=\w+&from=(t\d+)?w$/,
  );
  await page.evaluate(`${axe.source}; undefined`);
  expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);

  await table.button('Close').click();
  for (const name of ['Menu', 'Share this game']) await table.button(name).click();
  await expect(table.dialog.getByRole('textbox', { name: 'Link' })).toHaveValue(/#\/twelves\/1$/);
});
