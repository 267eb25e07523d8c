import { expect, type Page } from '@playwright/test';
import { type Card, cardCode } from '../../src/cards/card.js';
import type { View } from '../../src/games/game.js';
import { deals, gameOf, positionsOf, SHORT_WINS, winningLine } from './lines.js';
import { test } from './table-page.js';

// One for each way that a board is laid out.
const GAMES = ['10-20-30', 'twelves', 'fourteen', 'pyramid', 'fifteens', 'decade'];

async function press(page: Page, ...keys: string[]) {
  for (const key of keys) await page.keyboard.press(key);
}

/** A zone's digit goes to its last card, and arrows go on from there. */
function keysTo(card: Card, { zones }: View): string[] {
  const zone = zones.findIndex(({ cards }) => cards.includes(card));
  const { name, cards } = zones[zone];
  const digit = `${zone >= 10 ? 'Shift+' : ''}Digit${(zone + 1) % 10}`;
  return [
    digit,
    ...Array(cards.length - 1 - cards.indexOf(card)).fill(/row/i.test(name) ? 'ArrowLeft' : 'ArrowUp'),
  ];
}

for (const id of GAMES) {
  const deal = SHORT_WINS[id];
  test(`${id} is won by keyboard alone`, async ({ table, page }) => {
    const moves = winningLine(id, deal);
    const views = positionsOf(id, deal, moves).map((position) => gameOf(id).view(position));
    await table.open(id, deal);
    await table.waitForKeys();
    for (const [at, move] of moves.entries()) {
      if (typeof move === 'string') await press(page, move === 'deal' ? 'd' : 't');
      else await press(page, ...move.flatMap((card) => [...keysTo(card, views[at]), 'Enter']));
    }
    await table.expectStatus('won');
    await expect(page.locator('[data-result]')).toBeFocused();
    await press(page, 'Tab');
    await expect(table.button('Play another')).toBeFocused();
  });
}

test('Tab and the arrows reach every zone, with shortcuts off', async ({ table, page }) => {
  const [id, deal] = ['10-20-30', 2];
  const { zones } = gameOf(id).view(positionsOf(id, deal)[0]);
  await table.open(id, deal);
  await table.waitForKeys();
  await table.inMenu((menu) => menu.getByRole('checkbox', { name: 'Single-key shortcuts' }).uncheck());
  await press(page, 'd', 'h', '?', 'Tab');
  const reached = new Set<number>();
  for (const _ of zones) {
    const code = await page.locator(':focus').getAttribute('data-card');
    reached.add(zones.findIndex(({ cards }) => cards.some((card) => cardCode(card) === code)));
    await press(page, 'ArrowRight');
  }
  expect(reached).toEqual(new Set([...zones.keys()].filter((zone) => zones[zone].cards.length > 0)));
  await table.settle();
  await expect(table.dialog).toHaveCount(0);
  await table.expectCards(id, deal);
});

test('? lists the keys, which rest while a panel is open', async ({ table, page }) => {
  await table.open('10-20-30', 2);
  await press(page, '?');
  await expect(table.dialog).toContainText('Deal, or pause');
  await press(page, 'd', 'Escape');
  await expect(table.dialog).toHaveCount(0);
  await press(page, 'd', 'd', 'u', 'Control+z', 'r');
  await table.expectCards('10-20-30', 2, deals(1));
});

test('a key that is held down deals one card', async ({ table, page }) => {
  await table.open('10-20-30', 2);
  await table.waitForKeys();
  await table.button('Deal').focus();
  for (const key of ['d', 'Enter']) {
    for (let repeat = 0; repeat < 3; repeat++) await page.keyboard.down(key);
    await page.keyboard.up(key);
  }
  await table.expectCards('10-20-30', 2, deals(2));
});
