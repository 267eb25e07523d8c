import { expect, test } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.js';
import { cardTowards } from '../../src/web/table/input/focus.js';
import { endsInWords, placeInWords } from '../../src/web/table/narration/table-in-words.js';

const spot = (card: number, x: number, y: number) => ({ card, x, y, width: 40, height: 56 });
const pyramid = [
  { spots: [spot(0, 44, 0)] },
  { spots: [spot(1, 22, 30), spot(2, 66, 30)] },
  { spots: [] },
  { spots: [spot(3, 0, 60), spot(4, 44, 60), spot(5, 88, 60)] },
];

test('left and right go through zones that lie in rows, and round again', () => {
  const cards = [0, 1, 2, 3, 4, 5];
  expect(cards.map((card) => cardTowards('ArrowRight', card, pyramid))).toEqual([1, 2, 3, 4, 5, 0]);
  expect(cards.map((card) => cardTowards('ArrowLeft', card, pyramid))).toEqual([5, 0, 1, 2, 3, 4]);
});

test('up and down go to the nearest card, and stop at an edge', () => {
  expect(cardTowards('ArrowUp', 5, pyramid)).toBe(2);
  expect(cardTowards('ArrowDown', 1, pyramid)).toBe(3);
  expect(cardTowards('ArrowUp', 0, pyramid)).toBe(0);
});

test('a place in a row is counted from the left or the right', () => {
  const places = [0, 1, 2].map((index) => placeInWords('Row 3', index, pyramid[3].spots));
  expect(places).toEqual(['row 3, left', 'row 3, 2 from the right', 'row 3, right']);
});

test('a long pile is read by its ends', () => {
  expect(endsInWords({}, { name: 'Pile 1', cards: ORDERED_DECK.slice(0, 20) })).toMatch(
    /^Pile 1, 20 cards\. It starts with [^,.]+, [^,.]+ and [^,.]+\. It ends with [^,.]+, [^,.]+ and [^,.]+\.$/,
  );
});
