import { expect } from '@playwright/test';
import axe from 'axe-core';
import { findPuzzle } from '../../src/coach/puzzle.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { runToEnd } from '../../src/util/task.js';
import { inspect } from './cut-off.js';
import { test } from './table-page.js';

test('a puzzle opens by its link, is failed and solved, and leads to the next', async ({ table, page }) => {
  const { safe, fatal } = runToEnd(findPuzzle(createExpert(findEntry('twelves').rules), 1, 1));
  const state = page.locator('[data-puzzle]');
  const violations = () => page.evaluate(async () => (await window.axe.run()).violations.map(({ id }) => id));
  await page.goto('#/puzzle/twelves/1/1');
  await expect(state).toHaveAttribute('data-puzzle', 'open');
  await page.evaluate(`${axe.source}; undefined`);

  await table.play([fatal[0].move]);
  await expect(state).toHaveAttribute('data-puzzle', 'failed');
  await expect(page.locator('[data-mark="blocking"]')).toHaveCount(fatal[0].blocking.length);
  await table.button('Try again').click();
  await table.play([safe[0]]);
  await expect(state).toHaveAttribute('data-puzzle', 'solved');
  expect(await violations()).toEqual([]);

  await table.button('Next puzzle').click();
  await expect(page).toHaveURL(/#\/puzzle\/twelves\/1\/2$/);
  await table.button('Practice').click();
  await expect(page.getByText('Solved 1 of 1, 0 at the first try.')).toBeVisible();
  await page.getByText('Open a puzzle by its number').click();
  await page.getByLabel('Puzzle number').fill('0');
  await page.keyboard.press('Enter');
  await expect(page.locator('.by-number [role="alert"]')).toContainText('numbered from 1');
  expect(await violations()).toEqual([]);
  await page.locator('.by-number select').selectOption('2');
  await page.getByLabel('Puzzle number').fill('17');
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(/#\/puzzle\/twelves\/2\/17$/);
});

test('the buttons of a long reason stand apart on a small phone in large print', async ({ table, page }) => {
  const { fatal } = runToEnd(findPuzzle(createExpert(findEntry('twelves').rules), 3, 1));
  await page.setViewportSize({ width: 375, height: 553 });
  await page.goto('#/puzzle/twelves/3/1');
  await table.play([fatal[0].move]);
  await expect(table.button('Try again')).toBeVisible();
  expect((await page.evaluate(inspect, true)).faults).toEqual([]);
  const boxes = await page
    .locator('.note-actions .button')
    .evaluateAll((buttons) => buttons.map((button) => button.getBoundingClientRect().toJSON()));
  const gaps = boxes
    .slice(1)
    .map(({ left, top }, at) => Math.max(left - boxes[at].right, top - boxes[at].bottom));
  expect(gaps).not.toEqual([]);
  expect(Math.min(...gaps)).toBeGreaterThanOrEqual(4);
});
