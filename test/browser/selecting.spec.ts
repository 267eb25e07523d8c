import { expect } from '@playwright/test';
import { parseMoves } from '../../src/games/move.js';
import { deals, winningLine } from './lines.js';
import { test } from './table-page.js';

test('a tap selects a card, and another lets it go', async ({ table }) => {
  await table.open('twelves', 17);
  await table.tap('5H');
  await expect(table.card('5H')).toHaveAttribute('aria-pressed', 'true');
  await expect(table.note).toContainText('5 + ? = 12');
  await table.tap('5H');
  await expect(table.selected).toHaveCount(0);
});

test('a trio shows its running total, and goes under the hand', async ({ table }) => {
  await table.open('10-20-30', 2);
  await table.play(deals(4));
  await expect(table.hand).toContainText('27');
  await table.tap('JS', 'AH');
  await expect(table.note).toContainText('10 + 1 + ?');
  await table.tap('9C');
  await expect(table.hand).toContainText('30');
  await table.expectCards('10-20-30', 2, [...deals(4), ...parseMoves('JS+AH+9C')]);
});

test('a covered card says why it cannot be taken', async ({ table }) => {
  await table.open('twelves', 17);
  await table.card('9S').click({ position: { x: 10, y: 8 } });
  await expect(table.note).toContainText('9♠ is covered');
  await expect(table.selected).toHaveCount(0);
});

test.describe('with animation', () => {
  test.use({ contextOptions: { reducedMotion: 'no-preference' } });

  test('taken cards fly off and leave nothing behind, unless motion is reduced', async ({ table, page }) => {
    await page.addInitScript(`{
      const { animate } = Element.prototype;
      window.flights = 0;
      Element.prototype.animate = function (...given) {
        if (this.matches('.leaving')) window.flights++;
        return animate.apply(this, given);
      };
    }`);
    await table.open('twelves', 1);
    await table.settle();
    await table.tap('4D', '8D');
    await expect.poll(() => page.evaluate('flights')).toBe(2);
    await expect(page.locator('.leaving')).toHaveCount(0);
    await page.emulateMedia({ reducedMotion: 'reduce' });
    await table.tap('4C', '8C');
    await table.settle();
    expect(await page.evaluate('flights')).toBe(2);
  });

  test('input does not wait for the cards to land', async ({ table }) => {
    await table.open('10-20-30', 155);
    await table.hurry(winningLine('10-20-30', 155), { paints: true });
    await table.expectStatus('won');
  });
});
