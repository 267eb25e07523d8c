import { stripVTControlCharacters } from 'node:util';
import { describe, expect, test } from 'vitest';
import { type Card, cardCode, cardLabel, cardName, rankOf, suitOf } from '../../src/cards/card.js';
import { layoutLines } from '../../src/cli/output/cards.js';
import { createGame } from '../../src/games/mechanics.js';
import { indexes } from '../../src/util/lists.js';
import { forRandomDeals } from '../support/properties.js';
import { RULE_SETS } from '../support/rule-sets.js';
import {
  codesOf,
  columns,
  cut,
  deckOf,
  gameOf,
  type Layout,
  labelledColumns,
  labelledRows,
  outcomes,
  rankWord,
  read,
  rows,
  textOf,
  valueWord,
  wrapped,
} from './writing.js';

const suit = (card: Card, signs = 'CDHS') => signs[suitOf(card)];

const SPELLINGS: Record<string, (card: Card) => string> = {
  TH: cardCode,
  '10h': (card) => rankWord(card) + suit(card, 'cdhs'),
  '10♥': cardLabel,
  '10♡': (card) => rankWord(card) + suit(card, '♧♢♡♤'),
  '10 ♥': (card) => `${rankWord(card)} ${suit(card, '♣♦♥♠')}`,
  '♥ 10': (card) => `${suit(card, '♣♦♥♠')} ${rankWord(card)}`,
  H10: (card) => suit(card) + rankWord(card),
  'ten of hearts': cardName,
  'TEN OF HEARTS': (card) => cardName(card).toUpperCase(),
  ten_of_hearts: (card) => cardName(card).replaceAll(' ', '_'),
  emoji: (card) => `${rankWord(card)}${suit(card, '♣♦❤♠')}\ufe0f`,
  ＴＨ: (card) => String.fromCharCode(...[...cardCode(card)].map((sign) => sign.charCodeAt(0) + 0xfee0)),
  '13S': (card) => rankOf(card) + suit(card),
  '🂺': (card) => String.fromCodePoint(0x1f0d0 - 16 * suitOf(card) + rankOf(card) + Number(rankOf(card) > 11)),
  '1 for an ace': (card) => cardCode(card).replace('A', '1'),
};

const SEPARATORS = [' ', '   ', '\t', ',', ', ', ';', ',,', '\u00a0', '","', "' '", ' | '];

const LAYOUTS: Record<string, Layout> = {
  'one line': (words) => [words],
  'a card a line': (words) => wrapped(words, 1),
  rows,
  'labelled rows': labelledRows,
  'labelled columns': (words, game) =>
    (game.shape.columns.length > 0 ? labelledColumns : labelledRows)(words, game),
  'labels in reverse': (words, game) => LAYOUTS['labelled columns'](words, game).toReversed(),
  'labels on lines of their own': (words, game) =>
    labelledRows(words, game).flatMap(([label, ...cards]) => [[label], cards]),
};

const DRESSINGS: Record<string, (text: string) => string> = {
  'a title': (text) => `Monday at the kitchen table\n${text}`,
  'a title with a number': (text) => `Game 5\n\n${text}`,
  'a title with a colon': (text) => `My best hand: Monday\n${text}`,
  'a numbered label': (text) => `Deal #5:\n${text}`,
  comments: (text) => `# 4C\n${text.replaceAll('\n', ' # KD\n')}\n#1 of 2`,
  'blank lines': (text) => `\n${text.replaceAll('\n', '\n\n')}\n\n`,
  'empty rows and cells': (text) => `,,,\n${text.replaceAll('\n', ',,\n')}\n"";""`,
  'non-breaking spaces': (text) => text.replaceAll(' ', '\u00a0'),
  CRLF: (text) => `${text.replaceAll('\n', '\r\n')}\r\n`,
  'a byte-order mark': (text) => `\ufeff${text}`,
};

describe.each(RULE_SETS.map(({ id, rules }) => ({ id, game: createGame(rules) })))('$id', ({ game }) => {
  const deck = deckOf(7);
  const codes = codesOf(7);

  test('each form alone gives the deck', () => {
    const texts = [
      ...Object.values(SPELLINGS).map((spell) => deck.map(spell).join(' ')),
      ...SEPARATORS.map((separator) => codes.join(separator)),
      ...Object.values(LAYOUTS).map((layout) => textOf(layout(codes, game))),
      ...Object.values(DRESSINGS).map((dress) => dress(codes.join(' '))),
      JSON.stringify(codes),
      JSON.stringify(deck.map(cardLabel)).replace(
        /[♣♦♥♠]/g,
        (sign) => `\\u${sign.charCodeAt(0).toString(16)}`,
      ),
      ...[0, 2].map((indent) => JSON.stringify({ game: '10-20-30', deal: '7', deck: codes }, null, indent)),
      layoutLines(game.shape, deck).join('\n'),
      layoutLines(game.shape, deck)
        .map((line) => `\x1b[2m${stripVTControlCharacters(line)}\x1b[22m`)
        .join('\n'),
      labelledRows(codes, game).flat().join(' '),
      ...['', 'c', 'Card ', 'pos_', 'Column'].map((name) =>
        textOf([indexes(52).map((at) => name + (at + 1)), codes], ','),
      ),
      textOf([indexes(52).map(String), codes], ','),
    ];
    for (const text of texts) expect(outcomes(text, game, 'rows'), text).toEqual([deck]);
  });

  test('the forms combine', () => {
    forRandomDeals(60, (deck, random) => {
      const words = deck.map((card) => random.pick(Object.values(SPELLINGS))(card));
      const plain = textOf(random.pick(Object.values(LAYOUTS))(words, game), random.pick(SEPARATORS));
      const text = Object.values(DRESSINGS).reduce(
        (text, dress) => (random.below(3) ? text : dress(text)),
        plain,
      );
      expect(outcomes(text, game, 'rows'), text).toEqual([deck]);
    });
  });

  test.runIf(game.precision !== 'suits')('ranks alone give one deck, however they lie', () => {
    const words = deck.map(rankWord);
    const inSuitOrder = deck.map(
      (card, at) =>
        card - suitOf(card) + deck.slice(0, at).filter((each) => rankOf(each) === rankOf(card)).length,
    );
    for (const layout of Object.values(LAYOUTS)) {
      expect(outcomes(textOf(layout(words, game)), game, 'rows')).toEqual([inSuitOrder]);
    }
  });

  test.runIf(game.shape.columns.length > 0)('unlabelled columns are read only when asked for', () => {
    const text = textOf(columns(codes, game));
    expect(outcomes(text, game, 'columns')).toEqual([deck]);
    const unasked = game.shape.rows.length === 1 ? { deck } : { error: { code: 'rows-or-columns' } };
    expect(read(text, game)).toMatchObject([unasked]);
  });

  test.runIf(game.shape.columns.length > 0)('a header of columns holds for every deal below it', () => {
    const { shape } = game;
    const names = shape.columns.map((_, at) => `${shape.columnName} ${at + 1}`);
    const across = shape.columns[0].map((_, row) => shape.columns.flatMap((column) => column[row] ?? []));
    const below = (deal: number) => {
      const table = across.map((places) => places.map((place) => codesOf(deal)[place]));
      return [...table, ...wrapped(codesOf(deal).slice(52 - shape.rest.length), names.length)];
    };
    const beside = (deal: number) =>
      indexes(Math.max(shape.rest.length, across.length)).map((row) =>
        [shape.rest[row], ...(across[row] ?? [])].map((place) => codesOf(deal)[place] ?? ''),
      );
    for (const lines of [
      [names, ...below(1), [], ...below(2)],
      [[shape.restName, ...names], ...beside(1), [], ...beside(2)],
    ]) {
      expect(outcomes(textOf(lines, ','), game)).toEqual([deckOf(1), deckOf(2)]);
    }
  });
});

test.each(['10-20-30', 'twelves', 'fourteen', 'pyramid'])(
  'rows that can only be rows need no asking in %s',
  (id) => {
    const game = gameOf(id);
    for (const lines of [rows(codesOf(3), game), wrapped(codesOf(3), 13), cut(codesOf(3), [32, 20])]) {
      expect(outcomes(textOf(lines), game)).toEqual([deckOf(3)]);
    }
  },
);

test('spares may end the first rows, or come first with their label', () => {
  const game = gameOf('twelves');
  const spares = codesOf(3).slice(48);
  for (const layout of [rows, labelledRows]) {
    const table = layout(codesOf(3), game).slice(0, 6);
    const beside = table.map((row, at) => [...row, ...spares.slice(at, at + 1)]);
    expect(outcomes(textOf(beside), game)).toEqual([deckOf(3)]);
    expect(outcomes(textOf([['Spares:', ...spares], ...table]), game)).toEqual([deckOf(3)]);
  }
});

test.each(['twelves', 'fourteen'])('a header says which column is which in %s', (id) => {
  const game = gameOf(id);
  const order = indexes(game.shape.columns.length).toReversed();
  const mirrored = rows(codesOf(3), game).map((row) => order.map((at) => row[at] ?? ''));
  const header = order.map((at) => `Column ${at + 1}`);
  expect(outcomes(textOf([header, ...mirrored], ';'), game)).toEqual([deckOf(3)]);
});

test('an empty label at the end belongs to its deal', () => {
  const game = gameOf('fourteen');
  expect(outcomes(`${textOf(labelledColumns(codesOf(3), game))}\nSpares:`, game)).toEqual([deckOf(3)]);
});

test.each(['\n0\n', ' 0', '\r\n0\r\n\x1a', '\n0,,,', ''])('values alone may close with %j', (close) => {
  const values = [1, 2, 2].map((deal) => deckOf(deal).map(valueWord));
  const text =
    textOf([...cut(values[0], [32, 20]), ...cut(values[1], [3, 9, 1, 30, 2, 2, 5]), values[2]]) + close;
  const decks = read(text, gameOf('10-20-30-acm')).map((deal) => ('deck' in deal ? deal.deck : []));
  expect(decks.map((deck) => deck.map(valueWord))).toEqual(values);
  expect(decks.map((deck) => new Set(deck).size)).toEqual([52, 52, 52]);
});

test('a title is skipped with one note', () => {
  expect(read(`Pyramid, deal 1\n\n${codesOf(1).join(' ')}`, gameOf('pyramid'))).toEqual([
    { line: 3, deck: deckOf(1), hasSuits: true, notes: ['Line 1 was skipped as a title.'] },
  ]);
});
