import { expect } from '@playwright/test';
import { inspect } from './cut-off.js';
import { deals, plainLine } from './lines.js';
import { stored } from './stored.js';
import { test } from './table-page.js';

/** Its first card dealt opens 8♦ 7♣ 5♥. */
const DEAL = 195778;

test('a trio is taken or passed over in one tap, or with one key', async ({ table, page }) => {
  await table.open('decade', DEAL);
  await table.button('Deal').click();
  await table.button('Take 8♦ 7♣ 5♥').click();
  await expect(page.locator('.masthead')).toContainText('3 of 51 cards discarded');
  await table.button('Undo').click();
  await table.button('Deal and pass').click();
  await table.expectCards('decade', DEAL, deals(2));
  await table.waitForKeys();
  await page.keyboard.type('ux');
  await expect(table.card('6C')).toHaveAccessibleName(/^six of clubs, the row, first/);
  expect(await table.cards()).toEqual(['6C']);
});

test.describe('fingers', () => {
  test.use({ doubleTaps: true });

  test('a double tap on Deal does not pass over the trio that it turns up', async ({ table }) => {
    await table.open('decade', DEAL);
    await table.button('Deal').dblclick();
    await table.settle();
    await table.expectCards('decade', DEAL, deals(1));
  });
});

test('a row of 52 cards is all in sight on a small phone', async ({ table, page }) => {
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open('decade', DEAL);
  await table.hurry(deals(49));
  await table.button('See the cards').click();
  await expect(page.locator('[data-card]')).toHaveCount(52);
  await expect(page.locator('.felt')).not.toHaveAttribute('data-overflows');
  await expect(page.getByText('46 in between')).toBeInViewport();
});

test('a hint leaves the buttons for two trios in sight on a small phone', async ({ table, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await table.open('decade', DEAL);
  await table.hurry(deals(19));
  await table.button('Hint').click();
  await expect(table.button('Take 4♣ J♥ 6♥')).toHaveClass(/primary/);
  for (const largePrint of [false, true]) {
    const { faults, longNote } = await page.evaluate(inspect, largePrint);
    expect({ faults, longNote }).toEqual({ faults: [] });
  }
});

test('a win shows the card that is left', async ({ table, page }) => {
  await table.open('decade', 100001);
  await table.hurry(plainLine('decade', 100001));
  await expect(table.note).toContainText('Only J♣ is left');
  await expect(page.locator('.flourish .face')).toHaveCount(1);
});

test('the coach promises chances, and verdicts only if it may peek', async ({ table }) => {
  await table.open('decade', DEAL);
  await table.button('Coach').click();
  await expect(table.button('Rate every move')).toHaveAccessibleDescription(/chance of a win/);
  await table.dialog.getByLabel('Let the coach peek').check();
  await expect(table.button('Rate every move')).toHaveAccessibleDescription(/safe/);
});

test('every list of games is in the order of the gallery', async ({ table }) => {
  await table.open('decade', DEAL);
  await table.button('Games').click();
  await expect(table.button('Decade')).toBeVisible();
  const gallery = await table.dialog.locator('.game b').allTextContents();
  expect(gallery.slice(0, 3)).toEqual(['10-20-30', 'Twelves', 'Decade']);
  for (const door of [/^More about the odds/, /^Your own cards/, /^Make house rules/]) {
    await table.dialog.getByRole('button', { name: door }).click();
    const list = table.dialog.getByRole('combobox', { name: /^(Game|Start from)/ });
    await expect(list.getByRole('option')).toContainText(gallery);
    await table.button('Close').click();
  }
});

test('the form asks how a trio is picked up only if it goes under the hand, and offers other family forms', async ({
  table,
  page,
}) => {
  await table.open('decade', DEAL);
  await table.button('Games').click();
  await table.dialog.getByRole('button', { name: /^Make house rules/ }).click();
  await expect(table.dialog.getByLabel('The last three')).toBeChecked();
  const pickUp = table.dialog.getByText('How a trio comes out of the hand again');
  await expect(pickUp).toHaveCount(0);
  await table.dialog.getByRole('radio', { name: 'Under the hand' }).check();
  await expect(pickUp).toBeVisible();
  await table.dialog.getByRole('combobox', { name: 'Start from' }).selectOption('9-19-29');
  await table.dialog.getByRole('textbox').first().fill('Nines');
  await table.button('Save and play').click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Nines');
  expect(await stored(page, 'houseRules')).toMatchObject([{ rules: { piles: 9, totals: [9, 19, 29] } }]);
  // The deal was chosen by chance, and one that opens on a trio has another prompt.
  await page.goto(page.url().replace(/\/\d+(?=\?|$)/, '/2'));
  await expect(page.locator('.deal-name')).toHaveText('Deal 2');
  await expect(table.note).toContainText('9, 19 or 29');
});
