import { expect, type Page } from '@playwright/test';
import { plainLine, winningLine } from './lines.js';
import { TablePage, test } from './table-page.js';

/** Runs in the page. As Chrome does, it swaps text for nested <font> elements. Its language is capitals. */
function translate(joinsNeighbours: boolean): void {
  const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
  const texts: Text[] = [];
  while (walker.nextNode()) texts.push(walker.currentNode as Text);
  for (const text of texts) {
    const parent = text.parentElement;
    if (!parent?.translate || !text.data.trim() || parent.closest('font, textarea')) continue;
    const run = [text];
    for (let next = text.nextSibling; joinsNeighbours && next instanceof Text; next = next.nextSibling)
      run.push(next);
    const font = document.createElement('font');
    font.appendChild(document.createElement('font')).textContent = run
      .map(({ data }) => data)
      .join('')
      .toUpperCase();
    text.before(font);
    for (const each of run) each.remove();
  }
}

/** Runs in the page. The words come back as new nodes. */
function showOriginal(): void {
  for (const font of document.querySelectorAll(':not(font) > font')) font.replaceWith(font.textContent);
}

const wordsOf = (page: Page): Promise<string[]> =>
  page
    .locator('.masthead, .tray, .zone, dialog')
    .evaluateAll((all) => all.map((each) => each.textContent.toUpperCase()));

for (const joinsNeighbours of [false, true]) {
  test(`a page that is translated again and again says what a plain one does: ${joinsNeighbours ? 'by sentence' : 'by node'}`, async ({
    table,
    page,
    browser,
    baseURL,
  }) => {
    const plain = new TablePage(await browser.newPage({ baseURL, viewport: page.viewportSize() }));
    const both = async (act: (each: TablePage) => Promise<unknown>) => {
      await page.evaluate(translate, joinsNeighbours);
      await act(table);
      await act(plain);
      await expect(async () => expect(await wordsOf(page)).toEqual(await wordsOf(plain.page))).toPass({
        intervals: [50],
      });
    };
    const press = (name: RegExp) =>
      both((each) => each.page.getByRole('button', { name }).last().dispatchEvent('click'));
    for (const each of [table, plain]) await each.page.addInitScript('setInterval = () => 0');
    await both((each) => each.open('10-20-30', 2));
    for (const move of plainLine('10-20-30', 2).slice(0, 20)) await both((each) => each.hurry([move]));
    for (const name of [/^undo$/i, /^menu$/i, /^your data$/i, /^reset…$/i, /^keep my games$/i, /^close$/i])
      await press(name);
    await both((each) => each.page.evaluate(showOriginal));
    await press(/^redo$/i);
    await plain.page.close();
  });
}

test('the clock runs under translation, which leaves ranks, names and unchanged words alone', async ({
  table,
  page,
}) => {
  await page.addInitScript(() => localStorage.setItem('addend-settings', '{"showsClock":true}'));
  await table.open('twelves', 1);
  await table.hurry(winningLine('twelves', 1).slice(0, 1));
  const clock = page.getByRole('timer');
  await page.evaluate(translate, false);
  await expect(clock).not.toHaveText((await clock.textContent()) ?? '');
  await expect(clock).toHaveText(/^\d:\d\d$/);
  await expect(page.locator('.toolbar')).toContainText('UNDO');
  await expect(page.locator('.face font, h1 font')).toHaveCount(0);
});
