import { expect, type Page } from '@playwright/test';
import { formatMove } from '../../src/games/move.js';
import type { Result } from '../../src/progress/result.js';
import { manyGames, storeAsVersion1 } from '../support/stored-games.js';
import { plainLine, winningLine } from './lines.js';
import { fixture, stored } from './stored.js';
import { test } from './table-page.js';

const figures = (page: Page) =>
  page
    .locator('.figures > div')
    .evaluateAll((all) =>
      Object.fromEntries(all.map((each) => [...each.children].map((part) => part.textContent))),
    );

test('a database of version 1 gives the figures of each game, and its unfinished game', async ({
  table,
  page,
}) => {
  await storeAsVersion1(page, fixture);
  await table.open('twelves', 100);
  await table.openFromMenu('Statistics');
  await table.button('Twelves').click();
  await expect
    .poll(() => figures(page))
    .toEqual({
      Played: '5',
      Won: '3',
      'Win rate': '60%',
      'Clean wins': '2',
      'Wins with help': '1',
      'Average score': '42.4',
      'Wins in a row': '1',
      'Most in a row': '2',
      'Best clean time': '3:05',
      'Best time with help': '2:20',
    });
  await expect(table.dialog).toContainText('You won 3 of 4');
  await expect(table.dialog).toContainText('Ordinary play won 0 of 4');
  await expect(table.dialog).toContainText('Nobody could have won 1 deal');

  await table.button('Back to the overview').click();
  await expect(table.button('Twelves')).toBeFocused();
  await table.button('10-20-30').click();
  await expect.poll(() => figures(page)).toMatchObject({ Played: '1', Won: '0' });
  await table.button('Resume number 27').click();
  await table.expectCards('10-20-30', 27, plainLine('10-20-30', 27).slice(0, 4));
});

test('the tight spots of old games are found and stored, and Today tells of them', async ({
  table,
  page,
}) => {
  await storeAsVersion1(page, fixture);
  await table.open('twelves', 100);
  await table.button('Today').click();
  await expect(table.button('Your record')).toContainText(/\d+ of your last 10 tight spots/);
  await table.button('Your record').click();
  await expect(table.dialog).toContainText(/too soon to tell.*You \d+ of \d+.*The method.*Ordinary play/);
  const results = await stored<Result>(page, 'results');
  for (const { game, helped, spots } of results.filter(({ game }) => !game.startsWith('{')))
    expect(Boolean(spots)).toBe(game !== '10-20-30' && !helped);
});

test('a past game opens for review, and leaves the game in progress as it was', async ({ table, page }) => {
  const { deal } = fixture.results[2];
  const moves = winningLine('twelves', 1).slice(0, 2);
  await storeAsVersion1(page, fixture);
  await table.open('twelves', 1);
  await table.play(moves);
  await table.openFromMenu('Statistics');
  await table.button('Twelves').click();
  await table.button(`Review number ${deal}`).click();
  await expect(table.note).toContainText('lost the game');
  await page.getByRole('slider', { name: 'Timeline' }).fill('0');
  await table.expectCards('twelves', deal);
  await table.button('End review').click();
  await expect(table.button(`Review number ${deal}`)).toBeFocused();
  await table.closePanels();
  await table.expectCards('twelves', 1, moves);
  await table.settle();
  expect(await stored(page, 'results')).toHaveLength(8);
  expect(await stored(page, 'tables')).toHaveLength(4);
});

test('Close, End review and Back return to the same place in a long list', async ({ table, page }) => {
  await page.setViewportSize({ width: 390, height: 664 });
  const { results, tables } = manyGames(25);
  // A review needs moves that can be played.
  for (const [index, result] of results.entries()) {
    const line = plainLine('twelves', Number(result.deal));
    const moves = line.map(formatMove).join(' ');
    Object.assign(result, { moves, outcome: 'lost' });
    Object.assign(tables[index], { moves, at: line.length, status: 'lost' });
  }
  await storeAsVersion1(page, { results, tables });
  await table.open('twelves', 100);
  await table.openFromMenu('Statistics');
  await table.button('Twelves').click();
  await table.button('Older').click();
  for (const [verb, title, leave] of [
    ['Share', 'Share', () => table.button('Close').click()],
    ['Review', 'End review', () => table.button('End review').click()],
    ['Review', 'End review', () => page.goBack()],
  ] as const) {
    const button = table.dialog.getByRole('button', { name: new RegExp(`^${verb} `) }).nth(7);
    await button.click();
    await expect(page.getByText('Past games')).toHaveCount(0);
    await table.settle();
    await expect(page.getByText(title).first()).toBeVisible();
    await leave();
    await expect(table.dialog).toContainText('11–20 of 25');
    await expect(button).toBeFocused();
    await expect(button).toBeInViewport();
  }
});

test('with statistics hidden, past games are listed without figures', async ({ table, page }) => {
  await storeAsVersion1(page, fixture);
  await table.open('twelves', 100);
  await table.inMenu((menu) => menu.getByRole('checkbox', { name: 'Show statistics' }).uncheck());
  await table.openFromMenu('Your games');
  await expect(table.button('Resume number 27 in 10-20-30')).toBeVisible();
  await expect(table.dialog).not.toContainText(/Won|Tight spots|Puzzles|Trios/);
  await table.button('Twelves').click();
  await expect(table.dialog.getByRole('button', { name: /^Review/ })).toHaveCount(5);
  await expect(table.dialog).not.toContainText(/Win rate|score|Ordinary play/);
});

test('20,000 games are counted, charted in words and listed @deep', async ({ table, page }) => {
  // The figures need no tables, and a hundred deals are enough to set the coach to work behind them.
  const results = manyGames(20_000).results.map((result, index) =>
    index < 100 ? result : { ...result, winnable: 'winnable' as const, simpleWins: false },
  );
  await storeAsVersion1(page, { tables: [], results });
  await table.open('twelves', 1);
  await table.openFromMenu('Statistics');
  await table.button('Twelves').click();
  await expect
    .poll(() => figures(page))
    .toMatchObject({ Played: '20,000', 'Clean wins': '2,500', 'Wins with help': '2,500' });
  await expect(table.dialog.getByRole('img')).toHaveAccessibleName(/25% of your first 1,666 games/);
  await table.dialog.getByText('The chart in words').click();
  await expect(table.dialog.getByText('won 417 of 1,666 games, 209 with help').first()).toBeVisible();
  await table.button('Older').click();
  await expect(table.dialog).toContainText('11–20 of 20,000');
});
