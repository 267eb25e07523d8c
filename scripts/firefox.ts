// Wins a game in Firefox by clicking, on the page's own hints. `npm run firefox -- won.png` keeps a picture.
import { writeFileSync } from 'node:fs';
import { launch, type Page } from 'puppeteer-core';
import { withTable } from './browsers/serve.js';
import { findOnPath } from './setup/find-browser.mjs';

const WINNABLE_DEAL = '#/twelves/1';
/** By its text, since Firefox takes seconds to find an accessible name. */
const HINT = '.toolbar button::-p-text(Hint)';

function findFirefox(): string {
  const setting = process.env.ADDEND_FIREFOX;
  const found = (setting ? [setting] : ['firefox-esr', 'firefox'])
    .map((name) => findOnPath(name))
    .find(Boolean);
  if (found) return found;
  throw new Error(`${setting || 'Firefox'} was not found. Set ADDEND_FIREFOX to the full path of Firefox.`);
}

/** The first hint says where to look, and the second marks the cards. */
async function followHint(page: Page): Promise<void> {
  for (const mark of ['look', 'play']) {
    await page.locator(HINT).click();
    await page.waitForSelector(`[data-card][data-mark="${mark}"]`);
  }
  const codes = await page.$$eval('[data-card][data-mark="play"]', (cards) =>
    cards.map((card) => card.getAttribute('data-card')),
  );
  for (const code of codes) await page.locator(`[data-card="${code}"]`).click();
  await page.waitForSelector(`[data-card="${codes[0]}"]`, { hidden: true });
}

async function win(page: Page, url: string): Promise<number> {
  const errors: unknown[] = [];
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url + WINNABLE_DEAL);
  await page.waitForSelector('[data-card]');
  let moves = 0;
  for (; await page.$('[data-status="playing"]'); moves++) await followHint(page);
  await page.waitForSelector('[data-status="won"]');
  if (errors.length > 0) throw new Error(`The page threw: ${errors.join('; ')}`);
  return moves;
}

async function playInFirefox(url: string, picture: string | undefined): Promise<void> {
  const browser = await launch({
    browser: 'firefox',
    executablePath: findFirefox(),
    defaultViewport: { width: 1024, height: 768 },
  });
  try {
    const page = await browser.newPage();
    const moves = await win(page, url).finally(async () => {
      if (picture) writeFileSync(picture, await page.screenshot());
    });
    console.log(`Won ${WINNABLE_DEAL} in ${moves} moves, in ${await browser.version()}.`);
  } finally {
    await browser.close();
  }
}

await withTable((url) => playInFirefox(url, process.argv[2])).catch((error: Error) => {
  console.error(error.message);
  process.exitCode = 1;
});
