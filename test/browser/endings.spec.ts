import { expect } from '@playwright/test';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { plainLine, SHORT_WINS, winningLine } from './lines.js';
import { test } from './table-page.js';

// These deals make short games.
const ENDINGS = [
  ...CATALOGUE.map(({ id }) => ({ id, deal: SHORT_WINS[id], status: 'won', line: winningLine }) as const),
  { id: 'twelves', deal: 4, status: 'lost', line: plainLine },
  { id: '10-20-30', deal: 123, status: 'lost', line: plainLine },
  { id: 'tens', deal: 1, status: 'lost', line: plainLine },
] as const;

for (const { id, deal, status, line } of ENDINGS) {
  test(`${id} is ${status} by clicking, and undo reopens it`, async ({ table }) => {
    const moves = line(id, deal);
    await table.open(id, deal);
    await table.playByMouse(moves);
    await table.expectStatus(status);
    await expect(table.note).toContainText(/\w/);
    await table.button('Undo').click();
    await table.expectStatus('playing');
    await table.expectCards(id, deal, moves.slice(0, -1));
  });
}

test('10-20-30 is endless at the move that brings a position back', async ({ table }) => {
  const moves = plainLine('10-20-30', 106);
  await table.open('10-20-30', 106);
  await table.hurry(moves.slice(0, -1));
  await table.expectStatus('playing');
  await table.play(moves.slice(-1));
  await table.expectStatus('endless');
  await expect(table.note).toContainText(/endless|for ?ever|circle/i);
});
