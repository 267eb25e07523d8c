import { expect } from '@playwright/test';
import { parseMoves } from '../../src/games/move.js';
import { plainLine } from './lines.js';
import { test } from './table-page.js';

for (const id of ['10-20-30', 'twelves']) {
  test(`undo, redo and restart move through a game of ${id}`, async ({ table }) => {
    const moves = plainLine(id, 2).slice(0, 6);
    await table.open(id, 2);
    await table.play(moves);
    for (const kept of [5, 4, 3]) {
      await table.button('Undo').click();
      await table.expectCards(id, 2, moves.slice(0, kept));
    }
    for (const kept of [4, 5, 6]) {
      await table.button('Redo').click();
      await table.expectCards(id, 2, moves.slice(0, kept));
    }
    await expect(table.button('Redo')).toBeDisabled();
    await table.button('Restart').click();
    await table.expectCards(id, 2);
  });
}

test('a different move after undo leaves nothing to redo', async ({ table }) => {
  await table.open('twelves', 17);
  await table.tap('3S', '9C');
  await table.button('Undo').click();
  await table.tap('2S', 'TS');
  await table.expectCards('twelves', 17, parseMoves('2S+TS'));
  await expect(table.button('Redo')).toBeDisabled();
});
