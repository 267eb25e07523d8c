import { describe, expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { describeRules } from '../../src/games/descriptions.js';
import { formatMove } from '../../src/games/move.js';
import { PyramidGame } from '../../src/games/pyramid/game.js';
import { indexes } from '../../src/util/lists.js';
import { cards, codes } from '../support/layouts.js';
import { PYRAMID } from '../support/rule-sets.js';

const game = new PyramidGame(PYRAMID);
const classic = new PyramidGame(findEntry('pyramid-classic').rules);
const variant = (changes) => new PyramidGame({ ...PYRAMID, ...changes });

/** The pyramid runs from the apex, with `-` for a gap. The stock's top is first, and the waste's last. */
function layout(pyramid, stock = '', waste = '', pass = 1) {
  const places = pyramid.split(' ').map((code) => (code === '-' ? null : cards(code)[0]));
  return {
    pyramid: indexes(28).map((at) => places[at] ?? null),
    stock: cards(stock),
    waste: cards(waste),
    pass,
  };
}

const open = (position, by = game) => by.moves(position).map(formatMove);
const refusal = (position, move, by = game) =>
  by.judge(position, move.endsWith('deal') ? move : cards(move)).reason;

test('28 cards are dealt in rows from the apex, and the last row and the top of the stock are in play', () => {
  const deck = numberedDeck('', 1);
  const { zones, inPlay, faceDown } = game.view(game.start(deck));
  expect(zones.map((zone) => zone.cards.length)).toEqual([1, 2, 3, 4, 5, 6, 7, 1, 0]);
  expect(zones.flatMap((zone) => zone.cards)).toEqual(deck.slice(0, 29));
  expect([inPlay, faceDown]).toEqual([deck.slice(21, 29), 23]);
});

test('free cards and the tops of the stock and waste pair to 13, and a king leaves alone', () => {
  expect(open(layout('2C KC 5C', '8C 8D', '8H 5D'))).toEqual(['KC', '5C+8C', '5D+8C', 'deal']);
  expect(open(layout('3C AC JC', 'QC', '2D'))).toEqual(['AC+QC', 'JC+2D', 'deal']);
});

test('a card is free only when both cards over it have gone', () => {
  expect(refusal(layout('KC - 5C', '2C'), 'KC')).toBe('K♣ is covered. Take the cards below it first.');
  expect(open(layout('KC', '2C'))).toEqual(['KC', 'deal']);
});

test('a selection is explained', () => {
  const position = layout('2C 5C 7C', '3C 8C', '8H 4D');
  expect(game.judge(position, cards('5C')).progress).toBe('5 + ? = 13');
  expect(refusal(position, '5C 7C')).toBe('5 + 7 is 12, not 13.');
  expect(refusal(position, '5C 8H')).toBe('8♥ is under the top of the waste.');
  expect(refusal(position, '7C 3C 4D')).toBe('Cards leave two at a time, or a king alone.');
});

test('a face-down card is refused in the same words as one that has gone', () => {
  expect(refusal(layout('5C', '3C 8C'), '8C')).toBe(refusal(layout('5C', '3C 2C'), '8C'));
});

test('taking the top of the stock or the waste shows the card under it', () => {
  const after = game.apply(layout('2C', '8C 3C', '4D 5D'), cards('8C 5D'));
  expect(codes(game.view(after).inPlay)).toBe('2C 4D 3C');
  expect(game.score(after)).toBe(49);
});

describe('passes', () => {
  test('a redeal brings the stock back in its first order, and nothing in it is unseen any more', () => {
    const end = ['deal', 'deal', 'deal'].reduce((at, move) => game.apply(at, move), layout('AC', '2C 3C 4C'));
    expect(open(end)).toEqual(['redeal']);
    const again = game.apply(end, 'redeal');
    expect(again).toEqual(layout('AC', '2C 3C 4C', '', 2));
    expect(game.view(again).unseen).toEqual([]);
  });

  test('a redeal needs an empty stock, a waste and a pass left', () => {
    expect(refusal(layout('AC', '2C', '3C'), 'redeal')).toBe('The stock is not empty yet.');
    expect(refusal(layout('KC'), 'redeal')).toBe('The waste is empty.');
    expect(refusal(layout('KC', '', '3C', 3), 'redeal')).toBe('This is the last pass.');
    expect(refusal(layout('KC', '', '3C'), 'redeal', classic)).toBe('This game has no redeal.');
    expect(refusal(layout('KC', '', '3C'), 'deal')).toBe('The stock is empty.');
  });

  test('the game is lost only when no move is legal, however useless', () => {
    expect([1, 2, 3].map((pass) => game.status(layout('AC', '', '3C', pass)))).toEqual([
      'playing',
      'playing',
      'lost',
    ]);
  });

  test('with unlimited passes, a redeal is legal only if a pass could take something', () => {
    const unlimited = variant({ passes: 'unlimited' });
    expect(open(layout('AC', '', 'QC 3C', 40), unlimited)).toEqual(['redeal']);
    expect(open(layout('AC', '', '6C 7C 3C'), unlimited)).toEqual(['redeal']);
    expect(unlimited.status(layout('AC', '', '6C 3C 7C'))).toBe('lost');
    expect(refusal(layout('KC', '', '3C'), 'deal', unlimited)).toBe('The stock is empty.');
    const hidden = variant({ passes: 'unlimited', stockInPlay: false });
    expect(hidden.status(layout('AC', '', '6C 7C 3C'))).toBe('lost');
  });
});

test('Pyramid is won when the pyramid is gone, and Classic Pyramid when every card is', () => {
  expect(game.status(layout('-', '6C', '7C'))).toBe('won');
  expect(open(layout('-', '6C', '7C'))).toEqual([]);
  expect(open(layout('-', '6C', '7C'), classic)).toEqual(['7C+6C', 'deal']);
  expect([layout('-', '', '6C 7C'), layout('-')].map((each) => classic.status(each))).toEqual([
    'lost',
    'won',
  ]);
});

test('a stock that is out of play shows no card and makes no pair', () => {
  const hidden = variant({ stockInPlay: false });
  const position = layout('5C', '8C KC');
  expect(open(position, hidden)).toEqual(['deal']);
  expect(hidden.view(position)).toMatchObject({ inPlay: cards('5C'), faceDown: 2, unseen: cards('8C KC') });
  expect(open(hidden.apply(position, 'deal'), hidden)).toEqual(['5C+8C', 'deal']);
});

describe('pairing with a cover', () => {
  const overlapping = variant({ pairsWithCover: true });

  test('is only a house rule', () => {
    expect(game.status(layout('5C 8C'))).toBe('lost');
    expect(open(layout('5C 8C'), overlapping)).toEqual(['5C+8C']);
  });

  test('needs the cover to be free, and the only one', () => {
    expect(open(layout('5C 8C 2C'), overlapping)).toEqual([]);
    expect(open(layout('5C 8C - 2C'), overlapping)).toEqual([]);
  });

  test('does not free the covered card for any other', () => {
    expect(refusal(layout('5C 8C', '8D'), '5C 8D', overlapping)).toBe(
      'A covered card pairs only with the card that covers it.',
    );
  });
});

test('the words follow the rules', () => {
  const words = (by) =>
    describeRules(by.rules)
      .map(({ text }) => text)
      .join(' ');
  expect(words(game)).toMatch(/lies face up.*never pairs.*3 times.*Clear the pyramid/);
  expect(words(classic)).toMatch(/only once.*all 52 cards/);
  expect(words(variant({ passes: 'unlimited', stockInPlay: false, pairsWithCover: true }))).toMatch(
    /but not the stock.*may pair with.*for as long as/,
  );
});
