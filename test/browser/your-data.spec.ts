import { truncate, writeFile } from 'node:fs/promises';
import { expect, type Page } from '@playwright/test';
import { storeAsVersion1 } from '../support/stored-games.js';
import { winningLine } from './lines.js';
import { FIXTURE_PATH, fixture, stored } from './stored.js';
import { TablePage, test } from './table-page.js';

const win = winningLine('twelves', 1);
const everything = (page: Page) =>
  Promise.all(['tables', 'results', 'replays', 'setAside', 'houseRules'].map((store) => stored(page, store)));

async function importFile({ page, dialog }: TablePage, path: string, report: string): Promise<void> {
  const choosing = page.waitForEvent('filechooser');
  await dialog.getByRole('button', { name: 'Import a backup' }).click();
  await (await choosing).setFiles(path);
  await expect(dialog).toContainText(report);
}

test('an import merges, and a second changes nothing', async ({ table, page }) => {
  const own = { ...fixture.results[0], deal: '500', link: '#/twelves/500' };
  await storeAsVersion1(page, { tables: [], results: [own, fixture.results[1]] });
  await table.open('twelves', 100);
  await table.openFromMenu('Your data');
  await importFile(
    table,
    FIXTURE_PATH,
    'Imported 7 finished games, 3 unfinished games, 1 set of house rules and 1 set-aside record.',
  );
  const merged = await everything(page);
  expect(merged.map((store) => store.length)).toEqual([3, 9, 9, 1, 1]);
  await importFile(table, FIXTURE_PATH, 'here already');
  expect(await everything(page)).toEqual(merged);
});

test('reset asks first, reaches other tabs, and a backup undoes it', async ({ table, page, context }) => {
  await storeAsVersion1(page, fixture);
  const other = new TablePage(await context.newPage());
  await other.open('twelves', 1);
  await other.play(win.slice(0, 2));
  await page.bringToFront();
  await table.open('twelves', 100);
  await table.openFromMenu('Your data');
  const before = await everything(page);
  const { path: backup } = await table.download('Save a backup');
  await table.button('Reset…').click();
  await table.button('Keep my games').click();
  await table.settle();
  expect(await everything(page)).toEqual(before);
  await table.button('Reset…').click();
  await table.button('Erase my games').click();
  await other.expectCards('twelves', 1);
  expect(await everything(page)).toEqual([[], [], [], [], fixture.houseRules]);
  await importFile(table, backup, 'Imported 8 finished games');
  await other.expectCards('twelves', 1, win.slice(0, 2));
  // Games of an earlier format come back with the fields that it lacked.
  expect(await everything(page)).toMatchObject(before);
});

test('a bad file changes nothing, and says why', async ({ table, page }, info) => {
  await table.open('twelves', 1);
  await table.play(win.slice(0, 1));
  await table.openFromMenu('Your data');
  const before = await everything(page);
  const files = {
    'damaged, at result 9': { ...fixture, results: [...fixture.results, {}] },
    'not an Addend backup': { cards: 52 },
    'newer Addend': { ...fixture, version: 99 },
    'over 100 MB': fixture,
  };
  for (const [reason, contents] of Object.entries(files)) {
    const path = info.outputPath(`${reason}.json`);
    await writeFile(path, JSON.stringify(contents));
    if (contents === fixture) await truncate(path, 100 * 2 ** 20 + 1);
    await importFile(table, path, reason);
    await expect(table.dialog).toContainText('Nothing was changed.');
  }
  expect(await everything(page)).toEqual(before);
});

test('an import that fills storage halfway changes nothing', async ({ table, page }) => {
  await table.open('twelves', 100);
  await table.openFromMenu('Your data');
  await page.evaluate(() => {
    IDBObjectStore.prototype.add = () => {
      throw new DOMException('No room', 'QuotaExceededError');
    };
  });
  await importFile(table, FIXTURE_PATH, 'storage is full. Nothing was changed.');
  expect(await everything(page)).toEqual([[], [], [], [], []]);
});

test('an import goes on when the panel is closed, and reports on the table', async ({ table, page }) => {
  await table.open('twelves', 100);
  await table.openFromMenu('Your data');
  await page.route(/worker/, async (route) => {
    await table.button('Close').click();
    await route.continue();
  });
  await page.locator('input[type="file"]').setInputFiles(FIXTURE_PATH);
  await expect(table.note).toContainText('Imported 8 finished games');
});

test('a backup can go to the share sheet', async ({ table, page }) => {
  await page.addInitScript(() =>
    Object.assign(navigator, {
      canShare: () => true,
      share: async ({ files }) => Object.assign(window, { sent: files[0].name }),
    }),
  );
  await table.open('twelves', 100);
  await table.openFromMenu('Your data');
  await table.download('Save a backup');
  await table.button('Send or save the file…').click();
  expect(await page.evaluate('sent')).toMatch(/^addend-backup-.*txt$/);
});

test('an installed iPhone app sends a backup as text, with no download, and it imports', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => {
    Object.defineProperty(navigator, 'maxTouchPoints', { value: 5 });
    Object.assign(navigator, {
      standalone: true,
      canShare: () => true,
      share: async ({ files }) => Object.assign(window, { sent: files[0] }),
    });
  });
  const downloads: unknown[] = [];
  page.on('download', (download) => downloads.push(download));
  await table.open('twelves', 100);
  await table.openFromMenu('Your data');
  await table.button('Save a backup').click();
  await expect(table.dialog).toContainText('It was passed on.');
  const [name, mimeType, text] = await page.evaluate<string[]>(
    'Promise.all([sent.name, sent.type, sent.text()])',
  );
  expect([name.slice(-4), mimeType, downloads]).toEqual(['.txt', 'text/plain', []]);
  await page.locator('input[type="file"]').setInputFiles({ name, mimeType, buffer: Buffer.from(text) });
  await expect(table.dialog).toContainText('Every game in that backup is here already.');
});

test('the history is saved as CSV', async ({ table, page }) => {
  await storeAsVersion1(page, fixture);
  await table.open('twelves', 100);
  await table.openFromMenu('Your data');
  const rows = (await table.download('Save history as CSV')).text.trim().split('\r\n');
  expect(rows).toHaveLength(9);
  expect(rows[1]).toBe(
    `Twelves,1,2026-03-01 12:00:00,won,52,185,no,,,${new URL('#/twelves/1', page.url())},,no,`,
  );
  expect(rows[6]).toMatch(/^'10-20-30,1,/);
  expect(rows[7]).toMatch(/^Fourteen,'2DQS\w{100},.*,http[^,]+#\/fourteen\/2DQS\w{100},,no,$/);
  expect(rows[8]).toMatch(/^Gran's Elevens,1,/);
});

test('a finished game asks for persistent storage, and the fifth brings advice, once', async ({
  table,
  page,
}) => {
  let requests = 0;
  await page.exposeFunction('persist', () => ++requests < 0);
  await page.addInitScript('navigator.storage.persist = () => persist()');
  await storeAsVersion1(page, { tables: [], results: fixture.results.slice(1, 5) });
  await table.open('twelves', 1);
  await table.settle();
  expect(requests).toBe(0);
  await table.hurry(win);
  await expect.poll(() => requests).toBe(1);
  await table.open('twelves', 100);
  await expect(table.note).toContainText('home screen and save a backup');
  await table.note
    .locator('.offer', { hasText: 'home screen' })
    .getByRole('button', { name: 'No thanks' })
    .click();

  await page.reload();
  await table.expectCards('twelves', 100);
  await table.open('twelves', 1);
  await table.hurry(win);
  await table.open('twelves', 101);
  await table.settle();
  await expect(table.note).not.toContainText('home screen');
});
