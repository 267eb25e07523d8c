import { expect } from '@playwright/test';
import { deals, plainLine } from './lines.js';
import { faceUpAtEachStep, test } from './table-page.js';

const GAME = '10-20-30';
const LONG_ENOUGH_MS = 60_000;
/** Deal 4 is lost in 99 moves, with never a choice. */
const NO_CHOICES = 4;

// The tests move the clock on, so none waits for a run in real time.
test.beforeEach(async ({ page }) => {
  await page.clock.install({ time: 0 });
  await page.clock.pauseAt(LONG_ENOUGH_MS);
});

test('a new player is dealt nothing unasked', async ({ table, page }) => {
  await table.open(GAME, 2);
  await expect(table.pace).toHaveValue('manual');
  await table.play(deals(1));
  await page.clock.runFor(LONG_ENOUGH_MS);
  await table.expectCards(GAME, 2, deals(1));
});

for (const { pace, moves } of [
  { pace: 'until-trio', moves: 4 },
  { pace: 'until-choice', moves: 11 },
]) {
  test(`${pace} stops for the player, and undo takes back the whole run`, async ({ table, page }) => {
    await table.open(GAME, 2);
    await table.pace.selectOption(pace);
    await table.button('Deal').click();
    await page.clock.runFor(LONG_ENOUGH_MS);
    await table.expectCards(GAME, 2, plainLine(GAME, 2).slice(0, moves));
    await expect(table.button('Pause')).toHaveCount(0);
    await table.button('Undo').click();
    await page.clock.runFor(LONG_ENOUGH_MS);
    await table.expectCards(GAME, 2);
  });
}

test('one tap pauses a run, and Deal takes it on to the end', async ({ table, page }) => {
  await table.open(GAME, NO_CHOICES);
  await table.pace.selectOption('until-choice');
  await table.button('Deal').click();
  await page.clock.runFor(1000);
  await table.button('Pause').click();
  const paused = await table.cards();
  await page.clock.runFor(LONG_ENOUGH_MS);
  expect(await table.cards()).toEqual(paused);
  await table.button('Deal').click();
  await page.clock.runFor(3 * LONG_ENOUGH_MS);
  await table.expectStatus('lost');
});

test('a higher speed gets further in the same time', async ({ table, page }) => {
  const steps = faceUpAtEachStep(GAME, NO_CHOICES, plainLine(GAME, NO_CHOICES)).map(String);
  async function movesInTwoSeconds(sliderKey: string): Promise<number> {
    await table.inMenu((menu) => menu.getByRole('slider', { name: 'Speed' }).press(sliderKey));
    await table.button('Deal').click();
    await page.clock.runFor(2000);
    await table.button('Pause').click();
    return steps.indexOf(String(await table.cards()));
  }
  await table.open(GAME, NO_CHOICES);
  await table.pace.selectOption('until-choice');
  const slow = await movesInTwoSeconds('Home');
  await table.button('Restart').click();
  expect(slow).toBeGreaterThan(0);
  expect(await movesInTwoSeconds('End')).toBeGreaterThan(slow);
});
