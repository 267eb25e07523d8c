import { expect } from '@playwright/test';
import { test } from './table-page.js';

const dealIn = (url: string): string => new URL(url).hash.split(/[/?]/)[2];

test('a first visit chooses a game and large print, and is not asked again', async ({ table, page }) => {
  await page.goto('./');
  await table.dialog.getByRole('checkbox', { name: 'Large print' }).check();
  await expect(table.dialog.locator('.game b')).toHaveText(['10-20-30', 'Twelves', 'Pyramid']);
  await table.dialog.getByRole('button', { name: 'Pyramid' }).click();
  await expect(page).toHaveURL(/#\/pyramid\/\d+/);
  await table.expectCards('pyramid', dealIn(page.url()));
  await page.goto('./');
  await table.waitForKeys();
  await expect(page.locator('html')).toHaveAttribute('data-large-print');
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
