import { describe, expect, test } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { indexes } from '../../src/util/lists.js';
import { sampled } from '../support/properties.js';
import {
  codesOf,
  columns,
  deckOf,
  gameOf,
  type Layout,
  type Lines,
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

const LAYOUTS: Record<string, Layout> = {
  'one line': (words) => [words],
  rows,
  'lines of 13': (words) => wrapped(words, 13),
  'a card a line': (words) => wrapped(words, 1),
  'labelled rows': labelledRows,
  'labelled columns': labelledColumns,
  columns,
};

const MARKS = ['\n\n', '\nAnother game\n'];

/** Changes the last card of a line, so that a label is left alone. */
const lastCard = (change: (card: string) => string[]) => (lines: Lines, at: number) =>
  lines
    .with(at, [...lines[at].slice(0, -1), ...change(lines[at].at(-1) ?? '')])
    .filter((line) => line.length > 0);

const FAULTS: Record<string, (lines: Lines, at: number) => Lines> = {
  'a card left out': lastCard(() => []),
  'a card too many': lastCard((card) => [card, card]),
  'a wrong card': lastCard((card) => [card.replace(/^(10|.)/, card[0] === '2' ? '3' : '2')]),
  'a word': lastCard(() => ['banana']),
  'a line left out': (lines, at) => (lines.length > 1 ? lines.toSpliced(at, 1) : [lines[0].slice(0, 30)]),
  'a line twice': (lines, at) => (lines.length > 1 ? lines.toSpliced(at, 0, lines[at]) : [['3C', 'banana']]),
};

const CASES = [
  { id: 'twelves', spell: cardCode },
  { id: 'fourteen', spell: rankWord },
  { id: '10-20-30', spell: valueWord },
  { id: 'pyramid', spell: cardCode },
  { id: 'elevens', spell: rankWord },
];

describe.each(CASES)('$id', ({ id, spell }) => {
  const game = gameOf(id);
  const layouts = Object.keys(LAYOUTS).filter((name) => id !== 'pyramid' || !name.includes('columns'));

  let turn = 0;

  /** Files of four deals, with the fault in the first, a middle or the last line of the bad ones. */
  function check(layout: string, between: string, deals: number[], faults: string[]) {
    const good = deals.map((deal) => LAYOUTS[layout](deckOf(deal).map(spell), game));
    for (const fault of faults) {
      turn++;
      // A whole hand or stock, lost or doubled, is too much to tell from a deal of its own.
      const lines = indexes(good[0].length).filter(
        (at, _, all) => !fault.includes('line') || all.length === 1 || good[0][at].length < 15,
      );
      for (const at of new Set([lines[0], lines[lines.length >> 1], lines[lines.length - 1]])) {
        // A quick run takes these in turn.
        const places = [[0], [3], [1, 2]];
        for (const bad of indexes(sampled(3)).map(() => places[turn++ % 3])) {
          const texts = good.map((lines, place) =>
            textOf(bad.includes(place) ? FAULTS[fault](lines, at) : lines),
          );
          const found = read(texts.join(between), game, layout === 'columns' ? 'columns' : 'rows');
          expect(
            found.map((deal) => ('deck' in deal ? deal.deck.map(spell).join() : 'bad')),
            `${fault} in line ${at} of ${bad}`,
          ).toEqual(
            deals.map((deal, place) => (bad.includes(place) ? 'bad' : deckOf(deal).map(spell).join())),
          );
        }
      }
    }
  }

  test.each(layouts)('each good deal keeps its place among bad ones, as %s', (layout) => {
    const marksItself = layout === 'one line' || layout.startsWith('labelled');
    for (const between of marksItself ? ['\n', ...MARKS] : MARKS) {
      for (const deals of [
        [1, 2, 3, 4],
        [5, 5, 5, 5],
      ])
        check(layout, between, deals, Object.keys(FAULTS));
    }
  });

  test.each(['rows', 'lines of 13'])(
    'with nothing between %s, a slip of one card spoils one deal',
    (layout) => {
      check(
        layout,
        '\n',
        [1, 2, 3, 4],
        Object.keys(FAULTS).filter((fault) => !fault.includes('line')),
      );
    },
  );
});

const twelves = gameOf('twelves');
const line = (deal: number) => codesOf(deal).join(' ');

test('a line left out of unmarked deals gives no wrong deck, and a blank line starts afresh', () => {
  const lines = [1, 2, 3].flatMap((deal) => wrapped(codesOf(deal), 13)).toSpliced(1, 1);
  const found = outcomes(textOf([...lines, [], ...wrapped(codesOf(4), 13)]), twelves);
  expect(found).toEqual([...indexes(3).map(() => expect.stringContaining('missing')), deckOf(4)]);
});

test.each(['\n', ...MARKS])('deals whose spares come first may be parted by %j', (between) => {
  const texts = [1, 2, 3]
    .map((deal) => labelledColumns(codesOf(deal), twelves))
    .map((lines) => textOf([lines[8], ...lines.slice(0, 8)]));
  expect(outcomes(texts.join(between), twelves)).toEqual([1, 2, 3].map(deckOf));
});

test('a title that may turn the cards round holds for every deal below it', () => {
  const refused = expect.stringContaining('"By column" may say where cards lie');
  expect(outcomes(`By column\n${line(1)}\n${line(2)}`, twelves)).toEqual([refused, refused]);
});

test('a line of 52 words that are mostly not cards is a bad deal, not a title', () => {
  const numbers = deckOf(2).map((card) => card + 1);
  expect(outcomes([line(1), numbers.join(' '), line(3)].join('\n'), twelves)).toEqual([
    deckOf(1),
    expect.stringMatching(/^Line 2, place \d+: "\d+" is not a card/),
    deckOf(3),
  ]);
});

test('one file may hold deals in different forms', () => {
  const texts = [rows, LAYOUTS['one line'], labelledColumns, rows, labelledRows].map((layout, at) =>
    textOf(layout(codesOf(at + 1), twelves)),
  );
  for (const between of ['\n', ...MARKS]) {
    expect(outcomes(texts.join(between), twelves)).toEqual([1, 2, 3, 4, 5].map(deckOf));
  }
});

test.each([0, 2])('a JSON array of decks, indented by %i, may hold a bad one', (indent) => {
  const text = JSON.stringify([codesOf(1), codesOf(1).slice(1), codesOf(1)], null, indent);
  expect(outcomes(text, twelves)).toEqual([deckOf(1), expect.stringContaining('3C is missing'), deckOf(1)]);
});

test('a deal may be numbered on its own line', () => {
  const text = `Deal #1: ${line(1)}\nDeal 2:\nDeal 3: ${line(3)}\n4: ${line(4)}`;
  expect(outcomes(text, twelves)).toEqual([
    deckOf(1),
    expect.stringContaining('0 cards'),
    deckOf(3),
    deckOf(4),
  ]);
});

test('spreadsheets that were joined end to end may repeat their headings', () => {
  const sheet = (deal: number) => `id,${indexes(52).map((at) => `c${at + 1}`)}\n${deal},${codesOf(deal)}\n`;
  expect(outcomes(sheet(1) + sheet(2), twelves)).toEqual([deckOf(1), deckOf(2)]);
});
