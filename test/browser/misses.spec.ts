import { expect } from '@playwright/test';
import { deals, plainLine } from './lines.js';
import { test } from './table-page.js';

// Four cards into deal 2, the next pile is exactly a trio: J♠ A♥ 9♣.
const UP_TO_THE_TRIO = deals(4);

test.beforeEach(({ table }) => table.open('10-20-30', 2));

test('Guided, the default, refuses a miss and says where to look', async ({ table }) => {
  await table.play([...UP_TO_THE_TRIO, 'deal']);
  await expect(table.note).toContainText(/pile 5/i);
  await table.expectCards('10-20-30', 2, UP_TO_THE_TRIO);
});

test('Traditional keeps a miss quiet until the game is over, then shows it', async ({ table }) => {
  const miss = deals(5);
  await table.chooseHelp('Traditional');
  await table.play(miss);
  await table.expectCards('10-20-30', 2, miss);
  await table.expectStatus('playing');
  await expect(table.note).not.toContainText(/miss/i);

  await table.hurry(plainLine('10-20-30', 2, miss).slice(miss.length));
  await table.expectStatus('lost');
  await expect(table.note).toContainText('missed');
  await table.button('Show me').click();
  await table.expectCards('10-20-30', 2, UP_TO_THE_TRIO);
});

test('Traditional deals one card at a time, whatever the pace was', async ({ table }) => {
  await table.pace.selectOption('until-choice');
  await table.chooseHelp('Traditional');
  await table.play(deals(1));
  await expect(table.button('Pause')).toHaveCount(0);
  await table.expectCards('10-20-30', 2, deals(1));
});
