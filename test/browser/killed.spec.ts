import { chromium, expect } from '@playwright/test';
import { plainLine } from './lines.js';
import { stored } from './stored.js';
import { partTaps, TablePage, test } from './table-page.js';

test('a game and a setting outlast a browser that is killed, with its profile on disk', async ({
  baseURL,
  launchOptions,
}, { outputDir }) => {
  const line = plainLine('twelves', 7).slice(0, 7);
  async function launch() {
    const context = await chromium.launchPersistentContext(outputDir, {
      ...launchOptions,
      baseURL,
      serviceWorkers: 'block',
    });
    await context.addInitScript(partTaps);
    return new TablePage(await context.newPage());
  }

  const table = await launch();
  await table.open('twelves', 7);
  await table.hurry(line, { paints: true });
  await table.inMenu((menu) => menu.getByRole('checkbox', { name: 'Large print' }).check());
  await stored(table.page, 'tables');
  const context = table.page.context();
  const browser = await context.browser().newBrowserCDPSession();
  const { processInfo } = await browser.send('SystemInfo.getProcessInfo');
  const closed = context.waitForEvent('close');
  // The browser goes last, so that no process lives to notice and write what it holds.
  for (const { id } of processInfo.toReversed()) process.kill(id, 'SIGKILL');
  await closed;

  const again = await launch();
  await again.page.goto('./');
  await again.expectCards('twelves', 7, line);
  await expect(again.page.locator('html')).toHaveAttribute('data-large-print');
  await again.page.context().close();
});
