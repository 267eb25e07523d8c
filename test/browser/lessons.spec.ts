import { expect } from '@playwright/test';
import { parseMoves } from '../../src/games/move.js';
import {
  TEN_TWENTY_THIRTY_WALK_THROUGH,
  TWELVES_WALK_THROUGH,
} from '../../src/web/features/lessons/courses.js';
import { type TablePage, test } from './table-page.js';

async function start(table: TablePage, title: string): Promise<void> {
  await table.button('Coach').click();
  await table.dialog.getByRole('button', { name: title }).click();
  await expect(table.button('Leave the lesson')).toBeVisible();
}

for (const [id, lesson] of [
  ['10-20-30', TEN_TWENTY_THIRTY_WALK_THROUGH],
  ['twelves', TWELVES_WALK_THROUGH],
] as const) {
  test(`the walk-through of ${id} is played to its end on a small phone`, async ({ table, page }) => {
    await page.setViewportSize({ width: 320, height: 568 });
    await table.open(id, 17);
    await start(table, lesson.title);
    for (const stage of lesson.stages) {
      await expect(table.note).toContainText(stage.text);
      await table.play(parseMoves(stage.moves).slice(-1));
    }
    await expect(table.note).toContainText(lesson.closing);
    await table.button('Back to my game').click();
    await table.expectCards(id, 17);
  });
}

test('a practice position is failed, explained, and then passed', async ({ table }) => {
  await table.open('twelves', 17);
  await start(table, 'Sixes together');
  await table.tap('6D', '6S');
  await expect(table.note).toContainText('That loses');
  await expect(table.card('6C')).toHaveAttribute('data-mark', 'blocking');
  await table.button('Try again').click();
  await table.play(parseMoves('6H+6D TD+2C 6C+6S AS+JH'));
  await expect(table.note).toContainText('Solved');
  await expect(table.note).not.toContainText('tight spots');
  await table.button('Next lesson').click();
  await expect(table.note).toContainText('Two fours are free');
});

test('a stage pictures its check, corrects a pair, and goes on to hints at that stage', async ({
  table,
  page,
}) => {
  await table.open('twelves', 17);
  await start(table, 'The method, stage 2');
  await expect(table.note.getByRole('img')).toHaveAccessibleName(/over/);
  await table.tap('5S', '7S');
  await expect(table.note).toContainText('After 5♠ + 7♠, these are stuck.');
  await table.button('Try again').click();
  await table.tap('2D', 'TS');
  await expect(table.note).toContainText('Right');
  await table.button('Leave the lesson').click();

  await table.button('Coach').click();
  await page.getByRole('combobox', { name: 'Hints' }).selectOption({ label: 'Stage 1 of the method' });
  await table.closePanels();
  await table.button('Hint').click();
  await expect(table.note).toContainText('By stage 1 of the method');
});
