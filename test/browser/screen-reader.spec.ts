import { expect } from '@playwright/test';
import { cardsNamedIn, Listener } from './listener.js';
import { test as base } from './table-page.js';

const test = base.extend<{ ear: Listener }>({ ear: async ({ page }, use) => use(await Listener.to(page)) });

const NUMBERS = 'ace two three four five six seven eight nine'.split(' ');
const pointsOf = (name: string) => NUMBERS.indexOf(name.split(' ')[0]) + 1 || 10;

function trioIn(pile: string[]): string[] {
  const ends = [2, 1, 0].map((top) => [...pile.slice(0, top), ...pile.slice(top - 3)]);
  return ends.find((trio) => trio.reduce((total, card) => total + pointsOf(card), 0) % 10 === 0) ?? [];
}

test('10-20-30 is won from names and announcements alone', async ({ table, page, ear }) => {
  await page.goto('#/10-20-30/155');
  let words = (await ear.until(/10-20-30, deal 155/)).join(' ');
  while (!/You won|Game lost|endless/.test(words)) {
    const pile = words.match(/(Pile \d) has (a|more than one) trio/)?.[1];
    if (!pile) words = await ear.press('d');
    else
      for (const card of trioIn(cardsNamedIn(String(await ear.cardsIn(pile)))))
        words = await ear.select(card);
  }
  expect(words).toContain('You won');
  await table.expectStatus('won');
});

test('a card is named with its place, and a buried one can be reached', async ({ table, page, ear }) => {
  await table.open('twelves', 17);
  await ear.until();
  const names = await ear.cardsIn('Column 1');
  expect(names[0]).toMatch(/^\w+ of \w+, column 1, top, covered$/);
  expect(names[1]).toMatch(/, column 1, 2 from the top, covered$/);
  expect(names.at(-1)).toMatch(/, column 1, bottom, free$/);
  await ear.press('1');
  await page.keyboard.press('Home');
  for (const name of names) {
    await expect(page.locator(':focus')).toHaveAccessibleName(name);
    await page.keyboard.press('ArrowDown');
  }
});

test('Traditional play says nothing of an open trio', async ({ table, page, ear }) => {
  await table.open('10-20-30', 2);
  await table.chooseHelp('Traditional');
  await ear.until();
  // The fourth card leaves a trio open in pile 5, and the fifth misses it.
  for (let pile = 1; pile <= 5; pile++) {
    const dealt = new RegExp(`^Dealt \\w+ of \\w+ to pile ${pile}\\. Pile ${pile + 1} is next\\.$`);
    expect(await ear.press('d')).toMatch(dealt);
    await expect(page.getByRole('button', { name: 'marked' })).toHaveCount(0);
    // Cards are free by their place, trio or no trio.
    expect(await ear.cardsIn(`Pile ${pile + 1}`)).toEqual(Array(3).fill(expect.stringMatching(/, free$/)));
  }
});

test('every highlighted card is spoken, and says so in its name', async ({ table, page, ear }) => {
  await table.open('twelves', 9);
  await ear.press('h', /never could be won/);
  await table.button('Why?').click();
  const words = (await ear.until(/cross/)).join(' ');
  const marked = await page.locator('[data-mark]').all();
  expect(marked.length).toBeGreaterThan(3);
  for (const card of marked) {
    await expect(card).toHaveAccessibleName(/marked as blocking$/);
    expect(words).toContain(cardsNamedIn(await card.ariaSnapshot())[0]);
  }
});

test('the stock, the waste and a redeal are told', async ({ table, ear }) => {
  await table.open('pyramid', 17);
  expect((await ear.until()).join(' ')).toContain('Stock: 24 cards. Pass 1 of 3.');
  expect(await ear.press('d')).toMatch(/^Dealt ace of spades to the waste\. The stock shows \w+ of \w+\.$/);
  expect(await ear.press('8')).toMatch(/^Stock, 23 cards\. On top: \w+ of \w+\.$/);
  await ear.press('d');
  expect(await ear.cardsIn('Waste')).toEqual([
    'ace of spades, waste, 1 under the top, covered',
    expect.stringMatching(/, waste, top, free$/),
  ]);
  expect(await ear.press('t')).toBe('The stock is not empty yet.');
  await table.hurry(Array(22).fill('deal'));
  await ear.until(/then redeal/);
  expect(await ear.press('t')).toBe('Turned the waste over. Pass 2 of 3. The stock shows ace of spades.');
});
