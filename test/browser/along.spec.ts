import { expect } from '@playwright/test';
import { rankLabel, rankOf } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { gameOf, plainLine, positionsOf } from './lines.js';
import { openOwn, place, ranksOf, ranksShown, typeRanks } from './own.js';
import { stored } from './stored.js';
import { type TablePage, test } from './table-page.js';

const ID = '10-20-30';

async function begin(table: TablePage, ranks: string, id = ID): Promise<void> {
  await table.open(id, 17);
  await openOwn(table, 'Play along');
  await expect(table.button('Erase')).toBeVisible();
  await table.page.keyboard.type(ranks);
  await table.button('Begin').click();
  // Keys that are typed before the game has loaded are lost.
  await expect(table.button('Leave')).toBeVisible();
}

test('a whole game is followed, over a reload, and reviewed', async ({ table, page }) => {
  const { deck } = parseDeal('2');
  const game = gameOf(ID);
  const line = plainLine(ID, 2);
  const positions = positionsOf(ID, 2, line);
  await begin(table, ranksOf(deck.slice(0, 21)));
  for (const [at, move] of line.entries()) {
    const { cardsDealt, piles } = positions[at];
    if (at === 10) {
      await page.reload();
      await expect.poll(() => ranksShown(table)).toEqual(piles.map(ranksOf));
    }
    if (move !== 'deal') {
      expect(await ranksShown(table)).toEqual(piles.map(ranksOf));
      const ranks = game.dueTrios(positions[at])[0].map((card) => rankLabel(rankOf(card)));
      await page
        .getByRole('button', { name: `Take ${ranks.join(', ')}` })
        .first()
        .click();
    } else if (cardsDealt < 52) await typeRanks(table, [deck[cardsDealt]]);
    else if (cardsDealt === 52 || line[at - 1] !== 'deal') await table.button('On to the next trio').click();
  }
  await table.expectStatus('lost');
  await table.button('Review').click();
  const timeline = page.getByRole('slider', { name: 'Timeline' });
  await expect(timeline).toHaveAttribute('max', String(line.length));
  await timeline.fill(String(line.findIndex((move) => move !== 'deal')));
  await expect(table.note).toContainText(/Move \d+: \w+ \+ \w+ \+ \w+\./);
  expect(await page.getByRole('main').ariaSnapshot()).not.toMatch(/[♣♦♥♠]|clubs|diamonds|hearts|spades/);
  await expect(page.locator('.face :is(svg, img):visible')).toHaveCount(0);
  await table.settle();
  expect(await stored(page, 'results')).toMatchObject([{ outcome: 'lost', along: true }]);
  await table.button('End review').click();
  await table.button('Menu').click();
  await table.button('Statistics').click();
  await expect(table.dialog).toContainText('Won 0 of 1');
  await table.dialog.getByLabel('Count games with real cards').uncheck();
  await expect(table.dialog).toContainText('Nothing yet');
});

/** The first pile is 5, 5, 6, and no pile is a trio. */
const OPENING = '5A342675A34267656789J';

test('a choice of trios gets a fair hint, even when the coach may peek', async ({ table, page }) => {
  await page.addInitScript(() => localStorage.setItem('addend-settings', '{"peek":true}'));
  await begin(table, OPENING);
  await expect(table.button('King')).toBeEnabled();
  await table.button('9').click();
  await expect(table.note).toContainText('Pile 1 has 2 trios');
  await table.button('Hint').click();
  await expect(table.note).toContainText('It depends on the unseen cards');
  await expect(table.button('Peek')).toHaveCount(0);
  await table.button('Take 6, 9, 5 Bottom two, top one').click();
  await expect(table.note).toContainText('under the hand: 6, then 9, then 5. Deal a card to pile 2');
  await expect(table.button('6')).toBeDisabled();
  await table.button('Menu').click();
  await table.button('Share this game').click();
  await expect(table.dialog).toContainText('Copy the link');
});

test('a correction keeps the moves that it can, and tells of those that it cannot', async ({
  table,
  page,
}) => {
  const correct = async (name: string, rank: string) => {
    await table.button('Correct').click();
    await place(table, name).click();
    await table.dialog.getByRole('button', { name: rank, exact: true }).click();
    await table.button('Close').click();
    await table.button('Finish it').click();
    await table.button('Go on with these cards').click();
  };
  await begin(table, OPENING);
  await table.button('9').click();
  await table.button('Take 5, 6, 9 Bottom three').click();
  await page.keyboard.type('K');
  await correct('Pile 2, card 4', 'Queen');
  await expect.poll(async () => (await ranksShown(table)).slice(0, 2)).toEqual(['5', 'AA5Q']);
  await correct('Hand, card 31', '8');
  await expect(table.note).toContainText('2 moves taken back');
  await table.button('Cancel the correction').click();
  await table.button('Leave').click();
  await table.expectCards(ID, 17);
  await page.reload();
  await openOwn(table, 'Go on playing along');
  await table.button('Undo').click();
  await expect(table.note).toContainText('Next is Q, on pile 2.');
  await table.button('It is another card').click();
  await table.button('Jack').click();
  await expect.poll(async () => (await ranksShown(table))[1]).toBe('AA5J');
});

test('a game that is won with cards unseen is reviewed, as far as it was seen', async ({ table, page }) => {
  await begin(table, 'TTTTJJJJQQQQ', '10-20-30-four');
  await page.keyboard.type('xxxx');
  await table.expectStatus('won');
  await table.button('Review').click();
  await expect(table.note).toHaveText('You won, in 4 moves.');
  await table.button('End review').click();
  await expect(table.note).toContainText('You won!');
  await expect(table.button('Correct')).toBeVisible();
});

test('the middle of Pyramid is tapped in, answered and played on', async ({ table, page }) => {
  await table.open('pyramid', 17);
  await openOwn(table, 'Tap in a position');
  await table.button('5').click();
  await table.button('Removed').click();
  await page.keyboard.type('9n4n');
  await table.button('Done').click();
  await expect(table.dialog.getByRole('alert')).toContainText('uneven');
  await place(table, 'Gone, card 1').click();
  await page.keyboard.type('AAAAQQQQ2222JJJJ3333TTTT66667777KKKK555888444999n');
  await table.button('Rest unseen').click();
  await expect(place(table, 'Stock, card 1')).toHaveAccessibleName(/unseen/);
  await table.button('Can it still be won?').click();
  await expect(table.note).toContainText('can still be won');
  await table.tap('9C', '4C');
  await table.button('8').click();
  await page.reload();
  await table.tap('5C', '8C');
  await table.expectStatus('won');
});

test('a gap in Elevens shows a question mark until it is named', async ({ table, page }) => {
  await begin(table, '56KK22339', 'elevens');
  await table.tap('5C', '6C');
  await expect(page.getByRole('img', { name: 'Unseen card' })).toHaveCount(2);
  await expect(table.note).toContainText('Which card is turned up in place 1?');
  await page.keyboard.type('JA');
  await expect.poll(async () => (await ranksShown(table)).join('')).toBe('JAKK22339');
});
