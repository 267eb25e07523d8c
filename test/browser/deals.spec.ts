import { expect } from '@playwright/test';
import { test } from './table-page.js';

const dealIn = (url: string): string => new URL(url).hash.split(/[/?]/)[2];

test('the page opens on a game, with its deal in the address bar', async ({ table, page }) => {
  await page.goto('./');
  await expect(page).toHaveURL(/#\/10-20-30\/\d+/);
  await table.expectCards('10-20-30', dealIn(page.url()));
  await expect(table.dialog).toHaveCount(0);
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

test('the rules are one tap away', async ({ table }) => {
  await table.open('twelves', 17);
  await table.button('Rules').click();
  await expect(table.dialog).toContainText('A pair adds up to 12');
  await expect(table.dialog).toContainText('Randy Rasa');
  await table.button('Close').click();
  await expect(table.dialog).toHaveCount(0);
});

test('a bad link is explained, and gives way to the game that goes on', async ({ table, page }) => {
  await table.open('10-20-30', 1);
  await table.open('twelves', 'ms617');
  await page.evaluate(() => location.assign('#/poker/1'));
  await expect(table.note).toContainText('There is no game called "poker"');
  await expect(page).toHaveURL(/#\/twelves\/ms617$/);
});
