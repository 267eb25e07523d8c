import { expect } from '@playwright/test';
import axe from 'axe-core';
import { test } from './table-page.js';

test('a block stands out, and can be tried alone through a reload and Back', async ({ table, page }) => {
  const background = (code: string) =>
    table.card(code).evaluate((card) => getComputedStyle(card.children[0]).backgroundColor);
  await table.open('twelves', 9);
  const plain = await background('QD');
  await table.button('Hint').click();
  await table.button('Why?').click();
  await expect(table.card('JS')).toHaveAttribute('data-mark', 'blocking');
  expect(await background('QD')).not.toBe(plain);

  await table.button('Try them alone').click();
  await expect(page.locator('[data-card]')).toHaveCount(16);
  await page.reload();
  await expect(page.locator('[data-card]')).toHaveCount(16);
  await page.evaluate(`${axe.source}; undefined`);
  expect(await page.evaluate(async () => (await window.axe.run()).violations)).toEqual([]);
  await page.goBack();
  await expect(page.locator('[data-card]')).toHaveCount(52);
});
