// Draws the manual's PNG pictures by playing the built page.
import { writeFileSync } from 'node:fs';
import { type Browser, chromium, type Page } from '@playwright/test';
import { cardCode } from '../src/cards/card.js';
import { dailyDeal } from '../src/coach/difficulty.js';
import { findPuzzle } from '../src/coach/puzzle.js';
import { CATALOGUE } from '../src/games/catalogue.js';
import { cardsOf, formatMove, type Move } from '../src/games/move.js';
import { dayNumber } from '../src/util/days.js';
import { runToEnd } from '../src/util/task.js';
import { plainLine, winningLine } from '../test/browser/lines.js';
import { expertOf } from '../test/support/experts.js';
import { withTable } from './browsers/serve.js';
import { findBrowser } from './setup/find-browser.mjs';

const FOLDER = new URL('../docs/images/', import.meta.url);
const PHONE = { width: 390, height: 700 };
const SHARPNESS = 1.5;
const DAYS_WON = ['2027-01-04', '2027-01-05', '2027-01-06'];
const TODAY = '2027-01-07';
/** Longer than a double tap, and than a message takes to appear. */
const REST_MS = 700;

async function open(page: Page, link: string): Promise<void> {
  await page.goto('about:blank');
  await page.goto(link);
  await page.locator('[data-card]').first().waitFor();
}

async function press(page: Page, name: string): Promise<void> {
  await page.waitForTimeout(REST_MS);
  await page.getByRole('button', { name, exact: true }).last().click();
}

/** Taps cards by their codes, and Deal. */
const tap = (page: Page, codes: readonly string[]): Promise<void> =>
  page.evaluate(async (codes) => {
    for (const code of codes) {
      const target = document.querySelector(`[data-card="${code}"], button[data-control="${code}"]`);
      if (!target) throw new Error(`${code} is not on the table.`);
      target.dispatchEvent(new MouseEvent('click', { bubbles: true }));
      await Promise.resolve();
    }
  }, codes);

const play = (page: Page, moves: readonly Move[]): Promise<void> =>
  tap(
    page,
    moves.flatMap((move) => formatMove(move).split('+')),
  );

/** Plays up to a take, and selects all of its cards but one. */
async function stopInTake(page: Page, line: readonly Move[], take: number): Promise<void> {
  const [at, move] = [...line.entries()].filter(([, each]) => typeof each !== 'string')[take];
  await play(page, line.slice(0, at));
  await tap(page, cardsOf(move).slice(0, -1).map(cardCode));
}

const setDay = (page: Page, day: string): Promise<void> => page.clock.setFixedTime(`${day}T10:00`);

async function winDaily(page: Page, day: string): Promise<void> {
  await setDay(page, day);
  await open(page, `#/daily/twelves/${day}`);
  await play(page, winningLine('twelves', runToEnd(dailyDeal(expertOf('twelves'), dayNumber(day))) ?? 1));
  await page.locator('[data-result]').waitFor();
  await page.waitForTimeout(REST_MS);
}

const SCENES: Readonly<Record<string, (page: Page) => Promise<void>>> = {
  async table(page) {
    await open(page, '#/10-20-30/101186');
    await stopInTake(page, plainLine('10-20-30', 101186), 3);
  },
  async twelves(page) {
    await open(page, '#/twelves/1');
    await stopInTake(page, winningLine('twelves', 1), 3);
  },
  async today(page) {
    for (const day of DAYS_WON) await winDaily(page, day);
    await setDay(page, TODAY);
    await open(page, '#/today');
    await page.locator(`[data-streak="${DAYS_WON.length}"]`).waitFor();
  },
  async games(page) {
    await open(page, '#/pyramid/2');
    await press(page, 'Games');
    await page.getByText('Deal number').waitFor();
  },
  async puzzle(page) {
    const puzzle = runToEnd(findPuzzle(expertOf('twelves'), 2, 1));
    await open(page, '#/puzzle/twelves/2/1');
    await play(page, [puzzle.fatal[0].move]);
    await page.locator('[data-mark="blocking"]').first().waitFor();
  },
  async review(page) {
    await open(page, '#/twelves/4');
    await play(page, plainLine('twelves', 4));
    await page.getByText('could have').first().waitFor();
    await press(page, 'Review');
    await page.getByText('lost the game').first().waitFor();
  },
  async keypad(page) {
    await open(page, '#/twelves/1');
    for (const name of ['Menu', 'Your own cards', 'Tap in the cards']) await press(page, name);
    await page.getByText('to go').waitFor();
    await page.keyboard.type('3KJ5K5QQJ5K936J753A');
  },
};

/** The README's picture sets these side by side. */
const COVER = ['table', 'twelves', 'today', 'games'];
const ALONE = ['table', 'today', 'puzzle', 'review', 'keypad'];

async function photograph(browser: Browser, baseURL: string, scene: string): Promise<Buffer> {
  const page = await browser.newPage({
    baseURL,
    viewport: PHONE,
    deviceScaleFactor: SHARPNESS,
    hasTouch: true,
    reducedMotion: 'reduce',
    serviceWorkers: 'block',
  });
  // A player who needs no offers, and whose clock would only say 0:00.
  const settings = { knownGames: CATALOGUE.map(({ id }) => id), knowsOfPaces: true, showsClock: false };
  await page.addInitScript(
    (text) => location.protocol === 'http:' && localStorage.setItem('addend-settings', text),
    JSON.stringify(settings),
  );
  await setDay(page, TODAY);
  await SCENES[scene](page);
  await page.waitForTimeout(REST_MS);
  return page.screenshot().finally(() => page.close());
}

async function sideBySide(browser: Browser, pictures: readonly Buffer[]): Promise<Buffer> {
  const page = await browser.newPage();
  const images = pictures.map(
    (picture) =>
      `<img width="${PHONE.width}" style="border-radius: 22px" src="data:image/png;base64,${picture.toString('base64')}">`,
  );
  await page.setContent(
    `<main style="display: flex; gap: 20px; width: max-content">${images.join('')}</main>`,
  );
  return page.locator('main').screenshot({ omitBackground: true });
}

await withTable(async (url) => {
  const browser = await chromium.launch({ executablePath: findBrowser(), args: ['--disable-gpu'] });
  try {
    const taken: Record<string, Buffer> = {};
    for (const scene of Object.keys(SCENES)) taken[scene] = await photograph(browser, url, scene);
    for (const name of ALONE) writeFileSync(new URL(`${name}.png`, FOLDER), taken[name]);
    const cover = COVER.map((scene) => taken[scene]);
    writeFileSync(new URL('cover.png', FOLDER), await sideBySide(browser, cover));
  } finally {
    await browser.close();
  }
});
