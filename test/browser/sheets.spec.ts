import { expect } from '@playwright/test';
import axe from 'axe-core';
import { test } from './table-page.js';

/** The browser chooses the margins, and may leave room in them for a heading and a footer. */
const MARGIN = '20mm';

for (const largePrint of [false, true]) {
  test(`each sheet passes axe and prints on one page${largePrint ? ' in large print' : ''}`, async ({
    table,
    page,
  }) => {
    await page.emulateMedia({ colorScheme: 'dark' });
    await page.addInitScript(
      (largePrint) => localStorage.setItem('addend-settings', JSON.stringify({ largePrint })),
      largePrint,
    );
    await table.open('twelves', 1);
    await page.evaluate(`${axe.source}; undefined`);
    for (const name of ['Twelves', '10-20-30', 'Decade']) {
      await table.closePanels();
      for (const button of ['Menu', 'Practice', `How to win ${name}`]) await table.button(button).click();
      await expect(table.button('Print this page')).toBeVisible();
      expect(await page.evaluate(async () => (await window.axe.run('dialog')).violations)).toEqual([]);
      for (const format of ['A4', 'Letter']) {
        const pdf = await page.pdf({
          format,
          margin: { top: MARGIN, right: MARGIN, bottom: MARGIN, left: MARGIN },
        });
        expect(pdf.toString('latin1').match(/\/Type \/Page\b/g), `${name}, ${format}`).toHaveLength(1);
      }
    }
  });
}

test('a tip can be tried, and Just play then leaves its example behind', async ({ table, page }) => {
  await table.open('10-20-30', 1);
  const tryTip = async (tip: string) => {
    for (const button of ['Menu', 'Practice', 'How to win 10-20-30', tip]) await table.button(button).click();
  };
  await tryTip('Try this choice');
  await expect(page).toHaveURL(/\/57\?/);
  await tryTip('Just play');
  await expect(page).toHaveURL(/10-20-30\/\d+$/);
  await tryTip('Play on five piles');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('10-20-30 on five piles');
  await expect(page.locator('[data-card]')).toHaveCount(15);
});
