import { expect } from '@playwright/test';
import axe from 'axe-core';
import { deals, plainLine } from './lines.js';
import { test } from './table-page.js';

test.use({ viewport: { width: 375, height: 553 } });

test('a lost Traditional game shows its misses and choices, and leads back to them', async ({
  table,
  page,
}) => {
  const press = (name: string | RegExp) => page.getByRole('button', { name }).first().click();
  const faults = () => page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
  const careful = plainLine('10-20-30', 76).slice(0, 20);
  await table.open('10-20-30', 76);
  await table.chooseHelp('Traditional');
  await table.hurry(plainLine('10-20-30', 76, [...careful, ...deals(12)]));
  await expect(page.locator('[data-result]')).toContainText(/You caught \d+ of \d+ trios\./);
  await page.evaluate(`${axe.source}; undefined`);

  await press('Your misses');
  await expect(page.getByRole('dialog')).toContainText('Pile 5, move 21');
  expect(await faults()).toEqual([]);
  await press('Close');

  await press('Your choices');
  await expect(page.getByRole('dialog')).toContainText('Tried, but not to its end');
  expect(await faults()).toEqual([]);
  await press(/Not tried/);
  await table.expectStatus('playing');
  await expect(page.locator('.line.reply')).toContainText('at move 11');
});
