import { expect } from '@playwright/test';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { IS_DEEP } from '../support/properties.js';
import { deals, ONE_OF_EACH_MECHANIC, plainLine, winningLine } from './lines.js';
import type { TablePage } from './table-page.js';

/** A button's name, or anything else to do. */
type Step = string | ((table: TablePage) => Promise<unknown>);

const open = (id: string, deal: number) => (table: TablePage) => table.open(id, deal);
const see = (words: string) => (table: TablePage) =>
  expect(table.page.getByText(words).first()).toBeAttached();
const seeTitle = (name: string) => (table: TablePage) =>
  expect(table.page.getByRole('heading', { level: 1 })).toHaveText(name);
const choose = (name: string, value: string) => (table: TablePage) =>
  table.dialog.getByRole('combobox', { name }).selectOption(value);
const type = (keys: string) => (table: TablePage) => table.page.keyboard.type(keys);
const paste = (text: string) => (table: TablePage) => table.dialog.getByRole('textbox').fill(text);
const leave = (table: TablePage) => table.closePanels();
const AGAIN = [leave, 'Menu', 'Your own cards'];
const lose = (table: TablePage) => table.hurry(plainLine('twelves', 4));

/** Each tour reaches its screens one after another. */
export const TOURS: Record<string, Record<string, Step[]>> = {
  games: Object.fromEntries(
    CATALOGUE.filter(({ id }) => IS_DEEP || ONE_OF_EACH_MECHANIC.includes(id)).flatMap(
      ({ id, name }, index) => [
        [id, [...(index > 0 ? [leave] : []), open(id, 17), seeTitle(name)]],
        [`rules of ${id}`, ['Games', see('on the table'), 'Rules', see('Rules of')]],
      ],
    ),
  ),
  panels: {
    welcome: [(table) => table.page.goto('./'), see('What shall we play?')],
    games: [leave, open('twelves', 17), 'Games', see('Deal number')],
    coach: ['Close', 'Coach', see('Lessons')],
    menu: ['Close', 'Menu', see('Credits')],
    settings: ['Settings', see('Theme')],
    keys: [leave, (table) => table.page.keyboard.press('?'), see('List these keys')],
  },
  house: {
    trios: [open('10-20-30-acm', 17), 'Games', 'Make house rules', see('The order')],
    refusal: [choose('Start from', 'twelves'), 'Remove pair 7', see('can never leave')],
    pyramid: [choose('Start from', 'pyramid'), 'Share a link', see('into a message')],
    grid: [
      choose('Start from', 'elevens'),
      choose('Cards on the table', '12'),
      'Find the odds',
      see('How sure'),
      'Stop',
    ],
    saved: [(table) => table.dialog.getByRole('textbox').first().fill('Ours'), 'Save$', see('Edit or share')],
    odds: ['More about the odds', see('Finish a real shuffle')],
  },
  play: {
    refusal: [open('10-20-30', 2), (table) => table.hurry(deals(5))],
    selection: [(table) => table.tap('9C')],
  },
  own: {
    ways: [open('twelves', 17), 'Menu', 'Your own cards', see('Enter a position')],
    deal: ['Tap in the cards', see('to go'), type('AAAA2K0')],
    position: [...AGAIN, 'Tap in a position', see('Next column'), type('Q4nK8'), 'Done', see('still be won')],
    fault: [...AGAIN, 'Paste the cards', paste('3C KS banana'), 'Read the cards', see('not a card')],
    pasted: [paste('A23456789TJQK'.repeat(4).split('').join(' ')), 'Read the cards', see('are read')],
    share: ['Share it', see('Copy the link')],
  },
  along: {
    opening: [open('10-20-30', 17), 'Menu', 'Your own cards', 'Play along', see('to go')],
    keypad: [type('A23456723456783J6789J'), 'Begin', see('tap its rank')],
    trio: [type('5'), see('under the hand')],
    correction: ['Correct', see('true rank')],
    position: [...AGAIN, choose('Game', 'pyramid'), 'Tap in a position', see('Removed'), type('5-9n4nKn?')],
    pyramid: [
      ...AGAIN,
      'Play along',
      see('to go'),
      type('A23456789TJQKA23456789TJQKA2'),
      'Begin',
      see('Which card'),
      type('5'),
      see('Tap a pair'),
    ],
  },
  crowded: {
    'reply, prompt and offer': [open('10-20-30', 27), (table) => table.hurry(deals(4))],
    ratings: [open('twelves', 1), 'Coach', 'Rate every move', see('safe')],
    obstacle: [open('twelves', 9), 'Hint', 'Why?', see('pairs cross')],
    outlook: ['Coach', (table) => table.page.getByLabel('Always show').check(), 'Close', see('Winnable')],
    lesson: ['Coach', 'How to play', see('Leave the lesson')],
    'long row': [open('decade', 195778), (table) => table.hurry(deals(19)), see('pass them over')],
    'empty stock': [open('pyramid', 17), (table) => table.hurry(deals(24)), see('then redeal')],
    'longest names': [open('thirteens', 17), 'New game', see('Winnable · ')],
  },
  endings: {
    won: [open('twelves', 1), (table) => table.hurry(winningLine('twelves', 1)), see('Your first win')],
    lost: [open('twelves', 4), lose, see('could have won')],
    'put aside': ['See the cards'],
    review: ['Show the result', 'Review', see('lost the game')],
    answer: [
      'End review',
      open('twelves', 2),
      (table) => table.hurry(plainLine('twelves', 2)),
      'Review',
      'See the answer',
    ],
    statistics: ['End review', 'Menu', 'Statistics', 'Twelves', see('Past games')],
    data: [leave, 'Menu', 'Your data', see('Save a backup')],
    reset: ['Reset', see('Keep my games')],
  },
};

export async function takeTour(table: TablePage, tour: string, look: (screen: string) => Promise<void>) {
  for (const [screen, steps] of Object.entries(TOURS[tour])) {
    for (const step of steps) {
      if (typeof step !== 'string') await step(table);
      else
        await table.page
          .getByRole('button', { name: new RegExp(`^${step}`) })
          .last()
          .click();
    }
    await table.settle();
    await look(screen);
  }
}
