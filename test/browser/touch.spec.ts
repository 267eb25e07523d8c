import { expect, type Locator } from '@playwright/test';
import { cardCode } from '../../src/cards/card.js';
import { parseMoves } from '../../src/games/move.js';
import { deals, plainLine } from './lines.js';
import { test } from './table-page.js';

test.use({ viewport: { width: 390, height: 700 }, hasTouch: true, isMobile: true, doubleTaps: true });

const TRADITIONAL = `localStorage.setItem('addend-settings', '{"help":"traditional"}')`;

let clock = 0;

/** Real touches, so that the browser's own ideas of a scroll and a double tap come into it. */
async function touch(target: Locator, { times = 1, drift = [0, 0], between = async () => {} }) {
  const browser = await target.page().context().newCDPSession(target.page());
  const box = await target.boundingBox();
  if (!box) throw new Error('There is nothing to touch.');
  const [x, y] = [box.x + box.width / 2, box.y + box.height / 2];
  // The events carry their own times, so that a slow machine makes the same gesture.
  clock = Math.max(clock + 1, Date.now() / 1000);
  const send = (
    type: 'touchStart' | 'touchMove' | 'touchEnd',
    ...touchPoints: { x: number; y: number }[]
  ) => {
    clock += 0.05;
    return browser.send('Input.dispatchTouchEvent', { type, touchPoints, timestamp: clock });
  };
  for (let tap = 0; tap < times; tap++) {
    if (tap > 0) await between();
    // Sent together, since the browser tells a long press by its own clock.
    await Promise.all([
      send('touchStart', { x, y }),
      send('touchMove', { x: x + drift[0], y: y + drift[1] }),
      send('touchEnd'),
    ]);
  }
  // Input arrives in order, so once the page has had this it has had any click that the touches made.
  await target.page().mouse.move(0, 0);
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
  await page.addInitScript(TRADITIONAL);
  await table.open('10-20-30', 2);
  await touch(table.button('Deal'), { times: 12 });
  await table.expectCards('10-20-30', 2, deals(12));
  expect(await page.evaluate(() => [visualViewport?.scale, String(getSelection())])).toEqual([1, '']);
});

for (const pace of ['manual', 'until-trio']) {
  test(`fast taps never run past a trio in Guided play: ${pace}`, async ({ table, page }) => {
    await page.addInitScript(`localStorage.setItem('addend-settings', '{"pace":"${pace}"}')`);
    await table.open('10-20-30', 2);
    await touch(table.button('Deal'), { times: 16 });
    await expect(table.note).toContainText('Pile 5 has a trio');
    // While a run goes on, this button says Pause.
    await expect(table.button('Deal')).toBeVisible();
    await table.expectCards('10-20-30', 2, deals(4));
  });
}

test('a card is dragged onto its mate by finger or mouse, and anywhere else at no cost', async ({
  table,
  page,
}) => {
  const towards = async (from: string, to: string) => {
    const [start, end] = await Promise.all([table.centreOf(from), table.centreOf(to)]);
    return { drift: [end[0] - start[0], end[1] - start[1]] };
  };
  await table.open('twelves', 1);
  await touch(table.card('4D'), await towards('4D', '4C'));
  await expect(table.note).toContainText('not 12');
  await touch(table.card('4D'), await towards('4D', '8D'));
  await table.expectCards('twelves', 1, parseMoves('4D+8D'));
  await expect(page.locator('[data-mate]')).toHaveCount(0);
  await table.card('4C').hover();
  await expect(page.locator('[data-mate]')).toHaveCount(3);
  await expect(page.locator('[data-mate]').first()).toHaveAccessibleDescription('Lit as a mate');
  await table.card('4C').dragTo(table.card('8C'));
  await table.expectCards('twelves', 1, parseMoves('4D+8D,4C+8C'));
  await expect(table.selected).toHaveCount(0);
});

test('a drop goes by where the card lies, though the finger is beside its mate', async ({ table, page }) => {
  await table.open('twelves', 1);
  const [from, onto] = await Promise.all(['4D', '8D'].map((code) => table.card(code).boundingBox()));
  if (!from || !onto) throw new Error('The cards are not on the table.');
  await page.mouse.move(from.x + 3, from.y + from.height / 2);
  await page.mouse.down();
  await page.mouse.move(onto.x + 3 - onto.width / 4, onto.y + onto.height / 2, { steps: 3 });
  await page.mouse.up();
  await table.expectCards('twelves', 1, parseMoves('4D+8D'));
});

test.describe('a button that was not there when a tap began', () => {
  test.use({ viewport: { width: 375, height: 553 } });

  test('is not pressed by its late click or a second tap, but is by a key or a later tap', async ({
    table,
    page,
  }) => {
    await table.open('10-20-30', 2);
    // Wherever the page may put its own buttons, this one comes right under the finger.
    await page.evaluate(() => {
      const button = document.createElement('button');
      button.style.cssText = 'position: fixed; inset: 0; z-index: 99; width: 100%; height: 100%';
      button.textContent = 'Pressed 0';
      let presses = 0;
      button.onclick = () => (button.textContent = `Pressed ${++presses}`);
      addEventListener('pointerup', () => document.body.append(button), { once: true });
    });
    await touch(table.button('Deal'), { times: 3 });
    await table.button('Pressed 0').press('Enter');
    await touch(table.button('Pressed 1'), { times: 2 });
    await touch(table.button('Pressed 2'), {});
    await expect(table.button('Pressed 3')).toBeVisible();
  });

  test('may be a card, which a double tap on Close does not select', async ({ table, page }) => {
    await table.open('twelves', 1);
    await table.button('Menu').press('Enter');
    const [x, y] = await table.centreOf('4D');
    // Wherever a panel may put what closes it, this one is over a free card.
    await table.button('Close').evaluate((close: HTMLElement, place) => {
      close.style.cssText = `position: fixed; z-index: 9; translate: -50% -50%; ${place}`;
    }, `left: ${x}px; top: ${y}px`);
    await touch(table.button('Close'), { times: 2 });
    await expect(page.getByRole('dialog')).toHaveCount(0);
    await touch(table.card('4C'), {});
    await expect(table.selected).toHaveAttribute('data-card', '4C');
  });

  test('may be a card that a double tap on a game in Games has dealt', async ({ table }) => {
    await table.open('pyramid', 17);
    // Games goes back to a deal once it has been begun.
    await table.hurry(deals(1));
    await table.settle();
    const free = String(await table.page.locator('.spot[role="button"]').first().getAttribute('data-card'));
    const [x, y] = await table.centreOf(free);
    await table.open('twelves', 1);
    await table.button('Games').press('Enter');
    await table.button('Pyramid').evaluate((game: HTMLElement, place) => {
      game.style.cssText = `position: fixed; z-index: 9; width: 90px; translate: -50% -50%; ${place}`;
    }, `left: ${x}px; top: ${y}px`);
    // The second tap comes once the cards have, and carries a time just after the first.
    await touch(table.button('Pyramid'), {
      times: 2,
      between: () => table.expectCards('pyramid', 17, deals(1)),
    });
    await table.settle();
    await table.expectCards('pyramid', 17, deals(1));
    await expect(table.selected).toHaveCount(0);
    await touch(table.card(free), {});
    await expect(table.selected).toHaveAttribute('data-card', free);
  });

  test('is not pressed as a game ends, or as its review does', async ({ table, page }) => {
    await page.addInitScript(
      `localStorage.setItem('addend-settings', '{"help":"traditional","largePrint":true}')`,
    );
    await table.open('10-20-30', 27);
    await table.hurry(deals(30));
    // The result has to be ready to come up between the taps.
    await table.settle();
    await touch(table.button('Deal'), { times: 3 });
    await table.settle();
    await table.expectCards('10-20-30', 27, deals(31));

    const line = plainLine('elevens', 9);
    const last = (line.at(-1) as number[]).map(cardCode);
    await table.open('elevens', 9);
    await table.hurry(line.slice(0, -1));
    for (const code of last) await touch(table.card(code), {});
    await table.expectStatus('lost');
    for (const exit of ['End review', 'Play on from here']) {
      await table.button('Review').press('Enter');
      await touch(table.button(exit), { times: 2 });
      await expect(table.button(exit)).toHaveCount(0);
      await table.settle();
      await table.expectCards('elevens', 9, line);
    }
  });

  test('is not pressed as a panel opens or closes, or as a trio is taken', async ({ table, page }) => {
    await table.open('10-20-30', 17);
    await touch(table.button('Menu'), {});
    await touch(table.button('Close'), { times: 2 });
    await touch(table.button('Menu'), { times: 2 });
    await table.button('Your own cards').press('Enter');
    await page.getByRole('button', { name: 'Play along' }).press('Enter');
    await expect(table.button('Erase')).toBeVisible();
    await page.keyboard.type('5A342675A34267656789J');
    await table.button('Begin').press('Enter');
    await touch(table.button('9'), {});
    await touch(table.button('Take 5, 6, 9 Bottom three'), { times: 2 });
    await expect(table.note).toContainText('Deal a card to pile 2');
    await touch(table.button('King'), { times: 2 });
    await expect(table.note).toContainText('Deal a card to pile 4');
  });
});
