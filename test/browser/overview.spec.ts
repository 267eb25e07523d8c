import { expect } from '@playwright/test';
import axe from 'axe-core';
import { manyGames, storeAsVersion1 } from '../support/stored-games.js';
import { winningLine } from './lines.js';
import { TablePage, test } from './table-page.js';

/** Days and weeks go by the player's own time zone. */
const noonOn = (month: number, day: number) => new Date(2026, month, day, 12).getTime();

test('the overview finds a trend, follows another tab, and dates an old daily deal', async ({
  table,
  page,
  context,
}) => {
  const [usual, ...hard] = manyGames(41).results;
  const oldDaily = { deal: '9855076', link: '#/twelves/9855076', finishedAt: noonOn(11, 25) };
  const results = [
    { ...usual, ...oldDaily },
    ...hard.map((each, index) => ({
      ...each,
      kind: 'hard',
      helped: false,
      finishedAt: noonOn(10, 2 + index),
      spots: [{ own: index >= 20 || index % 4 === 0, simple: false, method: true }],
      ...(index >= 20 && { outcome: 'won' }),
    })),
  ];
  await storeAsVersion1(page, { tables: [], results });
  await table.open('twelves', 100);
  await table.openFromMenu('Statistics');
  await expect(table.dialog).toContainText(
    /getting better.*You 25 of 40.*The method 40 of 40.*Ordinary play 0 of 40/,
  );
  await expect(table.dialog.getByRole('img')).toHaveAccessibleName(
    /29% in the week of 2 Nov.*100% in the week of 7 Dec/,
  );
  await table.dialog.getByText('Each week in figures').click();
  await expect(
    table.dialog.getByText('You: 2 of 7. The method: 7 of 7. Ordinary play: 0 of 7.').first(),
  ).toBeVisible();
  await expect(table.button('Twelves')).toContainText('Won 26 of 41');

  const other = new TablePage(await context.newPage());
  await other.open('twelves', 1);
  const line = winningLine('twelves', 1);
  await other.hurry(line.slice(0, 1));
  await expect(table.button('Resume number 1 in Twelves')).toBeVisible();
  await page.evaluate(`${axe.source}; undefined`);
  expect(await page.evaluate(async () => (await window.axe.run('dialog')).violations)).toEqual([]);
  await other.hurry(line.slice(1));
  await expect(table.button('Twelves')).toHaveText(/Won 27 of 42$/);

  await table.button('Twelves').click();
  await expect(table.dialog).toContainText(/Daily deal, 25 Dec/);
  await table.button('Share number 1').click();
  await expect(table.dialog.getByRole('heading', { level: 2 })).toContainText('Share');
});
