import { expect, type Page } from '@playwright/test';
import type { Result } from '../../src/progress/result.js';
import { plainLine, winningLine } from './lines.js';
import { stored } from './stored.js';
import { TablePage, test } from './table-page.js';

const win = winningLine('twelves', 1);
const results = (page: Page) => stored<Result>(page, 'results');
const warning = (page: Page) => page.getByRole('alert').filter({ hasText: /saved|set aside/ });

test('a game resumes after a reload, with its undo and redo', async ({ table, page }) => {
  await table.open('twelves', 1);
  await table.play(win.slice(0, 3));
  await table.button('Undo').click();
  await page.reload();
  await table.expectCards('twelves', 1, win.slice(0, 2));
  await table.button('Redo').click();
  await table.expectCards('twelves', 1, win.slice(0, 3));
  await table.button('Restart').click();
  await table.expectCards('twelves', 1);
});

test('each game resumes after its tab is killed', async ({ table, page, context }) => {
  const trios = plainLine('10-20-30', 27).slice(0, 6);
  await table.open('10-20-30', 27);
  await table.play(trios);
  await table.open('twelves', 1);
  await table.play(win.slice(0, 2));
  await page.close();

  const later = new TablePage(await context.newPage());
  await later.page.goto('./');
  await later.expectCards('twelves', 1, win.slice(0, 2));
  await later.page.goto('#/10-20-30');
  await later.expectCards('10-20-30', 27, trios);
});

test('two tabs on one deal keep in step, and count it once', async ({ table, page, context }) => {
  const other = new TablePage(await context.newPage());
  await table.open('twelves', 1);
  await other.open('twelves', 1);
  await table.hurry(win.slice(0, 20));
  await other.expectCards('twelves', 1, win.slice(0, 20));
  await other.hurry(win.slice(20));
  await table.expectStatus('won');
  await Promise.all([table.settle(), other.settle()]);
  await expect.poll(() => results(page)).toMatchObject([{ outcome: 'won', helped: false }]);
});

const FAILURES = {
  'is full': () => {
    IDBObjectStore.prototype.put = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  },
  'does not allow': () => {
    for (const store of ['indexedDB', 'localStorage']) {
      Object.defineProperty(window, store, {
        get() {
          throw new DOMException('Denied', 'SecurityError');
        },
      });
    }
  },
};

for (const [words, failure] of Object.entries(FAILURES)) {
  test(`play goes on under a warning that says "${words}"`, async ({ table, page }) => {
    await page.addInitScript(failure);
    await table.open('twelves', 1);
    await table.play(win.slice(0, 1));
    await expect(warning(page)).toContainText(words);
    await table.open('twelves', 2);
    await table.button('Go back to it').click();
    await table.expectCards('twelves', 1, win.slice(0, 1));
    await table.hurry(win.slice(1));
    await table.expectStatus('won');
  });
}

test('settings outlive a reload, and the clock can be hidden', async ({ table, page }) => {
  await table.open('10-20-30', 1);
  await expect(page.getByRole('timer')).toBeVisible();
  await table.choosePace('until-trio');
  await table.inMenu((menu) => menu.getByRole('checkbox', { name: /clock/i }).uncheck());
  await page.reload();
  await table.inMenu((menu) =>
    expect(menu.getByRole('combobox', { name: 'Pace' })).toHaveValue('until-trio'),
  );
  await expect(page.getByRole('timer')).toHaveCount(0);
});

test('an earlier try is reached from Review, and outlasts a reload there', async ({ table, page }) => {
  await table.open('twelves', 1);
  await table.hurry(win.slice(0, 6));
  await table.button('Restart').click();
  await table.tap('4C', '8C');
  await table.askCoach('Review this game');
  await table.button('Tries').click();
  await table.button('Left after 6 moves').click();
  await table.expectCards('twelves', 1, win.slice(0, 6));
  await table.settle();
  await page.reload();
  await table.button('Play on from here').click();
  await table.hurry(win.slice(6));
  await table.expectStatus('won');
});

test('the page opens and saves where a BroadcastChannel is refused', async ({ table, page }) => {
  await page.addInitScript(() => {
    window.BroadcastChannel = class {
      constructor() {
        throw new DOMException('The operation is insecure.', 'SecurityError');
      }
    };
  });
  await table.open('twelves', 1);
  await table.play(win.slice(0, 1));
  expect(await stored(page, 'tables')).toMatchObject([{ at: 1 }]);
});
