import { describe, expect, test } from 'vitest';
import { cardCode, cardFromCode } from '../../src/cards/card.js';
import { deals, gameOf, plainLine, positionsOf } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

async function open(link) {
  const tab = await openTab(link);
  return {
    ...tab,
    hover: (code) => (tab.mates.hovered.value = cardFromCode(code)),
    lit: () => tab.mates.lit.value.map(cardCode).sort().join(' '),
    drop: (card, onto) => tab.dropCard(cardFromCode(card), cardFromCode(onto)),
  };
}

test('mates are lit for the selected card, or else the one under the mouse, unless turned off', async () => {
  const tab = await open('#/twelves/1');
  tab.hover('6C');
  expect(tab.lit()).toBe('6D 6H 6S');
  tab.tap('4D');
  expect(tab.lit()).toBe('8C 8D 8H 8S');
  tab.changeSettings({ lightsMates: false });
  expect(tab.lit()).toBe('');
  tab.changeSettings({ lightsMates: true });
  tab.hover('8D');
  tab.tap('8D');
  expect([tab.moves(), tab.lit()]).toEqual([['4D+8D'], '']);
});

test.each(['pyramid', 'elevens'])('in %s no face-down card is lit', async (id) => {
  const tab = await open(`#/${id}/3`);
  const faceUp = tab.view.value.zones.flatMap(({ cards }) => cards.map(cardCode));
  const lit = faceUp.flatMap((code) => {
    tab.hover(code);
    return tab.lit().match(/\w+/g) ?? [];
  });
  expect(lit).not.toEqual([]);
  expect(faceUp).toEqual(expect.arrayContaining(lit));
});

test('a drop plays its pair whatever was selected, and a wrong one only says why', async () => {
  const tab = await open('#/twelves/1');
  tab.drop('4D', '4C');
  expect([tab.at(), tab.selection.value]).toEqual([0, []]);
  expect(tab.words()).toContain('not 12');
  tab.tap('4C');
  tab.drop('4D', '8D');
  expect(tab.moves()).toEqual(['4D+8D']);
});

test('a drop adds to a selection that it goes with', async () => {
  const tab = await open('#/10-20-30/2');
  tab.playAll(deals(4));
  tab.tap('JS');
  tab.drop('AH', '9C');
  expect(tab.at()).toBe(5);
});

describe('a trio in one tap', () => {
  test.each([
    ['#/10-20-30/2', { takesInOneTap: true }, 5],
    ['#/10-20-30/2', { takesInOneTap: true, help: 'traditional' }, 4],
    ['#/10-20-30/2', {}, 4],
  ])('%s with %o is at move %i', async (link, settings, at) => {
    const tab = await open(link);
    tab.changeSettings(settings);
    tab.playAll(deals(4));
    tab.tap('JS');
    expect(tab.at()).toBe(at);
  });

  test('waits while the cards tapped are in two trios', async () => {
    const line = plainLine('10-20-30', 20);
    const due = positionsOf('10-20-30', 20, line).map((each) => gameOf('10-20-30').dueTrios(each));
    const at = due.findIndex(({ length }) => length === 2);
    const [first, second] = due[at].map((trio) => trio.map(cardCode));
    const tab = await open('#/10-20-30/20');
    tab.changeSettings({ takesInOneTap: true });
    tab.playAll(line.slice(0, at));
    tab.tap(second.find((code) => first.includes(code)));
    expect(tab.at()).toBe(at);
    tab.tap(second.find((code) => !first.includes(code)));
    expect(tab.moves().slice(at)).toEqual([second.join('+')]);
  });

  test('leaves a game of pairs alone', async () => {
    const tab = await open('#/elevens/3');
    tab.changeSettings({ takesInOneTap: true });
    for (const card of tab.view.value.inPlay) tab.tap(cardCode(card), cardCode(card));
    expect(tab.at()).toBe(0);
  });
});
