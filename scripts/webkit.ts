// Plays in WebKit, Safari's engine: hints, a reload, a win, Review, a backup, the daily deal,
// a double tap, a lesson, and Back from another page.
// `npm run webkit -- end.png` keeps a picture.
import assert from 'node:assert/strict';
import { writeFileSync } from 'node:fs';
import { By, Key, until, type WebDriver, type WebElement } from 'selenium-webdriver';
import { cardCode } from '../src/cards/card.js';
import { dailyDeal } from '../src/coach/difficulty.js';
import { findEntry } from '../src/games/catalogue.js';
import { createExpert } from '../src/games/experts.js';
import { parseMoves } from '../src/games/move.js';
import { readBackup } from '../src/saves/backup.js';
import { runToEnd } from '../src/util/task.js';
import { TWELVES_WALK_THROUGH } from '../src/web/features/lessons/courses.js';
import { withTable } from './browsers/serve.js';
import { withWebKit } from './browsers/webkit-driver.js';

const WINNABLE_DEAL = '#/twelves/1';
const PATIENCE_MS = 30_000;
const POLL_MS = 50;
const BETWEEN_TAPS_MS = 120;
const PAST_DOUBLE_TAP_MS = 500;
const MS_A_DAY = 86_400_000;

const find = (driver: WebDriver, locator: By): Promise<WebElement> =>
  driver.wait(until.elementLocated(locator), PATIENCE_MS, undefined, POLL_MS);

const cardsOf = (driver: WebDriver, selector = ''): Promise<string[]> =>
  driver.executeScript(
    'return [...document.querySelectorAll(arguments[0])].map((card) => card.dataset.card)',
    `[data-card]${selector}`,
  );

/** The last button whose name fits, since a panel lies over the table. */
async function press(driver: WebDriver, name: RegExp): Promise<void> {
  const script = `return [...document.querySelectorAll('button:enabled')].findLast((button) =>
    RegExp(arguments[0], 'i').test((button.getAttribute('aria-label') ?? button.innerText).trim()))`;
  const look = (): Promise<WebElement> => driver.executeScript(script, name.source);
  await (await driver.wait(look, PATIENCE_MS, `No button is named ${name}.`, POLL_MS)).click();
}

/** The first hint says where to look, and the second marks the cards. */
async function followHint(driver: WebDriver): Promise<void> {
  for (const mark of ['look', 'play']) {
    await press(driver, /^Hint$/);
    await find(driver, By.css(`[data-card][data-mark="${mark}"]`));
  }
  const codes = await cardsOf(driver, '[data-mark="play"]');
  for (const code of codes) await driver.findElement(By.css(`[data-card="${code}"]`)).click();
  await driver.wait(async () => !(await cardsOf(driver)).includes(codes[0]), PATIENCE_MS, undefined, POLL_MS);
}

async function open(driver: WebDriver, address: string): Promise<string[]> {
  await driver.get('about:blank');
  await driver.get(address);
  await find(driver, By.css('[data-card]'));
  return cardsOf(driver);
}

async function winAcrossReload(driver: WebDriver, url: string): Promise<void> {
  await open(driver, url + WINNABLE_DEAL);
  await followHint(driver);
  const left = await cardsOf(driver);
  assert.deepEqual(await open(driver, url), left, 'The game resumes after a reload.');
  while ((await driver.findElements(By.css('[data-status="playing"]'))).length > 0) await followHint(driver);
  await find(driver, By.css('[data-status="won"]'));
  console.log(`Won ${WINNABLE_DEAL} on hints, with a reload on the way.`);
}

/** WebDriver cannot see a download, so the file is taken as the page hands it over. */
async function checkBackup(driver: WebDriver): Promise<void> {
  await driver.executeScript(`URL.createObjectURL = (file) => { window.saved = file; return ''; };
    HTMLAnchorElement.prototype.click = () => {};`);
  for (const name of [/^Menu$/, /^Your data$/, /^(save|make|download)\b.*backup/]) await press(driver, name);
  const saved = (): Promise<string> => driver.executeScript('return window.saved?.text()');
  const text = await driver.wait(saved, PATIENCE_MS, 'No backup was made.');
  const backup = runToEnd(readBackup(new TextEncoder().encode(text)));
  assert.deepEqual(
    backup.results.map(({ game, deal, outcome }) => [game, deal, outcome]),
    [['twelves', '1', 'won']],
  );
  console.log('The backup is sound, and holds the win.');
}

async function checkDailyDeal(driver: WebDriver, url: string): Promise<void> {
  await open(driver, `${url}#/twelves/2`);
  await press(driver, /^Today$/);
  await (await find(driver, By.css('[data-daily="twelves"]'))).click();
  const now = new Date();
  const today =
    (Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()) - Date.UTC(2000, 0, 1)) / MS_A_DAY;
  const deal = runToEnd(dailyDeal(createExpert(findEntry('twelves').rules), today));
  await driver.wait(
    until.urlMatches(RegExp(`/twelves/${deal}(\\D|$)`)),
    PATIENCE_MS,
    `Today's deal is ${deal} in Node.`,
  );
  console.log(`Today's deal is ${deal}, as in Node.`);
}

const waitFor = (driver: WebDriver, holds: () => Promise<boolean>, claim: string): Promise<boolean> =>
  driver.wait(holds, PATIENCE_MS, `It is not so that ${claim}.`, POLL_MS);

const waitForCards = (driver: WebDriver, cards: readonly string[], claim: string): Promise<boolean> =>
  waitFor(driver, async () => String(await cardsOf(driver)) === String(cards), claim);

const trayText = (driver: WebDriver): Promise<string> =>
  driver.executeScript(`return document.querySelector('.tray').textContent`);

async function checkReview(driver: WebDriver): Promise<void> {
  await press(driver, /^Review$/);
  const timeline = await find(driver, By.css('[aria-label="Timeline"]'));
  await timeline.sendKeys(Key.HOME);
  await waitFor(driver, async () => (await cardsOf(driver)).length === 52, 'Review shows the whole deal');
  const opening = await cardsOf(driver);
  await press(driver, /^Next$/);
  await waitFor(driver, async () => (await cardsOf(driver)).length < 52, 'Next makes a move');
  await press(driver, /^Back$/);
  await waitForCards(driver, opening, 'Back takes it back');
  await press(driver, /^End review$/);
  await find(driver, By.css('[data-status="won"]'));
  console.log('Review steps both ways, and ends at the win.');
}

async function doubleTap(driver: WebDriver, selector: string): Promise<void> {
  const origin = await find(driver, By.css(selector));
  await driver
    .actions({ async: true })
    .move({ origin })
    .press()
    .release()
    .pause(BETWEEN_TAPS_MS)
    .press()
    .release()
    .perform();
}

async function checkDoubleTap(driver: WebDriver, url: string): Promise<void> {
  const opening = await open(driver, `${url}#/10-20-30/2`);
  await doubleTap(driver, '[data-control="deal"]');
  await doubleTap(driver, '.masthead nav button:last-child');
  await find(driver, By.css('dialog[open]'));
  await driver.sleep(PAST_DOUBLE_TAP_MS);
  assert.equal((await driver.findElements(By.css('dialog[open]'))).length, 1, 'Menu stays open.');
  assert.equal((await cardsOf(driver)).length, opening.length + 2, 'Two taps deal two cards.');
  console.log('A double tap deals two cards, and leaves Menu open.');
}

async function checkLesson(driver: WebDriver, url: string): Promise<void> {
  const own = await open(driver, `${url}#/twelves/17`);
  await press(driver, /^Coach$/);
  await press(driver, RegExp(`^${TWELVES_WALK_THROUGH.title}`));
  for (const { text, moves } of TWELVES_WALK_THROUGH.stages) {
    await waitFor(driver, async () => (await trayText(driver)).includes(text), `the lesson says "${text}"`);
    const cards = parseMoves(moves)
      .slice(-1)
      .flatMap((move) => (typeof move === 'string' ? [] : move));
    for (const card of cards) await driver.findElement(By.css(`[data-card="${cardCode(card)}"]`)).click();
  }
  await waitFor(
    driver,
    async () => (await trayText(driver)).includes(TWELVES_WALK_THROUGH.closing),
    'the lesson ends',
  );
  await driver.navigate().back();
  await waitForCards(driver, own, 'Back leaves the lesson');
  console.log('The walk-through of Twelves is played to its end.');
}

async function dealOne(driver: WebDriver): Promise<string[]> {
  const { length } = await cardsOf(driver);
  await press(driver, /^Deal$/);
  await waitFor(driver, async () => (await cardsOf(driver)).length > length, 'Deal turns a card');
  return cardsOf(driver);
}

async function checkBackFromElsewhere(driver: WebDriver, url: string): Promise<void> {
  await open(driver, `${url}#/10-20-30/4`);
  const left = await dealOne(driver);
  await driver.executeScript('window.wasHere = true');
  await driver.get(`${url}addend.txt`);
  await driver.navigate().back();
  await waitForCards(driver, left, 'Back returns to the game');
  const wasCached = await driver.executeScript('return window.wasHere');
  const further = await dealOne(driver);
  assert.deepEqual(await open(driver, url), further, 'A move made after Back is saved.');
  console.log(
    `Back from another page ${wasCached ? 'wakes' : 'reloads'} the game, which plays on and saves.`,
  );
}

async function playInWebKit(driver: WebDriver, url: string, picture: string | undefined): Promise<void> {
  console.log(`WebKitGTK ${(await driver.getCapabilities()).getBrowserVersion()}`);
  try {
    await winAcrossReload(driver, url);
    await checkReview(driver);
    await checkBackup(driver);
    await checkDailyDeal(driver, url);
    await checkDoubleTap(driver, url);
    await checkLesson(driver, url);
    await checkBackFromElsewhere(driver, url);
  } finally {
    if (picture) writeFileSync(picture, await driver.takeScreenshot(), 'base64');
  }
}

await withTable((url) => withWebKit((driver) => playInWebKit(driver, url, process.argv[2]))).catch(
  (error: Error) => {
    console.error(error.message);
    process.exitCode = 1;
  },
);
