import { expect, type Locator } from '@playwright/test';
import { deals } from './lines.js';
import { test } from './table-page.js';

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true });

/** Real touches, so that the browser's own ideas of a scroll and a double tap come into it. */
async function touch(target: Locator, { times = 1, drift = [0, 0] }) {
  const browser = await target.page().context().newCDPSession(target.page());
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to touch.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  for (let tap = 0; tap < times; tap++) {
    await browser.send('Input.dispatchTouchEvent', { type: 'touchStart', touchPoints: [{ x, y }] });
    const touchPoints = [{ x: x + drift[0], y: y + drift[1] }];
    await browser.send('Input.dispatchTouchEvent', { type: 'touchMove', touchPoints });
    await browser.send('Input.dispatchTouchEvent', { type: 'touchEnd', touchPoints: [] });
  }
}

test('a finger that drifts 10 px still taps', async ({ table }) => {
  await table.open('10-20-30', 2);
  await touch(table.button('Deal'), { times: 5, drift: [0, -10] });
  await touch(table.button('Undo'), { drift: [10, 0] });
  await table.expectCards('10-20-30', 2, deals(3));
  await touch(table.button('Deal'), { drift: [-10, 0] });
  await touch(table.card('9C'), { drift: [0, 10] });
  await touch(table.card('JS'), { drift: [10, 0] });
  await expect(table.selected).toHaveCount(2);
});

test('fast taps on Deal each count once, with no zoom or selection', async ({ table, page }) => {
  await table.open('10-20-30', 2);
  await table.chooseHelp('Traditional');
  await touch(table.button('Deal'), { times: 12 });
  await table.expectCards('10-20-30', 2, deals(12));
  expect(await page.evaluate(() => [visualViewport?.scale, String(getSelection())])).toEqual([1, '']);
});

for (const pace of ['manual', 'until-trio']) {
  test(`fast taps never run past a trio in Guided play: ${pace}`, async ({ table }) => {
    await table.open('10-20-30', 2);
    await table.pace.selectOption(pace);
    await touch(table.button('Deal'), { times: 16 });
    await expect(table.note).toContainText('there is a trio to take in pile 5');
    await table.expectCards('10-20-30', 2, deals(4));
  });
}
