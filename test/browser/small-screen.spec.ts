import { expect } from '@playwright/test';
import { cardCode } from '../../src/cards/card.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import type { Move } from '../../src/games/move.js';
import { gameOf, plainLine, positionsOf } from './lines.js';
import { type TablePage, test } from './table-page.js';

const SMALLEST_RANK_PX = 16;
const SMALLEST_TARGET_PX = 24;

test.use({ viewport: { width: 320, height: 568 } });

async function expectReadable({ page }: TablePage): Promise<void> {
  const { scrollWidth, scrollHeight } = await page
    .locator('html')
    .evaluate(({ scrollWidth, scrollHeight }) => ({ scrollWidth, scrollHeight }));
  expect({ width: scrollWidth, height: scrollHeight }).toEqual(page.viewportSize());
  const sizes = await page
    .locator('[data-card] .rank:visible')
    .evaluateAll((ranks) => ranks.map((rank) => Number.parseFloat(getComputedStyle(rank).fontSize)));
  expect(sizes).not.toEqual([]);
  expect(Math.min(...sizes)).toBeGreaterThanOrEqual(SMALLEST_RANK_PX);
}

/** Counts the pixels where a tap lands on the card, so a part that is covered or off screen is left out. */
async function expectTappable(table: TablePage, cards: readonly number[]): Promise<void> {
  for (const code of cards.map(cardCode)) {
    const { width, height } = await table.card(code).evaluate((card) => {
      const box = card.getBoundingClientRect();
      const hits = (x: number, y: number) => card.contains(document.elementFromPoint(x, y));
      const along = (from: number, length: number) =>
        Array.from({ length: Math.ceil(length) }, (_, step) => Math.floor(from) + step);
      const rows = along(box.top, box.height).filter((y) => hits(box.left + box.width / 2, y));
      const middle = rows[rows.length >> 1] ?? box.top;
      return { width: along(box.left, box.width).filter((x) => hits(x, middle)).length, height: rows.length };
    });
    expect(Math.min(width, height), code).toBeGreaterThanOrEqual(SMALLEST_TARGET_PX);
  }
}

test('every game fits a small phone, and can be read and tapped', async ({ table }) => {
  for (const { id, name } of CATALOGUE) {
    await test.step(id, async () => {
      await table.open(id, 17);
      await expect(table.page.getByRole('heading', { level: 1 })).toHaveText(name);
      await expectReadable(table);
      await expectTappable(table, gameOf(id).view(positionsOf(id, 17)[0]).inPlay);
    });
  }
});

function upToPileOf(size: number, deal: number): { moves: Move[]; pile: readonly number[]; number: number } {
  const line = plainLine('10-20-30', deal);
  const game = gameOf('10-20-30');
  for (const [step, position] of positionsOf('10-20-30', deal, line).entries()) {
    const { zones } = game.view(position);
    const index = zones.findIndex(({ cards }) => cards.length === size);
    if (index >= 0) return { moves: line.slice(0, step), pile: zones[index].cards, number: index + 1 };
  }
  throw new Error(`No pile of deal ${deal} reaches ${size} cards.`);
}

test('a pile of 42 keeps its ends in reach, and its middle spreads out', async ({ table, page }) => {
  const { moves, pile, number } = upToPileOf(42, 3560);
  await table.open('10-20-30', 3560);
  await table.hurry(moves);
  await expectReadable(table);
  await expectTappable(table, [...pile.slice(0, 3), ...pile.slice(-3)]);
  await page.getByRole('button', { name: `Spread out pile ${number}` }).click();
  await expect(page.locator('.spread [data-card]')).toHaveCount(42);
  await expectTappable(table, pile);
});
