import { expect } from '@playwright/test';
import axe from 'axe-core';
import { deals, plainLine, winningLine } from './lines.js';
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
  await expect(table.note).toContainText(/Miss 1 of 2\. Pile 5 .* move 21\. Move 11 had already lost/);
  await press('Next miss');
  await expect(table.note).toContainText('Miss 2 of 2.');
  expect(await faults()).toEqual([]);
  await press('End review');

  // The review has just said that move 11 lost.
  await press('Your choices');
  await expect(page.getByRole('dialog')).toContainText('The coach said it loses');
  expect(await faults()).toEqual([]);
  await press(/Not tried/);
  await table.expectStatus('playing');
  await expect(page.locator('.line.reply')).toContainText('at move 11');
});

test('the result counts tight spots without moving, and a review steps through them by keyboard', async ({
  table,
  page,
}) => {
  let release = () => {};
  const held = new Promise<void>((resolve) => (release = resolve));
  await page.route('**/assets/worker-*', (route) => held.then(() => route.continue()));
  await table.open('twelves', 1);
  await table.hurry(winningLine('twelves', 1));
  const card = page.locator('[data-result]');
  await expect(card).toContainText(/first win.*… tight spots/);
  await table.settle();
  const before = await card.boundingBox();
  release();
  await expect(card).toContainText(/(\d+) of \1 tight spots/);
  await expect(page.locator('.announcer')).toContainText(/You got through \d+ of \d+ tight spots\./);
  expect(await card.boundingBox()).toEqual(before);
  const count = Number(/(\d+) tight spots/.exec((await card.textContent()) ?? '')?.[1]);

  await table.button('Review').click();
  await expect(page.locator('.line-mark[data-kind="through"]')).toHaveCount(count);
  await table.button('Previous spot').press('Enter');
  await expect(page.locator('.announcer')).toContainText(`Tight spot ${count} of ${count}.`);
  await table.button('Next spot').press('Enter');
  await page.keyboard.press('Enter');
  await expect(table.note).toContainText(`Tight spot 2 of ${count}. You got through`);
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute(
    'aria-valuetext',
    /got through/,
  );
});
