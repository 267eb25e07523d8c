import { expect } from '@playwright/test';
import { deals } from './lines.js';
import { test } from './table-page.js';

test.use({ doubleTaps: true });

test("VoiceOver's pointer and click deal one card", async ({ table }) => {
  await table.open('10-20-30', 2);
  const target = table.button('Deal');
  for (let press = 0; press < 2; press++) {
    for (const type of ['pointerdown', 'pointerup'])
      await target.dispatchEvent(type, { width: 0, height: 0 });
    await target.dispatchEvent('click', { detail: 0 });
  }
  await table.expectCards('10-20-30', 2, deals(2));
});

test('controls are described by words in the page', async ({ table }) => {
  await table.open('twelves', 1);
  await expect(table.button('Today')).toHaveAccessibleDescription('Something new is waiting.');
  await table.button('Games').click();
  await expect(table.button('Thirteens')).toHaveAccessibleDescription(/^Ten places\./);
});

test('forced dark mode leaves the cards of the light theme as they are', async ({ table, page, context }) => {
  await page.addInitScript(() => localStorage.setItem('addend-settings', '{"theme":"light"}'));
  await page.emulateMedia({ colorScheme: 'dark', reducedMotion: 'reduce' });
  await table.open('twelves', 1);
  await table.settle();
  await page.evaluate('document.fonts.ready');
  // Its corners show the felt, whose gradient is dithered afresh at each painting.
  const picture = () => page.locator('[data-card] .pips').last().screenshot();
  const before = await picture();
  await (await context.newCDPSession(page)).send('Emulation.setAutoDarkModeOverride', { enabled: true });
  expect((await picture()).equals(before)).toBe(true);
});
