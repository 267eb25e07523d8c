import { expect, type Page } from '@playwright/test';
import { findEntry } from '../../src/games/catalogue.js';
import { COURSES } from '../../src/web/features/lessons/courses.js';
import { assetsIn, BUILT_PAGE, buildPageWithout, discard, textOf } from '../build/built-page.js';
import { winningLine } from './lines.js';
import { startHost } from './static-host.js';
import { TablePage, test } from './table-page.js';

test.use({ serviceWorkers: 'allow' });
// One worker, so that the second version is built once.
test.describe.configure({ mode: 'default' });

const opening = winningLine('twelves', 1).slice(0, 3);
let withoutTwelves: string;
let host: Awaited<ReturnType<typeof startHost>>;

test.beforeAll(async () => {
  withoutTwelves = await buildPageWithout('twelves');
});
test.afterAll(() => discard(withoutTwelves));
test.beforeEach(async () => {
  host = await startHost(BUILT_PAGE);
});
test.afterEach(() => host.stop());

const waitForOfflineCopy = (page: Page) =>
  page.waitForFunction(() => navigator.serviceWorker.controller?.state === 'activated');

async function firstVisit(table: TablePage) {
  await table.page.goto(`${host.url}#/twelves/1`);
  await table.expectCards('twelves', 1);
  await waitForOfflineCopy(table.page);
}

/** Uses the parts that are fetched only when wanted, the solver's worker among them. */
async function useLazyParts(table: TablePage) {
  await table.button('Hint').click();
  await expect(table.page.locator('[data-mark="look"]')).toHaveCount(1);
  for (const panel of ['Today', 'Coach', 'Menu']) {
    await table.button(panel).click();
    await expect(table.dialog).toBeVisible();
    await table.button('Close').click();
  }
}

const missingOf = (page: Page, files: string[]) =>
  page.evaluate(async (files) => {
    const replies = await Promise.all(files.map((file) => fetch(file).catch(() => undefined)));
    return files.filter((_, index) => !replies[index]?.ok);
  }, files);

test('after one visit, everything works with the host gone', async ({ table, page, context }) => {
  await firstVisit(table);
  host.stop();
  await page.close();
  const later = new TablePage(await context.newPage());
  await later.page.goto(`${host.url}?from=a-friend#/twelves/1`);
  await useLazyParts(later);
  expect(await missingOf(later.page, [...assetsIn(BUILT_PAGE), 'credits.html'])).toEqual([]);
  await later.hurry(winningLine('twelves', 1));
  await later.expectStatus('won');
  await later.button('Today').click();
  await later.button('Practice').click();
  await later.page.getByRole('button', { name: 'Puzzles for Twelves' }).click();
  await expect(later.page.locator('[data-puzzle="open"]')).toHaveCount(1);
});

test('the offline copy gives way to another program on the port, and to nothing less', async ({
  table,
  page,
}) => {
  await firstVisit(table);
  // The page registers its copy again once it has decided to keep it.
  await page.addInitScript(() => {
    const { register } = ServiceWorkerContainer.prototype;
    ServiceWorkerContainer.prototype.register = function (...given) {
      Object.assign(window, { hasKeptCopy: true });
      return register.apply(this, given);
    };
  });
  await Promise.all([page.waitForResponse(/addend\.txt/), page.reload()]);
  await page.waitForFunction(() => 'hasKeptCopy' in window);
  await table.expectCards('twelves', 1);
  expect(await page.evaluate(() => navigator.serviceWorker.getRegistrations())).toHaveLength(1);
  host.giveTo((_, response) =>
    response.setHeader('content-type', 'text/html').end('<h1>Another program</h1>'),
  );
  await page.reload({ waitUntil: 'commit' });
  await expect(page.locator('h1')).toHaveText('Another program');
});

test('the manifest is sound, and opens the folder that the page is in', async ({ table, page, context }) => {
  await firstVisit(table);
  const { errors, manifest } = await (await context.newCDPSession(page)).send('Page.getAppManifest');
  expect(errors).toEqual([]);
  expect(manifest).toMatchObject({ name: 'Addend', startUrl: host.url, scope: host.url });
});

test('an update waits for a later visit, and the game goes on', async ({ table, page }) => {
  host.deploy(withoutTwelves);
  await page.goto(`${host.url}#/10-20-30/27`);
  await waitForOfflineCopy(page);
  await table.play(['deal']);
  const loadedAt = await page.evaluate(() => performance.timeOrigin);

  host.deploy(BUILT_PAGE);
  await page.evaluate(async () => void (await (await navigator.serviceWorker.ready).update()));
  await expect
    .poll(() => page.evaluate(async () => (await navigator.serviceWorker.ready).waiting?.state))
    .toBe('installed');
  expect(assetsIn(withoutTwelves)).not.toEqual(assetsIn(BUILT_PAGE));
  expect(await missingOf(page, assetsIn(withoutTwelves))).toEqual([]);
  await table.button('Coach').click();
  await expect(table.dialog).toBeVisible();
  expect(await page.evaluate(() => performance.timeOrigin)).toBe(loadedAt);

  // The browser changes versions once the last page has gone. A page outside Addend's folder can watch it do so.
  await page.goto(host.elsewhere);
  host.stop();
  const versions = async (scope: string) => {
    const registration = await navigator.serviceWorker.getRegistration(scope);
    return { active: registration?.active?.state, waiting: registration?.waiting?.state };
  };
  await expect
    .poll(() => page.evaluate(versions, host.url))
    .toEqual({ active: 'activated', waiting: undefined });
  await page.goto(host.url);
  expect(assetsIn(BUILT_PAGE)).toContain(
    (await page.locator('script[type=module]').getAttribute('src'))?.slice(2),
  );
  await table.expectCards('10-20-30', 27, ['deal']);
  expect(await page.evaluate(() => caches.keys())).toHaveLength(1);
});

test('play breaks no rule of the security policy, and asks nothing of another origin', async ({
  table,
  page,
  context,
}) => {
  const violations: string[] = [];
  const requests: string[] = [];
  context.on('request', (request) => requests.push(request.url()));
  await page.exposeFunction('noteViolation', (directive: string) => violations.push(directive));
  await page.addInitScript(
    "addEventListener('securitypolicyviolation', (e) => noteViolation(e.effectiveDirective))",
  );
  await firstVisit(table);
  await table.play(opening);
  await useLazyParts(table);
  expect(violations).toEqual([]);
  expect(requests).toContainEqual(expect.stringContaining('/assets/worker-'));
  expect(requests.filter((url) => !url.replace(/^blob:/, '').startsWith(new URL(host.url).origin))).toEqual(
    [],
  );

  // The policy is in force, and a breach would have been heard.
  await page.evaluate(() => document.body.setAttribute('style', 'color: red'));
  await expect.poll(() => violations).toEqual(['style-src-attr']);
});

test('a game that is left out is in no list, and its link says so', async ({ table, page }) => {
  host.deploy(withoutTwelves);
  await page.goto(`${host.url}#/twelves/1`);
  await expect(table.note).toContainText(/There is no game called .twelves/);
  await table.button('Games').click();
  await expect(table.dialog).toContainText('10-20-30');
  await expect(table.dialog).not.toContainText('Twelves');
  await table.button('Close').click();
  await table.openFromMenu('Practice');
  await page.getByRole('button', { name: 'Puzzles for Fourteen' }).click();
  await expect(page.locator('[data-puzzle="open"]')).toHaveCount(1);
});

// It needs no browser, and is here to share the build.
test('a game that is left out leaves no trace', () => {
  const { id, name, summary, story } = findEntry('twelves');
  const lessons = COURSES.find((course) => course.id === id)?.contents ?? [];
  const traces = [id, name, summary, story, 'Rasa', ...lessons.map((lesson) => lesson.summary)];
  const before = textOf(BUILT_PAGE);
  const after = textOf(withoutTwelves);
  expect(traces.filter((trace) => before.includes(trace))).toEqual(traces);
  expect(traces.filter((trace) => after.includes(trace))).toEqual([]);
  expect(after.includes('Learn 10-20-30 in a minute')).toBe(true);
});
