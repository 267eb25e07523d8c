import { expect } from '@playwright/test';
import { hasTightSpots } from '../../src/coach/tight-spots.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import type { Status } from '../../src/games/game.js';
import type { Move } from '../../src/games/move.js';
import { gameOf, ONE_OF_EACH_MECHANIC, plainLine, SHORT_WINS, winningLine } from './lines.js';
import { type TablePage, test } from './table-page.js';

interface Ending {
  readonly id: string;
  readonly deal: number;
  readonly moves: readonly Move[];
  readonly status: Status;
  readonly title: string;
  readonly words: string | RegExp;
}

function winOf(id: string): Ending {
  const deal = SHORT_WINS[id];
  const moves = winningLine(id, deal);
  const figure = gameOf(id).passingIsPlay ? 'The last card always counts ten.' : `${moves.length} moves`;
  return {
    id,
    deal,
    moves,
    status: 'won',
    title: 'Your first win at',
    words: hasTightSpots(gameOf(id)) ? /(\d+) of \1 tight spots/ : figure,
  };
}

// These deals make short games.
const LOSSES = [
  {
    id: 'twelves',
    deal: 4,
    title: 'Game lost',
    words: /No pair is free\. A different .* could have won\.3 of 4 tight spots18 of 52 cards cleared/,
  },
  {
    id: '10-20-30',
    deal: 123,
    title: 'An impossible deal',
    words: 'The hand has run out. Nobody could have won this deal.0 of 7 piles cleared',
  },
  {
    id: 'tens',
    deal: 1,
    title: 'An impossible deal',
    words: 'go together. Nobody could have won this deal.2 of 52 cards cleared',
  },
];

async function expectEndingThenUndo(table: TablePage, { id, deal, moves, status, title, words }: Ending) {
  await table.expectStatus(status);
  await expect(table.page.locator(`[data-result="${status}"]`)).toContainText(title);
  await expect(table.note).toContainText(words);
  await table.button('Undo').click();
  await table.expectStatus('playing');
  await table.expectCards(id, deal, moves.slice(0, -1));
  await expect(table.note).not.toContainText(title);
}

/** Plays the last move as a player does, and the others from inside the page. */
async function hurryTo(table: TablePage, ending: Ending) {
  await table.open(ending.id, ending.deal);
  await table.hurry(ending.moves.slice(0, -1));
  await table.expectStatus('playing');
  await table.play(ending.moves.slice(-1));
  await expectEndingThenUndo(table, ending);
}

for (const id of ONE_OF_EACH_MECHANIC) {
  test(`${id} is won by mouse, and undo reopens it`, async ({ table }) => {
    const win = winOf(id);
    await table.open(id, win.deal);
    await table.playByMouse(win.moves);
    await expectEndingThenUndo(table, win);
  });
}

test('every other game is won, and undo reopens it @deep', async ({ table }) => {
  for (const { id } of CATALOGUE.filter(({ id }) => !ONE_OF_EACH_MECHANIC.includes(id))) {
    await test.step(id, () => hurryTo(table, winOf(id)));
  }
});

test('a loss gives its cause and its score, and undo reopens it', async ({ table }) => {
  for (const loss of LOSSES) {
    const moves = plainLine(loss.id, loss.deal);
    await test.step(loss.id, () => hurryTo(table, { ...loss, moves, status: 'lost' }));
  }
});

test('10-20-30 is endless at the move that brings a position back', ({ table }) =>
  hurryTo(table, {
    id: '10-20-30',
    deal: 708,
    moves: plainLine('10-20-30', 708),
    status: 'endless',
    title: 'An endless game',
    words: 'The cards would go round like this for ever.',
  }));

test('on its side, a phone has the card beside the table, and Why? shows what blocks the deal', async ({
  table,
  page,
}) => {
  await page.setViewportSize({ width: 667, height: 331 });
  await table.open('twelves', 9);
  await table.button('Menu').click();
  await table.button('Give up this game').click();
  await expect(table.note).toContainText(/You gave up.*Nobody could have won this deal/);
  const rightOfCards = await page
    .locator('[data-card]')
    .evaluateAll((cards) => Math.max(...cards.map((card) => card.getBoundingClientRect().right)));
  expect((await table.note.boundingBox()).x).toBeGreaterThanOrEqual(rightOfCards);
  await table.button('Why?').click();
  await expect(page.locator('[data-mark="blocking"]').first()).toBeVisible();
});
