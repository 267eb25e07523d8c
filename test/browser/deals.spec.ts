import { expect } from '@playwright/test';
import { plainLine } from './lines.js';
import { faceUpAtEachStep, test } from './table-page.js';

const dealIn = (url: string): string => new URL(url).hash.split(/[/?]/)[2];

test('a first visit chooses a game and large print, and is not asked again', async ({ table, page }) => {
  await page.goto('./');
  await table.dialog.getByRole('checkbox', { name: 'Large print' }).check();
  await expect(table.dialog.locator('.game b')).toHaveText(['10-20-30', 'Twelves', 'Decade', 'Pyramid']);
  await table.dialog.getByRole('button', { name: 'Pyramid' }).click();
  await expect(page).toHaveURL(/#\/pyramid\/\d+/);
  await table.expectCards('pyramid', dealIn(page.url()));
  await page.goto('./');
  await table.waitForKeys();
  await expect(page.locator('html')).toHaveAttribute('data-large-print');
  await expect(table.dialog).toHaveCount(0);
});

test('a phone on its side shows Large print and the names of the games together', async ({ table, page }) => {
  await page.setViewportSize({ width: 667, height: 331 });
  await page.goto('./');
  const largePrint = table.dialog.getByRole('checkbox', { name: 'Large print' });
  for (const isLarge of [false, true]) {
    await expect(largePrint).toBeInViewport({ ratio: 1 });
    await largePrint.setChecked(isLarge);
    await expect(table.dialog.getByText('Decade', { exact: true })).toBeInViewport({ ratio: 1 });
  }
});

test('a first game of 10-20-30 stops at trios, and is won in under 120 taps', async ({ table, page }) => {
  await page.addInitScript(() => {
    Object.assign(window, { taps: 0 });
    addEventListener('click', () => window.taps++, true);
  });
  await page.clock.install();
  await page.goto('./');
  await expect(table.dialog.getByRole('button', { name: '10-20-30' })).toBeFocused();
  await page.keyboard.press('Enter');
  await expect(table.dialog).toHaveCount(0);
  const deal = Number(dealIn(page.url()));
  const line = plainLine('10-20-30', deal);
  const shown = faceUpAtEachStep('10-20-30', deal, line).map(String);
  await table.button('Deal').click();
  for (const [at, move] of line.entries()) {
    if (move === 'deal') continue;
    const isDue = async () => {
      await page.clock.runFor(3000);
      return String(await table.cards()) === shown[at];
    };
    await expect.poll(isDue, { intervals: [0] }).toBe(true);
    await table.hurry([move]);
  }
  await table.expectStatus('won');
  expect(await page.evaluate(() => window.taps)).toBeLessThan(120);
});

test('a deal is chosen by number, and a wrong number is explained', async ({ table, page }) => {
  const number = page.getByRole('textbox', { name: 'Deal number' });
  await table.open('twelves', 17);
  await table.button('Games').click();
  await number.fill('0');
  await table.button('Play').click();
  await expect(table.dialog).toContainText('out of range');
  await number.fill('27');
  await table.button('Play').click();
  await expect(page).toHaveURL(/#\/twelves\/27$/);
  await table.expectCards('twelves', 27);
});

test('the other game is chosen from the list', async ({ table, page }) => {
  await table.open('10-20-30', 1);
  await table.button('Games').click();
  await table.dialog.getByRole('button', { name: 'Twelves' }).click();
  await expect(page).toHaveURL(/#\/twelves\/\d+/);
  await table.expectCards('twelves', dealIn(page.url()));
});

test('the rules are at the top of Games, and close back to it', async ({ table }) => {
  await table.open('twelves', 17);
  await table.button('Games').click();
  await table.dialog.getByRole('button', { name: 'Rules', exact: true }).click();
  await expect(table.dialog).toContainText('A pair adds up to 12');
  await expect(table.dialog).toContainText('Randy Rasa');
  await table.button('Close').click();
  await expect(table.dialog).toContainText('Twelves is on the table');
});

test('a bad link is explained, and gives way to the game that goes on', async ({ table, page }) => {
  await table.open('10-20-30', 1);
  await table.open('twelves', 'ms617');
  await page.evaluate(() => location.assign('#/poker/1'));
  await expect(table.note).toContainText('There is no game called "poker"');
  await expect(page).toHaveURL(/#\/twelves\/ms617$/);
});
