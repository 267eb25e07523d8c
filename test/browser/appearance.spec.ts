import { expect, type Locator } from '@playwright/test';
import { deals, plainLine, winningLine } from './lines.js';
import { takeTour } from './screens.js';
import { type TablePage, test } from './table-page.js';

const flip = (table: TablePage, name: string) => table.inMenu((menu) => menu.getByLabel(name).click());

const styles = (elements: Locator, property: string) =>
  elements.evaluateAll(
    (all, name) => [...new Set(all.map((each) => getComputedStyle(each).getPropertyValue(name)))],
    property,
  );

test('each theme and felt has its own table, and outlasts a reload', async ({ table, page }) => {
  await table.open('twelves', 17);
  const seen: string[] = [];
  for (const name of ['Light', 'Wine', 'Dark', 'High contrast']) {
    await table.inMenu((menu) => menu.getByRole('radio', { name }).click());
    seen.push(...(await styles(page.locator('html'), 'background-color')));
  }
  expect(new Set(seen).size).toBe(4);
  await page.reload();
  await expect(page.locator('html')).toHaveCSS('background-color', seen[3]);
});

test('a card back is chosen in Settings', async ({ table, page }) => {
  await table.open('10-20-30', 17);
  const usual = await styles(page.locator('.stock .back'), 'background-image');
  await flip(table, 'Tartan');
  expect(await styles(page.locator('.stock .back'), 'background-image')).not.toEqual(usual);
});

test('the four-colour deck gives each suit a colour', async ({ table, page }) => {
  await table.open('twelves', 17);
  expect(await styles(page.locator('.face'), 'color')).toHaveLength(2);
  await flip(table, 'Four-colour deck');
  expect(await styles(page.locator('.face'), 'color')).toHaveLength(4);
});

test('large print enlarges the words and the ranks', async ({ table, page }) => {
  const size = async (css: string) => Number.parseFloat((await styles(page.locator(css), 'font-size'))[0]);
  await table.open('10-20-30', 17);
  const [words, rank] = [await size('.note'), await size('.rank')];
  await flip(table, 'Large print');
  expect(await size('.note')).toBeGreaterThan(1.15 * words);
  expect(await size('.rank')).toBeGreaterThan(1.15 * rank);
});

test('no mark is told by colour alone', async ({ table }) => {
  await table.open('twelves', 17);
  const lines = await table.card('5H').evaluate((card: HTMLElement) =>
    ['', 'look', 'play', 'wrong', 'blocking'].map((mark) => {
      if (mark) card.dataset.mark = mark;
      return getComputedStyle(card.children[0]).outlineStyle;
    }),
  );
  expect(new Set(lines).size).toBe(lines.length);
});

test('there is no sound until it is asked for', async ({ table, page }) => {
  await page.addInitScript(() => {
    const { start } = OscillatorNode.prototype;
    OscillatorNode.prototype.start = function (when) {
      sessionStorage.setItem('tones', `${sessionStorage.getItem('tones') ?? ''}♪`);
      start.call(this, when);
    };
  });
  const tones = () => page.evaluate(() => sessionStorage.getItem('tones'));
  await table.open('10-20-30', 2);
  await table.waitForKeys();
  await table.play(deals(1));
  await expect(page.locator('.announcer')).toContainText('Dealt');
  expect(await tones()).toBeNull();
  await flip(table, 'Quiet sounds');
  await table.play(deals(1));
  expect(await tones()).toBe('♪');
});

test('the clock and the statistics can be hidden', async ({ table, page }) => {
  await table.open('twelves', 17);
  await expect(page.getByRole('timer')).toBeVisible();
  await flip(table, 'Show the clock');
  await expect(page.getByRole('timer')).toHaveCount(0);
  await table.button('Menu').click();
  await expect(table.button('Statistics')).toBeVisible();
  await table.button('Settings').click();
  await page.getByLabel('Show statistics').uncheck();
  await table.button('Close').click();
  await expect(table.button('Your games')).toBeVisible();
  await expect(table.button('Statistics')).toHaveCount(0);
});

test('a left-handed layout has the controls to the left of the cards', async ({ table, page }) => {
  const leftOf = async (part: Locator) => (await part.boundingBox())?.x ?? Number.NaN;
  await table.open('10-20-30', 2);
  expect(await leftOf(table.button('Deal'))).toBeGreaterThan(await leftOf(table.hand));
  await flip(table, 'Left-handed layout');
  expect(await leftOf(table.button('Deal'))).toBeLessThan(await leftOf(table.hand));
  expect(await leftOf(table.hand)).toBeLessThan(await leftOf(page.locator('.felt')));
});

// Zoom of 200% halves the room that the page is given.
const ZOOMED = { laptop: { width: 640, height: 360 }, phone: { width: 195, height: 422 } };

for (const [device, viewport] of Object.entries(ZOOMED)) {
  test(`at 200% zoom on a ${device}, both games are played by tapping`, async ({ table, page }) => {
    await page.setViewportSize(viewport);
    for (const [id, moves] of [
      ['10-20-30', plainLine('10-20-30', 1).slice(0, 10)],
      ['twelves', winningLine('twelves', 1).slice(0, 6)],
    ] as const) {
      await table.open(id, 1);
      await table.play(moves);
      await table.button('Undo').click();
      await table.expectCards(id, 1, moves.slice(0, -1));
    }
  });
}

for (const tour of ['panels', 'crowded', 'endings']) {
  const tag = tour === 'endings' ? [] : ['@deep'];
  test(`at 200% zoom on a phone, nothing is cut off at the side: ${tour}`, { tag }, async ({
    table,
    page,
  }) => {
    await page.setViewportSize(ZOOMED.phone);
    await takeTour(table, tour, async (screen) => {
      const cutOff = await page
        .locator(':is(button, select, input, p, h1, h2):visible:not(.unseen, .unseen *, .felt *)')
        .evaluateAll((all) =>
          all
            .filter((each) => {
              const { left, right } = each.getBoundingClientRect();
              return left < -1 || right > innerWidth + 1;
            })
            .map((each) => each.outerHTML.slice(0, 120)),
        );
      expect.soft(cutOff, screen).toEqual([]);
    });
  });
}
