import { expect, test } from 'vitest';
import { cardCode, ORDERED_DECK, RANK_CODES, rankOf } from '../../src/cards/card.js';
import type { ColumnPosition } from '../../src/games/columns/game.js';
import { readingFor } from '../../src/games/game.js';
import { createGame } from '../../src/games/mechanics.js';
import { openingAsTold } from '../../src/games/told-start.js';
import { readPosition } from '../../src/reading/read-position.js';
import { pairsOf } from '../../src/util/lists.js';
import { forRandomDeals } from '../support/properties.js';
import { playAtRandom } from '../support/random-play.js';
import { randomRules } from '../support/random-rules.js';
import { TWELVES } from '../support/rule-sets.js';
import { gameOf, positionText, rankWord } from './writing.js';

const twelves = gameOf('twelves');

function reached(text: string, game = twelves) {
  return openingAsTold(game, { written: readPosition(text, readingFor(game)).position }) as ColumnPosition;
}

test('every position of a real game is accepted, and read as it lies', () => {
  forRandomDeals(45, (deck, random) => {
    const game = random.pick([twelves, gameOf('fourteen'), createGame(randomRules('columns', random))]);
    for (const position of playAtRandom(game, deck, random).positions as ColumnPosition[]) {
      // Which spare's place a card lies in makes no difference.
      const { columns } = game.rules;
      const plain = (each: ColumnPosition) => [...each.slice(0, columns), each.slice(columns).flat()];
      expect(plain(reached(positionText(game, position, cardCode), game))).toEqual(plain(position));
      const ranks = (each: ColumnPosition) => plain(each).map((column) => column.map(rankOf));
      expect(ranks(reached(positionText(game, position, rankWord), game))).toEqual(ranks(position));
    }
  });
});

test.each([
  'Column 1: 4C KD\nColumn 3: 8H\nSpares: QS',
  'Column 1: 4C KD Column 3: 8H Spares: QS',
  'spare: qs / col 3: 8♥ / pile 1: four of clubs, K ♦',
  '1: 4C KD; 2: -; 3: 8H; Spares: QS',
  'My game\r\nColumn 1:\r\n4C KD\r\nColumn 2: empty\r\nColumn 3: 8H # free\r\nSpare 1: QS',
  'Column 1,4C,KD\nColumn 3,8H,\nSpares,QS,',
  'Column 1 - 4C KD; Column 2 - none; Column 3 - 8H. Spare cards: QS.',
  '1. 4cKd\n3) 8h\nSpares QS',
  'Column 1,Column 2,Column 3,Spares\n4C,,8H,QS\nKD,,,',
  'Row,Column 1,Column 2,Column 3,Notes\n1,4C,,8H,"hard, 2 tries"\n2,KD,,,\nSpares,QS',
])('a position may be written %j', (text) => {
  const position = reached(text).map((column) => column.map(cardCode).join(' '));
  expect(position).toEqual(['4C KD', '', '8H', '', '', '', '', '', 'QS', '', '', '']);
});

test.each([
  ['', 'Line 1: Give each column after its label'],
  ['4C 8H', 'Line 1: Give each column after its label'],
  ['Row 1: 4C 8H', 'Line 1: Give each column after its label'],
  ['Column 1: 4C\n8H', 'Line 2: Give each column after its label'],
  ['Colum 1: 4 8\nColumn 2: K\nColumn 3: Q', 'Line 1: "Colum 1" may say where cards lie'],
  ['Column 1: 4C\nColumn 1: 8H', 'Line 2: This label is given twice'],
  ['Column 1,Column 2\n4C,\nKD,8H\nQS,', 'Line 3, place 2: This card is not joined to its column.'],
  ['Column 9: 4C 8H', 'Line 1: Number each column from 1 to 8'],
  ['Column 1: 4C\nColumn 2: 8H 4C', 'Line 2, place 2: 4C is given twice, first at line 1, place 1.'],
  ['Column 1: 6 6 6\nColumn 2: 6 6', 'Line 2, place 2: This is a fifth six.'],
  ['Column 1: 4C banana', 'Line 1, place 2: "banana" is not a card.'],
  ['Column 1: 4 8 4 8 4 8 4 8', 'Column 1 can hold 6 cards'],
  ['Spares: 4 8 4 8 4 8', 'Spares can hold 4 cards'],
  ['Column 1: 4C 8H 8S', 'these are uneven: 4-8 (fours: 1, eights: 2)'],
])('%j is refused', (text, message) => {
  expect(() => reached(text)).toThrow(
    expect.objectContaining({ code: 'bad-position', message: expect.stringContaining(message) }),
  );
});

test('a column cannot have lost cards by itself', () => {
  // The first column ends with an ace and a jack.
  const position = twelves.start(ORDERED_DECK.with(32, 0).with(0, 32));
  const text = positionText(twelves, position.with(0, position[0].slice(0, 4)), cardCode);
  expect(() => reached(text)).toThrow('Column 1 has lost more cards than all the others together');
});

test('cards that cannot pair off are refused under rules with very many pairs', () => {
  const others = RANK_CODES.filter((rank) => rank !== 'K');
  const game = createGame({ ...TWELVES, pairs: [...pairsOf(others), ['K', 'K']] });
  expect(() => reached('Column 1: A\nColumn 2: K', game)).toThrow('do not pair off');
});
