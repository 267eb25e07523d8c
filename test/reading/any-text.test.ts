import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import fc from 'fast-check';
import { expect, onTestFinished, test } from 'vitest';
import { cardName } from '../../src/cards/card.js';
import { parseRange } from '../../src/cards/deals.js';
import { readResults } from '../../src/cli/input/odds-results.js';
import type { ColumnPosition } from '../../src/games/columns/game.js';
import { readingFor } from '../../src/games/game.js';
import { openingAsTold } from '../../src/games/told-start.js';
import { mergeResults } from '../../src/odds/merge.js';
import { oddsOf } from '../../src/odds/result.js';
import { DeckError } from '../../src/reading/deck-error.js';
import { readPosition } from '../../src/reading/read-position.js';
import { type Line, linesIn, TextLines } from '../../src/reading/text-lines.js';
import { AddendError } from '../../src/util/errors.js';
import { sampled } from '../support/properties.js';
import { TWELVES } from '../support/rule-sets.js';
import {
  codesOf,
  columns,
  deckOf,
  gameOf,
  labelledColumns,
  labelledRows,
  ReadShare,
  read,
  rows,
  textOf,
  valueWord,
} from './writing.js';

const PIECES = [
  ...'\n\r\t ,;:"[]{}#-0\0\x1b\ufeff♥',
  ...['\n\n', 'of', '10', 'K', '4C', 'ace', 'null', '1e999', '\\u0000', '__proto__', 'constructor:', '3:'],
  ...['Row 1:', 'Row:', 'Pile 0:', 'Column 2:', 'Column 99:', 'Hand:', 'Spare 2:', 'Deal 1:', 'Table:'],
  ...['\nPile 1,Pile 2,Hand\n', '\n1,2,3,4\n', '\nA title\n'],
];
const piece = fc.oneof(
  { arbitrary: fc.constantFrom(...PIECES), weight: 5 },
  { arbitrary: fc.string({ unit: 'binary', maxLength: 4 }), weight: 1 },
);

/** Random text, or a sample with a few stretches replaced. */
function textsLike(samples: string[]) {
  const edit = fc.tuple(fc.noBias(fc.nat()), fc.constantFrom(0, 0, 1, 3, 30), piece);
  const mutated = fc
    .tuple(fc.constantFrom(...samples), fc.array(edit, { maxLength: 4 }))
    .map(([sample, edits]) =>
      edits.reduce((text, [at, length, put]) => {
        const start = at % (text.length + 1);
        return text.slice(0, start) + put + text.slice(start + length);
      }, sample),
    );
  return fc.oneof(
    mutated,
    mutated,
    fc.array(piece, { maxLength: 200, size: 'max' }).map((pieces) => pieces.join(' ')),
  );
}

function expectNamed(error: unknown) {
  if (!(error instanceof AddendError)) throw error;
  expect(error.message).toMatch(/^.{10,600}$/);
  expect(error.message).not.toMatch(/NaN|\bundefined\b/);
}

test.each(['10-20-30', 'twelves', 'pyramid', 'elevens'])(
  'any text gives %s whole decks or named errors',
  (id) => {
    const game = gameOf(id);
    const header = game.shape.columns.map((_, at) => `Column ${at + 1}`);
    const forms = [
      ...[rows, columns, labelledRows, labelledColumns].map((layout) => textOf(layout(codesOf(1), game))),
      textOf([header, ...rows(codesOf(1), game)], ','),
      JSON.stringify({ game: id, deck: codesOf(1) }),
      deckOf(1).map(cardName).join(', '),
      deckOf(1).map(valueWord).join(' '),
    ];
    const texts = textsLike([...forms, ...forms.map((form) => `${form}\n${form}`)]);
    const share = new ReadShare();
    const property = fc.property(texts, fc.constantFrom(undefined, 'rows', 'columns'), (text, linesAre) => {
      try {
        for (const deal of read(text, game, linesAre)) {
          share.add('deck' in deal);
          if ('deck' in deal)
            expect(deal.deck.toSorted((one, other) => one - other).join()).toBe([...Array(52).keys()].join());
          else {
            expect(deal.error).toBeInstanceOf(DeckError);
            expectNamed(deal.error);
          }
        }
      } catch (error) {
        expectNamed(error);
        expect(String(error)).toContain('not plain text');
      }
    });
    fc.assert(property, { numRuns: sampled(600) });
    share.expectAbove(0.15);
  },
);

test('any text gives a position or a named error', () => {
  const game = gameOf('twelves');
  const samples = [textOf(labelledColumns(codesOf(1), game)), '1: 4 K; 3: 8; Spares: Q'];
  const share = new ReadShare();
  const property = fc.property(textsLike(samples), (text) => {
    try {
      const written = readPosition(text, readingFor(game)).position;
      const position = openingAsTold(game, { written }) as ColumnPosition;
      expect(new Set(position.flat()).size).toBe(position.flat().length);
      share.add(true);
    } catch (error) {
      share.add(false);
      expectNamed(error);
    }
  });
  fc.assert(property, { numRuns: sampled(1500) });
  share.expectAbove(0.1);
});

test('any text gives merge a result or a named error', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'addend-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'runs.json');
  const tally = { deals: 10, won: 4, unknown: 0, totalScore: 300 };
  const results = ['1-10', '11-20'].map((range) =>
    oddsOf({
      game: 'twelves',
      name: 'Twelves',
      rules: TWELVES,
      player: 'even',
      ranges: [parseRange(range)],
      tally,
    }),
  );
  const samples = [0, 2].map((indent) =>
    results.map((result) => JSON.stringify(result, null, indent)).join('\n'),
  );
  const merged = async (text: string) => {
    writeFileSync(path, text);
    return oddsOf(mergeResults(await readResults([path])));
  };
  for (const sample of samples) expect(await merged(sample)).toMatchObject({ ranges: ['1-20'], won: 8 });
  const property = fc.asyncProperty(textsLike(samples), (text) =>
    merged(text).then(({ rate }) => void expect(rate >= 0 && rate <= 1).toBe(true), expectNamed),
  );
  await fc.assert(property, { numRuns: sampled(500) });
});

test('lines are the same however the text arrives', () => {
  const chunks = fc.array(fc.string({ unit: fc.constantFrom('\r', '\n', 'a'), maxLength: 4 }));
  const property = fc.property(chunks, (chunks) => {
    const lines = new TextLines('This');
    const found: Line[] = [...chunks.flatMap((chunk) => [...lines.add(chunk)]), ...lines.end()];
    expect(found).toEqual([...linesIn(chunks.join(''))]);
  });
  fc.assert(property);
});
