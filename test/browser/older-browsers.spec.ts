import { expect } from '@playwright/test';
import { test } from './table-page.js';

const AS_ON_IOS_15 = `for (const name of ['toSorted', 'toReversed', 'toSpliced', 'with'])
  for (const owner of [Array.prototype, Object.getPrototypeOf(Int8Array.prototype)]) delete owner[name];`;

test('the table and the coach work without the array methods that iOS 15 lacks', async ({ table, page }) => {
  await page.addInitScript(AS_ON_IOS_15);
  await page.route('**/worker-*.js', async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: AS_ON_IOS_15 + (await response.text()) });
  });
  await page.goto('#/twelves/1');
  await table.button('Hint').click();
  await expect(page.locator('[data-mark="look"]')).toHaveCount(1);
  const inWorker = await page.workers()[0].evaluate(() => String([].toSorted));
  expect(inWorker).toContain('slice');
  await expect(page.getByText('too old')).toBeHidden();
});

test('an older browser gets a plain message', async ({ page }) => {
  await page.route(/\/index-[^/]+\.(js|css)$|\.css$/, async (route) => {
    const response = await route.fetch();
    await route.fulfill({ response, body: (await response.text()).replaceAll('1dvh', '1unknown') });
  });
  await page.goto('#/twelves/1');
  await expect(page.getByText('This browser is too old for Addend.')).toBeVisible();
  await expect(page.locator('#addend')).toBeEmpty();
});
