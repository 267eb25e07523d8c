import { expect } from '@playwright/test';
import { cardCode } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { gameOf, positionsOf, winningLine } from './lines.js';
import { openOwn, place, ranksOf, ranksShown, typeRanks } from './own.js';
import { stored } from './stored.js';
import { test } from './table-page.js';

const AN_HOUR_MS = 3_600_000;
const { deck } = parseDeal('1');
const opening = (id: string, deal = 1) =>
  gameOf(id)
    .view(positionsOf(id, deal)[0])
    .zones.map(({ cards }) => ranksOf(cards));
const written = (cards) => cards.map(cardCode).join(' ');

test('a deal is tapped in over a reload, corrected, and solved', async ({ table, page }) => {
  await table.open('twelves', 17);
  await openOwn(table, 'Tap in the cards');
  await table.button('3').click();
  await table.button('Queen').click();
  await table.button('Erase').click();
  // The fourth card, a five, is left out, and the third is a slip.
  await typeRanks(table, [deck[1], deck[7], ...deck.slice(4, 10)]);
  await page.reload();
  await openOwn(table, 'Tap in the cards');
  await place(table, 'Column 3, card 1').click();
  await table.button('Jack').click();
  await place(table, 'Column 4, card 1').click();
  await table.button('Make room here').click();
  await typeRanks(table, [deck[3], ...deck.slice(10, 51)]);
  await expect(page.locator('.key:enabled')).toHaveCount(1);
  await page.locator('.key:enabled').click();
  await table.button('Can it be won?').click();
  await expect(table.note).toContainText('Yes, it can be won.');
  expect(await ranksShown(table)).toEqual(opening('twelves'));
  await table.button('Check the cards').click();
  await expect(place(table, 'Column 3, card 1')).toHaveAccessibleName(/jack/);
  await table.button('Close').click();
  // Pause is there only while the win is being shown, so time is stopped.
  await page.clock.pauseAt(Date.now() + AN_HOUR_MS);
  await table.button('Watch the win').click();
  await expect(table.button('Pause')).toBeVisible();
});

test('the keys that mend a layout are in sight on a phone, in large print', async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem('addend-settings', '{"largePrint":true}'));
  await table.open('twelves', 17);
  await openOwn(table, 'Tap in the cards');
  await typeRanks(table, deck.slice(0, 3));
  for (const [width, height] of [
    [375, 553],
    [667, 331],
    [320, 480],
  ]) {
    await page.setViewportSize({ width, height });
    for (const name of ['Make room here', 'Take this card out', 'Clear all', 'Ace', 'Erase'])
      await expect(table.button(name)).toBeInViewport({ ratio: 0.99 });
  }
});

test('the pyramid is entered on its own layout, and arrows move about it', async ({ table, page }) => {
  await table.open('pyramid', 17);
  await openOwn(table, 'Tap in the cards');
  await typeRanks(table, deck);
  await place(table, 'Row 1, card 1').click();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('ArrowRight');
  await expect(page.getByRole('button', { name: 'Row 2, card 2: jack' })).toBeFocused();
  await table.button('Clear all').click();
  await table.button('Bring the cards back').click();
  await table.button('Play it').click();
  await expect.poll(() => ranksShown(table)).toEqual(opening('pyramid'));
});

test('suits are asked for where house rules need them', async ({ table, page }) => {
  await table.openHouse(
    { ...findEntry('elevens').rules, sets: [{ ranks: ['J', 'Q', 'K'], suits: 'same' }] },
    17,
  );
  await openOwn(table, 'Tap in the cards');
  for (const name of ['3', '3 of clubs', '3']) await table.button(name).click();
  await expect(table.button('3 of clubs')).toBeDisabled();
  await page.keyboard.type(deck.slice(1).map(cardCode).join(''));
  await table.button('Play it').click();
  await table.expectCards('elevens', 1);
});

test('pasted deals: a fault, a choice of deal, rows or columns, and a game that counts', async ({
  table,
  page,
}) => {
  const { rows, columns, rest } = gameOf('twelves').shape;
  const lines = (runs) => runs.map((places) => written(places.map((at) => deck[at]))).join('\n');
  const text = [
    written(deck.with(51, deck[0])),
    `Sunday\n${lines([...rows, rest])}`,
    lines([...columns, rest]),
  ];
  await table.open('twelves', 17);
  await openOwn(table, 'Paste the cards');
  await table.dialog.getByRole('textbox').fill(text.join('\n\n'));
  await table.button('Read the cards').click();
  await expect(table.dialog.getByRole('alert')).toContainText('Line 1, place 52: 3C is given twice');
  await expect(table.dialog.getByRole('alert')).toContainText(`${cardCode(deck[51])} is missing`);
  const which = table.dialog.getByRole('combobox', { name: 'Which of the 3 deals?' });
  await which.selectOption({ index: 1 });
  await expect(table.dialog).toContainText('Line 3 was skipped as a title');
  await which.selectOption({ index: 2 });
  await expect(table.button('Play it')).toHaveCount(0);
  await table.dialog.getByRole('radio', { name: 'A column' }).check();
  await table.button('Play it').click();
  await table.expectCards('twelves', 1);
  expect(await ranksShown(table)).toEqual(opening('twelves'));
  await table.hurry(winningLine('twelves', 1));
  const name = deck.map(cardCode).join('');
  await expect.poll(() => stored(page, 'results')).toMatchObject([{ deal: name, outcome: 'won' }]);
});

test('a position is checked and solved, and nothing goes back before it', async ({ table, page }) => {
  await table.open('twelves', 17);
  await openOwn(table, 'Tap in a position');
  await table.button('Queen').click();
  await page.keyboard.type('4nK8n7');
  await table.button('Done').click();
  await expect(table.dialog.getByRole('alert')).toContainText('Cards leave in pairs');
  await place(table, 'Spares, card 1').click();
  await table.button('5').click();
  await table.button('Done').click();
  await table.button('Can it still be won?').click();
  await expect(table.note).toContainText('Yes, it can be won.');
  await expect(table.button('Undo')).toBeDisabled();
  await table.tap('4C', '8C');
  await page.reload();
  await table.tap('QC', 'KC', '7C', '5C');
  await table.expectStatus('won');
  await table.button('Review').click();
  await expect(page.getByRole('slider', { name: 'Timeline' })).toHaveAttribute('max', '3');
  await table.button('End review').click();
  for (const _ of [1, 2, 3]) await table.button('Undo').click();
  await expect.poll(() => table.cards()).toEqual(['4C', '5C', '7C', '8C', 'KC', 'QC']);
  await table.settle();
  expect(await stored(page, 'results')).toMatchObject([{ outcome: 'won', along: true }]);
});

test('a pasted position that is lost is not blamed on a made-up move', async ({ table }) => {
  await table.open('twelves', 17);
  await openOwn(table, 'Paste a position');
  await table.dialog.getByRole('textbox').fill('Column 1: A 2\nColumn 2: Q K\nColumn 3: 7\nColumn 4: 7');
  await table.button('Read the cards').click();
  await expect(table.dialog.getByRole('alert')).toContainText('Cards leave in pairs');
  await table.dialog.getByRole('combobox', { name: 'Game' }).selectOption('fourteen');
  await table.button('Can it still be won?').click();
  await expect(table.note).toContainText('The position that was entered cannot be won.');
  await expect(table.button('Take me back')).toHaveCount(0);
});
