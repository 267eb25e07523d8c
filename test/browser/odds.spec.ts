import { readFileSync } from 'node:fs';
import { expect } from '@playwright/test';
import { decksIn } from '../../src/cards/deals.js';
import { createExpert } from '../../src/games/experts.js';
import { tallyDeals } from '../../src/odds/count.js';
import { rangeInWords, rateInWords } from '../../src/web/features/odds/words.js';
import { storeAsVersion1 } from '../support/stored-games.js';
import { fixture } from './stored.js';
import { type TablePage, test } from './table-page.js';

const published = JSON.parse(readFileSync(new URL('../../src/odds/published.json', import.meta.url), 'utf8'));
const [gran] = fixture.houseRules;

const bar = ({ dialog }: TablePage, name: string) =>
  dialog.getByRole('listitem').filter({ hasText: new RegExp(`^${name}`) });

const interval = ({ dialog }: TablePage, name: string) =>
  dialog.locator('.odds-intervals p').filter({ hasText: new RegExp(`^${name}`) });

async function dealsPlayed(table: TablePage, name: string): Promise<number> {
  const words = (await interval(table, name).allTextContents()).join();
  return Number(/from ([\d,]+) deal/.exec(words)?.[1].replaceAll(',', '') ?? 0);
}

test.use({ viewport: { width: 320, height: 568 } });

test('the published odds are charted in plain words, with intervals a tap away', async ({ table }) => {
  await storeAsVersion1(table.page, fixture);
  await table.open('twelves', 100);
  await table.openFromMenu('Odds');
  await expect(bar(table, 'You')).toContainText('Left out: 5 games');
  await expect(bar(table, 'Ordinary')).toContainText('About 1 game in 8 (12%)');
  await expect(interval(table, 'Perfect')).toBeHidden();
  await table.dialog.getByText('How sure').click();
  await expect(interval(table, 'Perfect')).toBeVisible();
  await expect(interval(table, 'Perfect')).toContainText(rangeInWords(published.games.twelves.perfect));
  await table.dialog.getByRole('combobox').selectOption('thirteens');
  const { won, deals } = published.games.thirteens.perfect;
  await expect(bar(table, 'Any player').locator('.odds-bar')).toHaveAttribute(
    'width',
    `${100 * (won / deals)}%`,
  );
  expect(
    await table.page.locator('.dialog-body').evaluate((body) => body.scrollWidth - body.clientWidth),
  ).toBe(0);
});

test('a live estimate stops, carries on, and counts as the command line does', async ({ table, page }) => {
  await storeAsVersion1(page, fixture);
  await table.open('twelves', 100);
  await table.openFromMenu('Odds');
  await table.dialog.getByRole('combobox').selectOption({ label: gran.name });
  await expect(bar(table, 'You')).toContainText('Left out: 1 game ');
  let deals = 0;
  for (const start of ['Find the odds', 'Carry on']) {
    await table.button(start).click();
    await expect.poll(() => dealsPlayed(table, 'Any player')).toBeGreaterThan(deals);
    await table.button('Stop').click();
    await expect.poll(() => page.workers()).toEqual([]);
    deals = await dealsPlayed(table, 'Any player');
  }
  const tally = tallyDeals(
    createExpert(gran.rules),
    'perfect',
    decksIn({ series: '', first: 1, last: deals }),
  );
  await expect(interval(table, 'Any player')).toContainText(rangeInWords(tally));
});

test("the form's estimate is only ever of the rules in the form", async ({ table, page }) => {
  await table.open('elevens', 1);
  await table.button('Games').click();
  await table.button('Make house rules').click();
  await expect(bar(table, 'Any player')).toContainText(rateInWords(published.games.elevens.perfect));
  const places = page.getByRole('combobox', { name: 'Cards on the table' });
  await places.selectOption('12');
  await table.button('Find the odds').click();
  await expect.poll(() => dealsPlayed(table, 'Any player')).toBeGreaterThan(0);
  await places.selectOption('13');
  await expect(table.dialog.getByRole('listitem')).toHaveCount(0);
  await expect.poll(() => page.workers()).toEqual([]);

  await page.route('**/worker-*.js', (route) => route.abort());
  await table.button('Find the odds').click();
  await expect(table.dialog).toContainText('The odds could not be worked out.');
});
