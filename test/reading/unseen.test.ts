import { expect, test } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { readingFor } from '../../src/games/game.js';
import { readPosition } from '../../src/reading/read-position.js';
import { codesOf, deckOf, gameOf, read } from './writing.js';

function written(id: string, text: string) {
  const { position, hasSuits } = readPosition(text, readingFor(gameOf(id)));
  const parts = position.parts.map(({ kind, number, slots }) =>
    [kind, number ?? [], slots.map((slot) => (typeof slot === 'number' ? cardCode(slot) : slot))]
      .flat()
      .join(' '),
  );
  return { ...position, parts, hasSuits };
}

test.each([
  [
    'pyramid',
    'Row 1: KS; Row 2: - 4H; Row 3: 5C - -; Stock: ? ?? 9D; Waste: 2C; Pass: 2; Gone: AS QS',
    {
      parts: ['row 1 KS', 'row 2 - 4H', 'row 3 5C - -', 'stock ? ? 9D', 'waste 2C', 'gone AS QS'],
      pass: 2,
      hasSuits: true,
    },
  ],
  [
    'pyramid',
    '{"rows": [["KS"], [null, "4H"]], "waste": ["2C"], "pass": 14}',
    { parts: ['row 1 KS', 'row 2 - 4H', 'waste 2C'], pass: 14, hasSuits: true },
  ],
  ['elevens', 'Table: 4 7 4\nStock: ? ?', { parts: ['table 4C 7C 4D', 'stock ? ?'], hasSuits: false }],
  [
    '10-20-30',
    'Pile 1: 4C 5C 6C 7C 8C; Pile 3: KD\nHand: 2S ?\nTurn: 3',
    { parts: ['pile 1 4C 5C 6C 7C 8C', 'pile 3 KD', 'hand 2S ?'], turn: 3, hasSuits: true },
  ],
  ['twelves', 'Column 2: 4C ?; Spares: QS', { parts: ['column 2 4C ?', 'spares QS'], hasSuits: true }],
])('a position of %s is read part by part', (id, text, position) => {
  expect(written(id, text)).toEqual(position);
});

test('a deal may have unseen cards', () => {
  const text = codesOf(1).fill('?', 28).with(51, '??').join(' ');
  expect(read(text, gameOf('pyramid'))).toMatchObject([
    { deck: deckOf(1).map((card, at) => (at < 28 ? card : '?')), hasSuits: true },
  ]);
});
