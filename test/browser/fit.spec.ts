import { expect } from '@playwright/test';
import { inspect } from './cut-off.js';
import { deals } from './lines.js';
import { TOURS, takeTour } from './screens.js';
import { test } from './table-page.js';

/** What browsers leave of phones, upright and on their sides, and of laptops. */
const TIGHTEST = ['320x568', '568x320', '375x553'];
const OTHERS = ['360x560', '667x331', '390x720', '1280x720', '390x664', '750x342', '1366x650'];
const IS_THOROUGH = Boolean(process.env.ADDEND_FIT_ALL);
/** Only a list, or a long reply over the outlook line, may need scrolling. */
const LONG_NOTES = ['ratings', 'outlook'];
const USUAL_TOURS = ['crowded', 'along', 'endings'];

/** To save time, the screens of a tour share out the other sizes. A panel scrolls, so the tightest will do. */
function sizesFor(screen: number, isPanel: boolean): string[] {
  if (IS_THOROUGH) return [...TIGHTEST, ...OTHERS];
  return isPanel
    ? TIGHTEST.slice(0, 2)
    : [...TIGHTEST, ...[0, 1].map((next) => OTHERS[(2 * screen + next) % OTHERS.length])];
}

for (const tour of IS_THOROUGH ? Object.keys(TOURS) : USUAL_TOURS) {
  test(`nothing is cut off, and no message or mode moves the cards: ${tour}`, async ({ table, page }) => {
    const cloths = new Map<string, string>();
    const faults: string[] = [];
    const prints = [true, false];
    let screens = 0;
    await takeTour(table, tour, async (screen) => {
      // Painting each size would take most of the time, and hit-testing needs none.
      await page.locator('html').evaluate(({ style }) => style.setProperty('opacity', '0'));
      const game = await page.locator('h1').textContent();
      for (const size of sizesFor(screens++, (await table.dialog.count()) > 0)) {
        const [width, height] = size.split('x').map(Number);
        await page.setViewportSize({ width, height });
        // Starting with the print that is showing saves a layout.
        for (const largePrint of prints.reverse()) {
          const where = `${size}${largePrint ? ' in large print' : ''}`;
          const { faults: found, longNote, cloth } = await page.evaluate(inspect, largePrint);
          if (longNote && !LONG_NOTES.includes(screen)) found.push(`The note scrolls: ${longNote}`);
          if (cloth !== (cloths.get(game + where) ?? cloth)) found.push('The cards have moved');
          cloths.set(game + where, cloth);
          faults.push(...found.map((fault) => `${screen}, ${where}. ${fault}`));
        }
      }
      await page.locator('html').evaluate(({ style }) => style.removeProperty('opacity'));
    });
    expect(faults).toEqual([]);
  });
}

test('the storage warning leaves room for "I see nothing"', async ({ table, page }) => {
  await page.setViewportSize({ width: 375, height: 553 });
  await page.addInitScript(`localStorage.setItem('addend-settings', '{"help":"traditional"}');
    IDBFactory.prototype.open = () => { throw new DOMException('Refused', 'SecurityError'); };`);
  await table.open('10-20-30', 2);
  await table.hurry(deals(31));
  await expect(page.getByRole('alert')).toContainText('not being saved');
  await expect(table.button('I see nothing')).toBeVisible();
  const { faults, longNote } = await page.evaluate(inspect, true);
  expect({ faults, longNote }).toEqual({ faults: [] });
});

test('a covered control is found, and More leads to the last of a list', async ({ table, page }) => {
  await page.setViewportSize({ width: 300, height: 540 });
  await table.open('twelves', 1);
  await table.askCoach('Rate every move');
  const more = page.locator('.tray .more');
  await expect(more).toHaveText('More');
  do {
    await more.click();
    // A scroll is reported at the next frame. A click before that might lead back to the top.
    await table.nextFrame();
  } while ((await more.getAttribute('data-leads')) !== 'up');
  await expect(page.locator('.reply .button').last()).toBeInViewport({ ratio: 0.9 });

  await page.locator('.toolbar').evaluate((toolbar: HTMLElement) => (toolbar.style.translate = '0 9px'));
  expect((await page.evaluate(inspect, false)).faults).toContain('Hint: is cut off or covered');
});
