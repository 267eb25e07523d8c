import { describe, expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { boardFor } from '../../src/web/table/boards/boards.js';
import { cardUnder } from '../../src/web/table/input/drag.js';
import { isDealNext } from '../../src/web/table/tray/brightness.js';
import { deals, gameOf, plainLine } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

describe('an offer', () => {
  test('stands alone for three moves, and then the next does', async () => {
    const tab = await openTab('#/10-20-30/2');
    tab.changeSettings({ help: 'traditional', knownGames: ['10-20-30'] });
    for (const id of ['older', 'newer']) tab.offer({ id, text: id, action: { label: id, run: () => id } });
    const seen = deals(7).map((move) => {
      const id = tab.offered.value?.id;
      tab.attempt(move);
      return id;
    });
    expect(seen).toEqual(['newer', 'newer', 'newer', 'older', 'older', 'older', undefined]);
  });

  test('of a walk-through is not made in a game that is well under way', async () => {
    const tab = await openTab('#/twelves/1');
    expect(tab.words()).toContain('New to this game?');
    tab.playAll(plainLine('twelves', 1).slice(0, 3));
    tab.changeSettings({ knownGames: [] });
    await tab.flush();
    expect((await openTab('#/twelves/1')).words()).not.toContain('New to this game?');
  });
});

describe('a trio that is due', () => {
  test.each([
    ['guided', false, { zone: 4, isDue: true }],
    ['traditional', true, undefined],
  ])('in %s play leaves Deal bright: %s', async (help, isBright, turn) => {
    const tab = await openTab('#/10-20-30/2');
    tab.changeSettings({ help });
    expect(isDealNext(tab.page)).toBe(true);
    tab.playAll(deals(4));
    expect([isDealNext(tab.page), tab.turn.value]).toEqual([isBright, turn]);
  });

  test('and missed is owned up to as soon as play is Guided', async () => {
    const tab = await openTab('#/10-20-30/2');
    tab.changeSettings({ help: 'traditional' });
    tab.playAll(deals(6));
    expect(tab.words()).not.toContain('lost');
    tab.changeSettings({ help: 'guided' });
    expect(tab.words()).toContain('This game is lost');
    await tab.press('Go back to the miss');
    expect(tab.at()).toBe(4);
  });
});

test.each([
  ['10-20-30', 'J, Q and K count 10, and A counts 1.'],
  ['twelves', 'A counts 1 and J counts 11.'],
])('the prompt of %s says what the letters count', async (id, values) => {
  expect((await openTab(`#/${id}/1`)).prompt.value.aside).toBe(values);
});

test.each([
  ['three quarters over its match', 15, 1],
  ['half over its match', 30, 1],
  ['squarely on another card', 55, 2],
  ['on bare felt', 200, undefined],
])('a card that is dropped %s goes by where it lies', (_, x, under) => {
  const at = (left: number) => ({ x: left, y: 0, width: 60, height: 84 });
  const places = new Map([1, 2].map((card) => [card, at(62 * (card - 1))]));
  expect(cardUnder(at(x), places, (card) => card === 1)).toBe(under);
});

describe('a layout', () => {
  const layoutOf = (id: string, room: object) => {
    const game = gameOf(id);
    const tablet = { width: 776, height: 860, largePrint: false, ...room };
    return boardFor(game).layout(game.view(game.start(numberedDeck('', 1))), tablet);
  };

  test.each([false, true])(
    'keeps Twelves in one row on an upright tablet, in large print: %s',
    (largePrint) => {
      const columns = layoutOf('twelves', { largePrint }).zones.slice(0, 8);
      expect(new Set(columns.map(({ slot }) => slot?.y)).size).toBe(1);
    },
  );

  test.each([false, true])("puts Pyramid's Deal under the thumb, left-handed: %s", (leftHanded) => {
    const { deal, redeal } = layoutOf('pyramid', { leftHanded }).turns;
    expect(deal.x < redeal.x).toBe(leftHanded);
  });
});
