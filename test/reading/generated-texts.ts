import { type Card, cardCode, cardLabel, cardName, type Deck, rankOf, suitOf } from '../../src/cards/card.js';
import type { Random } from '../../src/util/random.js';
import {
  columns,
  gameOf,
  type Lines,
  labelledColumns,
  labelledRows,
  rankWord,
  rows,
  textOf,
  wrapped,
} from './writing.js';

export const GAME_IDS = ['10-20-30', 'twelves', 'fourteen', 'pyramid', 'elevens'];

const SPELLINGS = [cardCode, cardLabel, cardName, rankWord, (card: Card) => cardCode(card).toLowerCase()];
const BEFORE = [
  '',
  '',
  '',
  'Monday\n',
  'Hi Mum,\n\n',
  '12/11/2024\n',
  'Deal 5:\n',
  '# mine\n',
  'Can this be won?\n',
  'Game 3, 4 May\n',
];
const AFTER = ['', '', '', '\n', '\n\nSent from my phone', '\nThanks!'];

/** One deck as a person or a program might write it, and the cards that it should be read as. */
export function generatedText(id: string, deck: Deck, random: Random) {
  const game = gameOf(id);
  const { shape } = game;
  const spell = random.pick(SPELLINGS);
  const words = deck.map(spell);
  const byRow = rows(words, game);
  const [table, rest] = [byRow.slice(0, shape.rows.length), shape.rest.map((place) => words[place])];
  const hasColumns = shape.columns.length > 0;
  const labelled = (hasColumns ? labelledColumns : labelledRows)(words, game);
  const text = (lines: Lines) =>
    random.pick(BEFORE) + textOf(lines, random.pick([' ', ' ', ', ', '  '])) + random.pick(AFTER);
  const sheet = (lines: Lines) => textOf(lines, random.pick([',', ';', '\t']));
  const json = (value: unknown) => JSON.stringify(value, null, random.pick([0, 2]));
  const restLine = (label: string) => (rest.length > 0 ? [[label, ...rest]] : []);
  const names = (name: string, count: number) => words.slice(0, count).map((_, at) => `${name}${at + 1}`);
  const sorted = (lines: Lines) => lines.toSorted((one, other) => one[0].localeCompare(other[0]));
  const forms = {
    line: () => text([words]),
    wrapped: () => text(wrapped(words, random.pick([1, 10, 13, 26]))),
    ragged: () =>
      text(
        [words.slice(0, 19), words.slice(19, 37 + random.below(4))].flatMap((line, at, all) =>
          at ? [line, words.slice(all.flat().length)] : [line],
        ),
      ),
    rows: () => text(byRow),
    columns: () => text(hasColumns ? columns(words, game) : byRow),
    labelledRows: () => text(labelledRows(words, game)),
    labelledColumns: () => text(labelled),
    labelsBackwards: () => text(labelled.toReversed()),
    numberedRows: () => text(byRow.map((line, at) => [`${at + 1}.`, ...line])),
    restFirst: () =>
      text([
        ...restLine(random.pick([`${shape.restName}:`, 'Extra:', 'Deck:'])),
        ['Table:', ...table.flat()],
      ]),
    sheetRows: () => sheet(byRow),
    sheetLine: () =>
      sheet([
        ['id', ...names(random.pick(['c', 'Card ']), 52), 'notes'],
        ['1', ...words, 'hard'],
      ]),
    sheetCell: () =>
      sheet([
        ['date', 'deck'],
        ['2024-01-05', words.join(' ')],
      ]),
    sheetPlaces: () => sheet([['Card', 'Position'], ...sorted(words.map((word, at) => [word, `${at + 1}`]))]),
    sheetColumns: () => {
      const width = Math.max(shape.columns.length, 7);
      const lines = hasColumns ? wrapped(words, shape.columns.length) : [...table, ...wrapped(rest, width)];
      return sheet([
        ['Row', ...names('Column ', shape.columns.length || width)],
        ...lines.map((line, at) => [`${at + 1}`, ...line]),
      ]);
    },
    jsonArray: () => json(words),
    jsonRows: () => json(byRow),
    jsonFields: () => json({ id: 7, cards: words, ...random.pick([{}, { won: true }]) }),
    jsonParts: () =>
      json({
        [shape.restName.toLowerCase()]: rest,
        ...(hasColumns ? { columns: columns(words, game).slice(0, shape.columns.length) } : { rows: table }),
      }),
    jsonCards: () =>
      json(
        deck.map((card) => ({
          suit: ['Clubs', 'Diamonds', 'Hearts', 'Spades'][suitOf(card)],
          rank: rankOf(card),
        })),
      ),
  };
  const [form, write] = random.pick(Object.entries(forms));
  const inSuitOrder = (card: Card, at: number) =>
    card - suitOf(card) + deck.slice(0, at).filter((each) => rankOf(each) === rankOf(card)).length;
  const cards = spell === rankWord && form !== 'jsonCards' ? deck.map(inSuitOrder) : deck;
  return { form, text: write(), codes: cards.map(cardCode) };
}
