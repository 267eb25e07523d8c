import { expect } from '@playwright/test';
import { findEntry } from '../../src/games/catalogue.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { parseMoves } from '../../src/games/move.js';
import { formatLink } from '../../src/links/deal-link.js';
import { storeAsVersion1 } from '../support/stored-games.js';
import { fixture, stored } from './stored.js';
import { holdLongTimers, TablePage, test } from './table-page.js';

const [gran] = fixture.houseRules;
const gransGame = fixture.results.at(-1);
const gransMoves = parseMoves(gransGame.moves);
const linkTo = (saved: object) => formatLink({ entry: houseEntry(saved), deal: { name: '1', deck: [] } });

const select = ({ dialog }: TablePage, name: string, value: string) =>
  dialog.getByRole('combobox', { name }).selectOption(value);
const tick = ({ dialog }: TablePage, name: string | RegExp) =>
  dialog.getByRole('checkbox', { name, exact: true });
const nameField = ({ dialog }: TablePage) => dialog.getByRole('textbox', { name: 'Name' });
const title = ({ page }: TablePage) => page.getByRole('heading', { level: 1 });

async function fromGames(table: TablePage, button: string): Promise<void> {
  await table.button('Games').click();
  await table.button(button).click();
}

async function openForm(table: TablePage, game: string): Promise<void> {
  await table.open('10-20-30', 1);
  await fromGames(table, 'Make house rules');
  await select(table, 'Start from', game);
}

async function load(table: TablePage, buffer: Buffer): Promise<void> {
  const choosing = table.page.waitForEvent('filechooser');
  await table.button('Load a file').click();
  await (await choosing).setFiles({ name: 'ours.json', mimeType: 'application/json', buffer });
}

test('a house rule is made, shared, kept by a friend and reopened', async ({ table, page, browser }) => {
  await openForm(table, 'elevens');
  await nameField(table).fill(gran.name);
  await select(table, 'Cards on the table', '12');
  await table.button('Share a link').click();
  const link = await page.getByRole('textbox', { name: 'Link' }).inputValue();
  await table.button('Save and play').click();
  await expect(title(table)).toHaveText(gran.name);
  await expect.poll(() => table.cards()).toHaveLength(12);
  const cards = await table.cards();

  const friend = new TablePage(await browser.newPage());
  await friend.page.addInitScript(holdLongTimers);
  await friend.page.goto(link);
  await friend.button('Keep these rules').click();
  await expect(friend.note).toContainText('is kept');
  await friend.page.goto(page.url());
  await expect.poll(() => friend.cards()).toEqual(cards);
  expect(await stored(friend.page, 'houseRules')).toEqual([gran]);
  await friend.page.close();

  await table.open('twelves', 1);
  await page.reload();
  await fromGames(table, gran.name);
  await expect(title(table)).toHaveText(gran.name);
  await expect.poll(() => table.cards()).toHaveLength(12);
  await table.button('Menu').click();
  await table.button('Keep or edit these rules').click();
  await expect(table.button(`Edit or share ${gran.name}`)).toBeInViewport();
});

test('every field of every mechanic reaches the file', async ({ table, page }) => {
  const rules = async () => JSON.parse((await table.download('Download a file')).text).rules;
  await openForm(table, '10-20-30');
  await select(table, 'Number of piles', '5');
  await select(table, 'Cards in each pile', '2');
  await tick(table, '15').check();
  await tick(table, 'The top three').uncheck();
  await tick(table, /^A missed trio/).uncheck();
  await page.getByRole('radio', { name: 'A fixed order' }).check();
  await select(table, '1.', 'one-bottom-two-top');
  await page.getByRole('radio', { name: 'As they lay' }).check();
  expect(await rules()).toEqual({
    ...findEntry('10-20-30-acm').rules,
    ...{ piles: 5, openingRounds: 2, totals: [10, 15, 20, 30], missForfeits: false },
  });

  await select(table, 'Start from', 'fourteen');
  await select(table, 'Number of columns', '9');
  await select(table, 'Spare cards', '7');
  await select(table, 'Pair 1, second card', 'A');
  await table.button('Add a pair').click();
  const pairs = 'AA 2Q 3J 4T 59 68 77 KK'.split(' ').map((pair) => [...pair]);
  expect(await rules()).toEqual({ mechanic: 'columns', columns: 9, spares: 7, pairs });

  await select(table, 'Start from', 'pyramid');
  await select(table, 'Times through the stock', 'No limit');
  await page.getByRole('radio', { name: 'Take all 52' }).check();
  await tick(table, /^The stock's top card/).uncheck();
  await tick(table, /^A card may pair/).check();
  expect(await rules()).toEqual({
    mechanic: 'pyramid',
    ...{ passes: 'unlimited', goal: 'all-cards', stockInPlay: false, pairsWithCover: true },
  });

  await select(table, 'Start from', 'fifteens');
  await select(table, 'The total to make', '11');
  await select(table, 'Most cards', '3');
  await select(table, 'Set 1, card 1', 'K');
  await select(table, 'Set 1, card 4', '');
  await tick(table, 'Of one suit').check();
  const sets = [{ ranks: ['J', 'Q', 'K'], suits: 'same' }];
  expect(await rules()).toEqual({ mechanic: 'grid', places: 16, total: 11, groupSize: 3, sets });
});

test('a refusal gives the field and the reason, and the work outlasts a closed form', async ({
  table,
  page,
}) => {
  const alert = page.getByRole('alert').last();
  await storeAsVersion1(page, fixture);
  await openForm(table, 'twelves');
  await table.button('Remove pair 7').click();
  await expect(alert).toHaveText('Cards that pair: Queens and kings can never leave: they are in no pair.');
  await expect(table.button('Save')).toBeDisabled();
  await table.closePanels();
  await fromGames(table, 'Make house rules');
  await table.button('Add a pair').click();
  await table.button('Save').click();
  await expect(alert).toHaveText('Name: Give your rules a name.');
  await nameField(table).fill(gran.name);
  await table.button('Save').click();
  await expect(alert).toContainText('Name: You already have house rules of this name.');
  expect(await stored(page, 'houseRules')).toEqual([gran]);
});

test('a file loads as Windows saves it, and a bad one changes nothing', async ({ table }) => {
  await openForm(table, 'pyramid');
  await load(
    table,
    Buffer.from(`\uFEFF${JSON.stringify(gran, null, 2).replaceAll('\n', '\r\n')}`, 'utf16le'),
  );
  await expect(nameField(table)).toHaveValue(gran.name);
  await load(table, Buffer.from(JSON.stringify({ ...gran.rules, places: 99 })));
  await expect(table.dialog).toContainText('at "places": It must be a whole number from 4 to 20, not 99.');
  await load(table, Buffer.from(JSON.stringify(gran).padEnd(64 * 1024 + 1)));
  await expect(table.dialog).toContainText('larger than 64 kB');
  await table.dialog.locator('[type="file"]').dispatchEvent('cancel');
  expect(JSON.parse((await table.download('Download a file')).text)).toEqual(gran);
});

test('renamed rules keep their game and statistics, which outlast deleting them', async ({ table, page }) => {
  await storeAsVersion1(page, { houseRules: [gran], tables: [], results: [gransGame] });
  await page.goto(gransGame.link);
  await table.play(gransMoves.slice(0, 2));
  await fromGames(table, `Edit or share ${gran.name}`);
  const cards = await table.cards();
  await nameField(table).fill('Ours');
  await table.button('Save and play').click();
  await expect(title(table)).toHaveText('Ours');
  expect(await table.cards()).toEqual(cards);
  expect(await stored(page, 'tables')).toHaveLength(1);

  await fromGames(table, 'Edit or share Ours');
  await nameField(table).fill('Theirs');
  await table.button('Save').click();
  await table.button('Edit or share Theirs').waitFor();
  await table.closePanels();
  await expect(title(table)).toHaveText('Theirs');
  expect(await table.cards()).toEqual(cards);
  expect(await stored(page, 'tables')).toHaveLength(1);

  await fromGames(table, 'Edit or share Theirs');
  await table.button('Delete…').click();
  await table.button('Keep them').click();
  await table.settle();
  expect(await stored(page, 'houseRules')).toEqual([{ ...gran, name: 'Theirs' }]);
  await table.button('Delete…').click();
  await table.button('Delete them').click();
  await expect(table.button('Keep these rules')).toBeVisible();
  expect(await stored(page, 'houseRules')).toEqual([]);
  await table.closePanels();
  await table.openFromMenu('Statistics');
  await table.dialog.locator('.game-row').click();
  await expect(table.button('Review number 1')).toBeVisible();
});

test('edits that "Start from" replaced can be put back', async ({ table }) => {
  await openForm(table, 'twelves');
  const putBack = table.button('Put my rules back');
  await expect(putBack).toHaveCount(0);
  await select(table, 'Number of columns', '11');
  await select(table, 'Start from', 'fourteen');
  await select(table, 'Start from', 'pyramid');
  await putBack.click();
  await expect(table.dialog.getByRole('combobox', { name: 'Number of columns' })).toHaveValue('11');
  await expect(table.dialog.getByRole('combobox', { name: 'Start from' })).toBeFocused();
  await expect(putBack).toHaveCount(0);
});

test('a hostile name stays text in the page, the link, the CSV and the file name', async ({
  table,
  page,
}) => {
  const name = '=1+1,"<img src=x onerror=alert(1)>"&rules=#/../%';
  await page.goto(linkTo({ ...gran, name }));
  await table.button('Keep these rules').click();
  await expect(table.note).toContainText('is kept');
  await table.hurry(gransMoves);
  await page.reload();
  await expect(title(table)).toHaveText(name);
  await fromGames(table, `Edit or share ${name}`);
  expect((await table.download('Download a file')).name).toBe(
    'addend-1-1-img-src-x-onerror-alert-1-rules.json',
  );
  await table.closePanels();
  await table.openFromMenu('Statistics');
  await table.button(name).click();
  await expect(table.dialog.getByRole('heading', { level: 2 })).toHaveText(name);
  await expect(page.locator('img[src="x"]')).toHaveCount(0);
  await table.closePanels();
  await table.openFromMenu('Your data');
  const { text } = await table.download('Save history as CSV');
  expect(text).toContain(`\r\n"'${name.replaceAll('"', '""')}",1,`);
});

test('a game that is picked from the list resumes', async ({ table }) => {
  await table.open('pyramid', 2);
  await table.hurry(['deal']);
  await table.open('twelves', 1);
  await fromGames(table, findEntry('pyramid').name);
  await table.expectCards('pyramid', 2, ['deal']);
});
