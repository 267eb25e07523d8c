import { expect, test } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { createGame } from '../../src/games/mechanics.js';
import { parseMoves } from '../../src/games/move.js';
import { formatLink, isWholeGame, parseLink, setupTitle } from '../../src/links/deal-link.js';
import { typedDeal } from '../../src/links/named-deal.js';
import { AddendError } from '../../src/util/errors.js';
import { forRandomDeals } from '../support/properties.js';
import { PYRAMID } from '../support/rule-sets.js';

test.each([
  ['twelves', '17'],
  ['10-20-30', 'ms617'],
])('a link to %s deal %s reads back', (id, deal) => {
  const setup = { entry: findEntry(id), deal: parseDeal(deal) };
  expect(formatLink(setup)).toBe(`#/${id}/${deal}`);
  expect(parseLink(formatLink(setup))).toEqual(setup);
});

test('a link may name only the game', () => {
  expect(parseLink('#/twelves/')).toEqual({ entry: findEntry('twelves') });
});

test.each([
  ['#twelves', 'is not a link to a deal'],
  ['#/poker/1', 'There is no game called "poker"'],
  ['#/twelves/0', 'is out of range'],
])('%s is refused', (link, cause) => {
  expect(() => parseLink(link)).toThrow(cause);
});

test('a link carries house rules and their name, whatever is in it', () => {
  const entry = houseEntry({ name: '<i>Gran’s</i> 100% #1 & ?', rules: { ...PYRAMID, passes: 'unlimited' } });
  const link = formatLink({ entry, deal: parseDeal('17') });
  expect(link).toMatch(/^#\/house\/17\?[\w%+*.=&-]+$/);
  expect(parseLink(link)).toEqual({ entry, deal: parseDeal('17') });
});

test('house rules in a link are refused if they are cut short or bad', () => {
  const entry = houseEntry(PYRAMID);
  expect(() => parseLink(formatLink({ entry }).slice(0, -8))).toThrow('cut short');
  expect(() => parseLink('#/house/1')).toThrow('missing');
  const bad = formatLink({ entry: { ...entry, rules: { ...PYRAMID, passes: 99 } } });
  expect(() => parseLink(bad)).toThrow('at "passes"');
});

const DECK = typedDeal(parseDeal('1').deck).name;
const POSITION = 'QC4C-KD8H-0-0-0-0-0-0-6C-6D-0-0';

test('any position of any game reads back', () => {
  const entries = [...CATALOGUE, houseEntry({ name: 'a&moves=b+c', rules: PYRAMID })];
  forRandomDeals(60, (deck, random) => {
    const entry = random.pick(entries);
    const game = createGame(entry.rules);
    const moves = [];
    for (let position = game.start(deck); moves.length < 40 && game.status(position) === 'playing'; ) {
      moves.push(random.pick(game.moves(position)));
      position = game.apply(position, moves.at(-1));
    }
    const setup = { entry, deal: typedDeal(deck), ...(moves.length > 0 && { moves }) };
    expect(parseLink(new URL(formatLink(setup), 'https://example.com').hash)).toEqual(setup);
  });
});

test.each([
  [`#/twelves/${DECK}`, 'Typed deal', true],
  ['#/twelves/1?count=2&moves=4D+8S,4C+8D', 'Shared deal 1', false],
  [`#/twelves/${POSITION}`, 'Typed position', false],
  [`#/twelves/${POSITION}?count=1&moves=4C+8H`, 'Typed position', false],
])('%s is in standard form', (link, title, counts) => {
  const setup = parseLink(link.toLowerCase());
  expect([formatLink(setup), setupTitle(setup), isWholeGame(setup)]).toEqual([link, title, counts]);
});

test.each([
  'deal,deal,deal,7C+4H+9C,JC+KH+KC,deal',
  'deal%20deal%20deal%207C+4H+9C%20JC+KH+KC%20deal',
  'deal, deal, deal, 7c+4h+9c, jc+kh+kc, deal',
  'deal+deal+deal+7C%2B4H%2B9C+JC%2BKH%2BKC+deal',
  'deal%2Cdeal%2Cdeal%2C7C%2B4H%2B9C%2CJC%2BKH%2BKC%2Cdeal',
  'deal,deal,deal,7C%204H%209C,JC%20KH%20KC,deal',
  'deal+deal+deal+7C+4H+9C,JC+KH+KC+deal&utm_source=chat',
])('the moves may be written %s', (moves) => {
  expect(parseLink(`#/10-20-30/27?moves=${moves}`).moves).toEqual(
    parseMoves('deal deal deal 7C+4H+9C JC+KH+KC deal'),
  );
});

test.each([
  ['The deck has 51 cards, not 52. It may be cut short', `#/twelves/${DECK.slice(0, -2)}`],
  ['The cards are cut short', `#/twelves/${DECK.slice(0, -1)}`],
  ['3C is given twice', `#/twelves/${DECK.slice(0, -2)}3C`],
  ['"XX" is not a card', `#/twelves/${DECK.slice(0, -2)}XX`],
  ['Move 2, 4D+8S, is illegal', '#/twelves/1?moves=4D+8S,4D+8S'],
  ['Move 1, "4D+8", is not a move', '#/twelves/1?moves=4D+8'],
  ['Its moves are cut short', '#/twelves/1?count=2&moves=4D+8S'],
  ['do not match its count', '#/twelves/1?count=1&moves=4D+8S,4C+8D'],
  ['no deal to play them in', '#/twelves?moves=4D+8S'],
  ['longer than 256 kB', `#/10-20-30/1?moves=${'deal,'.repeat(53_000)}`],
  ['more than 100,000 moves', `#/10-20-30/1?moves=${'x,'.repeat(100_001)}`],
  ['11 columns, not 12', `#/twelves/${POSITION.slice(0, -2)}`],
  ['Spare 1 has more cards', `#/twelves/${POSITION.replace('6C-6D', '6C6D-0')}`],
  ['Cards leave in pairs', `#/twelves/${POSITION.replace('6D', '7D')}`],
  ['6C is given twice', `#/twelves/${POSITION.replace('6D', '6C')}`],
  ['only in a game of open columns', `#/pyramid/${POSITION}`],
])('a broken link is refused with: %s', (cause, link) => {
  expect(() => parseLink(link)).toThrow(cause);
});

test('a shared position that is cut anywhere after its count is refused', () => {
  const link = formatLink({ entry: houseEntry(PYRAMID), deal: parseDeal('1'), moves: ['deal', 'deal'] });
  for (let end = link.indexOf('count') + 'count'.length; end < link.length; end++) {
    expect(() => parseLink(link.slice(0, end))).toThrow(AddendError);
  }
});

test.each(['#/twelves', '#/twelves/17', `#/twelves/${DECK}`, '#/twelves/1?count=1&moves=4D+8S'])(
  '%s may end a sentence',
  (link) => {
    for (const end of ['.', ').', ',', '!']) expect(formatLink(parseLink(link + end))).toBe(link);
  },
);
