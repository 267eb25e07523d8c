import { expect } from '@playwright/test';
import { cardCode, cardName } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createGame } from '../../src/games/mechanics.js';
import type { PyramidRules } from '../../src/games/rules.js';
import { deals, gameOf, plainLine, positionsOf } from './lines.js';
import { test } from './table-page.js';

const PYRAMID = findEntry('pyramid').rules as PyramidRules;

test('Pyramid has three passes, and Redeal waits for the stock to empty', async ({ table, page }) => {
  await table.open('pyramid', 17);
  for (const pass of [1, 2]) {
    await expect(page.locator('.pass')).toHaveText(`Pass ${pass} of 3`);
    await expect(table.button('Redeal')).toBeDisabled();
    await table.hurry(deals(24));
    await expect(table.button('Deal')).toBeDisabled();
    await (pass === 1 ? table.button('Redeal') : page.locator('.stock-base')).click();
    await table.expectCards('pyramid', 17);
  }
  await table.hurry(deals(24));
  await expect(table.button('Redeal')).toBeDisabled();
  await table.open('pyramid-classic', 18);
  await expect(table.button('Redeal')).toHaveCount(0);
});

test('no face-down card is in the page', async ({ table, page }) => {
  for (const id of ['pyramid', 'elevens', '10-20-30-four']) {
    await table.open(id, 17);
    const html = await page.content();
    const { unseen } = gameOf(id).view(positionsOf(id, 17)[0]);
    expect(unseen.length).toBeGreaterThan(20);
    expect(
      unseen.filter((card) => html.includes(`"${cardCode(card)}"`) || html.includes(cardName(card))),
    ).toEqual([]);
  }
});

test('a face-down stock deals when tapped, and a card pairs with its cover', async ({ table, page }) => {
  const rules = { ...PYRAMID, stockInPlay: false, pairsWithCover: true };
  const game = createGame(rules);
  // Plays each deal until a card and its cover make a pair.
  for (let deal = 1; ; deal++) {
    const start = game.start(numberedDeck('', deal));
    const [first] = game.moves(start);
    const after = game.apply(start, first);
    const plain = createGame({ ...rules, pairsWithCover: false });
    const overlap = game.moves(after).find((move) => plain.judge(after, move).kind === 'refused');
    if (!overlap) continue;
    await table.openHouse(rules, deal);
    await table.play([first, overlap]);
    await expect(page.locator('[data-card]')).toHaveCount(26 - first.length);
    break;
  }
  await page.locator('.stock-base').click();
  await expect(page.getByRole('group', { name: 'Waste, 1 card' })).toBeAttached();
  await expect(page.getByRole('group', { name: 'Stock, 23 cards' }).locator('[data-card]')).toHaveCount(0);
});

test('under a fixed order no trio can be passed over, and no choice is promised', async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem('addend-settings', '{"help":"traditional"}'));
  const untilTrio = plainLine('10-20-30-acm', 155).findIndex((move) => move !== 'deal');
  await table.open('10-20-30-acm', 155);
  await table.inMenu((menu) =>
    expect(menu.getByRole('combobox', { name: 'Pace' }).getByRole('option').last()).toHaveText(
      'Play to the end',
    ),
  );

  await table.hurry(deals(untilTrio + 1));
  await expect(table.note).toContainText('it must be taken');
  await table.expectCards('10-20-30-acm', 155, deals(untilTrio));
});

test('a long list of moves is cut to those that differ, and the grid keeps its shape', async ({
  table,
  page,
}) => {
  const rows = () =>
    page.locator('[data-card]').evaluateAll((cards) => new Set(cards.map((card) => card.style.top)).size);
  await page.setViewportSize({ width: 320, height: 568 });
  await table.open('fifteens', 2);
  await table.askCoach('Rate every move');
  await expect(table.note).toContainText('12 of 61 moves');
  await expect(table.note.locator('.reply button')).toHaveCount(12);
  expect(await rows()).toBe(4);
});

test('the coach reviews a lost Pyramid, and a hint can be a redeal', async ({ table }) => {
  await table.open('pyramid', 2);
  const line = plainLine('pyramid', 2);
  const redeals = [...line.keys()].filter((at) => line[at] === 'redeal');
  expect(redeals).toHaveLength(2);
  let played = 0;
  for (const at of redeals) {
    await table.hurry(line.slice(played, at));
    await table.button('Hint').click();
    await expect(table.button('Redeal')).toHaveAttribute('data-mark', 'play');
    await table.play(['redeal']);
    played = at + 1;
  }
  await table.hurry(line.slice(played));
  await table.expectStatus('lost');
  await table.button('Review').click();
  await expect(table.note).toContainText(/Move \d+, .* lost the game/);
});
