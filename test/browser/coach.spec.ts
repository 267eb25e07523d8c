import { expect } from '@playwright/test';
import { cardCode } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { dailyDeal, findDeal } from '../../src/coach/difficulty.js';
import { review } from '../../src/coach/review.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { carefulMoves } from '../../src/games/judging.js';
import { cardsOf } from '../../src/games/move.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { createPlayer } from '../../src/odds/players.js';
import { runToEnd } from '../../src/util/task.js';
import { gameOf, plainLine, positionsOf } from './lines.js';
import { type TablePage, test } from './table-page.js';

const twelves = createExpert(findEntry('twelves').rules);
const WINNABLE = 1;
const deck = numberedDeck('', WINNABLE);
const lostGame = runToEnd(createPlayer(twelves, 'random').play(deck, DEFAULT_BUDGET)).moves;
const turning = runToEnd(review(twelves, { deck }, lostGame)).turning;
if (!turning) throw new Error('These tests need a winnable deal that random play loses.');

const marked = (table: TablePage, mark: string) =>
  table.page
    .locator(`[data-card][data-mark="${mark}"]`)
    .evaluateAll((cards) => cards.map((card) => card.getAttribute('data-card') ?? '').sort());

async function loseTwelves(table: TablePage) {
  await table.open('twelves', WINNABLE);
  await table.hurry(lostGame);
  await table.expectStatus('lost');
}

test('a review marks the losing move, shows a better one when asked, and plays the win', async ({
  table,
  page,
}) => {
  await loseTwelves(table);

  await table.button('Review').click();
  await expect(table.note).toContainText(`Move ${turning.losingMove},`);
  await table.inMenu((menu) => menu.getByRole('slider', { name: 'Speed' }).fill('5'));
  expect(await marked(table, 'play')).toEqual([]);
  await table.button('See the answer').click();
  expect(await marked(table, 'play')).toEqual(cardsOf(turning.line[0]).map(cardCode).sort());
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await table.expectCards('twelves', WINNABLE);
  await table.button(`See move ${turning.losingMove}`).click();
  await table.button('Watch the win').click();
  await expect(page.locator('[data-card]')).toHaveCount(0);
  await table.button('End review').click();
  await table.expectCards('twelves', WINNABLE, lostGame);

  await table.button('Review').click();
  await table.button('Play on from here').click();
  await table.hurry(turning.line);
  await table.expectStatus('won');
});

test('every open move is rated', async ({ table }) => {
  const before = lostGame.slice(0, turning.losingMove - 1);
  await table.open('twelves', WINNABLE);
  await table.hurry(before);
  await table.askCoach('Rate every move');
  const position = before.reduce((at, move) => twelves.game.apply(at, move), twelves.game.start(deck));
  await expect(table.note.locator('.reply button')).toHaveCount(twelves.game.moves(position).length);
  await expect(table.note).toContainText('safe');
  await table.note.getByRole('button', { name: 'fatal' }).first().click();
  expect(await marked(table, 'wrong')).toHaveLength(2);
});

test('a fair hint gives chances, and peeking is a separate step', async ({ table, page }) => {
  await table.open('10-20-30', 3);
  const line = plainLine('10-20-30', 3);
  const game = gameOf('10-20-30');
  const choiceAt = positionsOf('10-20-30', 3, line).findIndex((each) => carefulMoves(game, each).length > 1);
  await table.hurry(line.slice(0, choiceAt));
  await expect(table.note).toContainText('You choose');
  await table.button('Hint').click();
  await expect(table.note).toContainText('Look at pile 3');
  await table.button('Hint').click();
  await expect(table.note).toContainText(/Chance of a win: .*about \d+%/);
  await table.button('Peek').click();
  await expect(table.note).toContainText('Peeking');
  await expect(page.locator('[data-mark="play"]')).toHaveCount(3);
});

test('the outlook can stay on, and follows the game', async ({ table, page }) => {
  const outlook = page.locator('.outlook');
  await table.open('twelves', WINNABLE);
  await table.button('Coach').click();
  await page.getByRole('checkbox', { name: 'Always show' }).check();
  await table.button('Close').click();
  await expect(outlook).toHaveText('✓ Winnable');
  await table.hurry(lostGame.slice(0, turning.losingMove));
  await expect(outlook).toContainText('No longer winnable');
  await table.button('Take me back').click();
  await expect(outlook).toHaveText('✓ Winnable');
});

test('an answer that comes after the table has changed is dropped', async ({ table, page }) => {
  await table.open('twelves', WINNABLE);
  let release = () => {};
  const held = new Promise<void>((resolve) => {
    release = resolve;
  });
  await page.route(/worker/, async (route) => {
    await held;
    await route.continue();
  });
  await table.button('Hint').click();
  await expect(table.note).toContainText('Thinking');
  await table.play(lostGame.slice(0, 1));
  release();
  await table.askCoach('Can I still win?');
  await expect(table.note).toContainText('be won');
  await expect(page.locator('[data-mark]')).toHaveCount(0);
});

test('deals are chosen by difficulty, and the daily deal goes by the date', async ({ table, page }) => {
  await table.setDate(new Date(2027, 0, 1, 23, 30));

  await table.open('twelves', 9);
  await table.button('Today').click();
  await page.locator('[data-daily="twelves"]').click();
  await expect(table.note).toContainText('1 January');
  await expect(page).toHaveURL(new RegExp(`#/twelves/${runToEnd(dailyDeal(twelves, 9862))}$`));

  await table.button('Games').click();
  await table.button('Deals: Easy').click();
  await table.button('Hard').click();
  await expect(page.locator('.deal-name')).toContainText('Hard');
  const number = Number(page.url().split('/').at(-1));
  expect(runToEnd(findDeal(twelves, 'hard', number))).toBe(number);
});
