import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readDeck, readDecks, startFrom } from '../../src/index.js';
import { indexes } from '../../src/util/lists.js';
import { forRandomDeals } from '../support/properties.js';
import { GAME_IDS, generatedText } from './generated-texts.js';
import { codesOf, columns, gameOf, labelledRows, ReadShare, rows, textOf } from './writing.js';

const FOLDER = new URL('../fixtures/reading/', import.meta.url);
const found = (id: string, text: string | Buffer) =>
  readDecks(id, text).map(({ deck, error }) => deck ?? error.message);
const codes = codesOf(1);
const byColumn = columns(codes, gameOf('twelves'));

test.each(readdirSync(FOLDER))('%s gives its deals', (name) => {
  const id = /^(?:10-20-30|[a-z]+)/.exec(name)?.[0] ?? '';
  const ranks = (deck: string | string[]) => [deck].flat().map((code) => code[0]);
  const decks = found(id, readFileSync(new URL(name, FOLDER)));
  if (name.includes('one-bad')) expect(decks.map(ranks)).toEqual([1, 2, 3].map(codesOf).map(ranks));
  else expect(decks).toEqual((name.includes('three') ? [1, 2, 3] : [1]).map(codesOf));
});

test('a generated text gives its deck or a refusal, and seldom a refusal', () => {
  const share = new ReadShare();
  forRandomDeals(1000, (deck, random) => {
    const id = random.pick(GAME_IDS);
    const { text, codes } = generatedText(id, deck, random);
    const read = readDecks(id, text);
    share.add(read.every(({ deck }) => deck));
    if (read.some(({ deck }) => deck))
      expect(
        read.map(({ deck }) => deck),
        text,
      ).toEqual([codes]);
  });
  share.expectAbove(0.8);
});

test.each([
  'Look at this: https://example.org/addend/#/twelves/1.',
  `#/twelves/${codes.join('')}`,
  `Hi Mum,\n12 March 2024, 10:30\nHere is the deal: ${codes.join(' ')}\nLove, Ann`,
  JSON.stringify({ columns: byColumn.slice(0, 8), spares: byColumn[8] }),
  `{"game":"twelves","deals":[${JSON.stringify(codes)}]}`,
])('deal 1 may be written %j', (text) => {
  expect(found('twelves', text)).toEqual([codes]);
});

test.each([
  ['Leftovers', `Leftovers: ${byColumn[8]}\n${textOf(rows(codes, gameOf('twelves')).slice(0, 6))}`],
  ['Slot', `Card,Slot\n${codes.map((code, at) => `${code},${52 - at}`).join('\n')}`],
  [
    'Left',
    `Left,Right\n${indexes(26)
      .map((at) => `${codes[at]},${codes[26 + at]}`)
      .join('\n')}`,
  ],
  ['cells', JSON.stringify({ cells: codes.slice(48), cards: codes.slice(0, 48) })],
  ['position', JSON.stringify(codes.map((card, at) => ({ card, position: 52 - at })))],
  ['reversed', JSON.stringify({ cards: codes, reversed: true })],
  ['By column', `By column\n${byColumn.flat().join(' ')}`],
])('%s is not understood, and the refusal names it', (name, text) => {
  expect(() => readDeck('twelves', text)).toThrow(`"${name}" may say where cards lie`);
});

test('text for another game says which', () => {
  expect(() => readDeck('twelves', '#/pyramid/1')).toThrow('a game of Pyramid');
  expect(() => readDeck('10-20-30', textOf(labelledRows(codes, gameOf('twelves'))))).toThrow(
    'as for Twelves.',
  );
});

test('a footer is skipped with a note', () => {
  expect(readDecks('twelves', `${codes}\nThanks`)).toEqual([
    { line: 1, deck: codes, notes: ['Line 2 was skipped as a footer.'] },
  ]);
});

test('JSON that is cut short, and a quote that is never closed, spoil no other deal', () => {
  const line = JSON.stringify({ deck: codes });
  expect(found('twelves', [line.slice(0, 54), line].join('\n'))).toEqual([
    expect.stringContaining('Line 1: This is not valid JSON'),
    codes,
  ]);
  expect(found('twelves', `id,deck,note\n1,${codes.join(' ')},"oops\n2,${codes.join(' ')},`)).toEqual([
    codes,
    codes,
  ]);
});

test('a long JSON list is read a stretch at a time, with its lines', () => {
  const decks = indexes(400).map((at) => codesOf(at + 1));
  const read = readDecks('twelves', JSON.stringify({ deals: decks }, null, 2));
  expect(read).toEqual(decks.map((deck, at) => ({ line: 3 + 54 * at, deck, notes: [] })));
});

test('the library reads unseen cards when asked, in text and in links', () => {
  const deck = codes.map((code, at) => (at < 28 ? code : '?'));
  const link = `#/pyramid/cards-${deck.join('').replaceAll('?', 'x')}`;
  for (const text of [deck.join(' '), link]) {
    expect(() => readDeck('pyramid', text)).toThrow('unseen cards');
    expect(readDeck('pyramid', text, { unseen: true })).toEqual(deck);
  }
});

test('a link of ranks is read as its ranks are', () => {
  const ranks = codes.map(([rank]) => rank);
  expect(readDeck('twelves', `#/twelves/ranks-${ranks.join('')}`)).toEqual(
    readDeck('twelves', ranks.join(' ')),
  );
});

test.each(['4CKC-0-8C-0-0-0-0-0-QC-0-0-0', 'cards-4CKC-0-8C-0-0-0-0-0-QC', 'ranks-4K-0-8-0-0-0-0-0-Q'])(
  'the link to %s is a position, and no deal',
  (name) => {
    const link = `https://example.org/#/twelves/${name}`;
    expect(startFrom('twelves', link).position).toBe('Column 1: 4C KC; Column 3: 8C; Spares: QC - - -');
    expect(() => readDeck('twelves', link)).toThrow('This link is to a position');
  },
);

test.each([
  ['#/twelves/1', 'This link is to a deal'],
  ['#/today', 'Open it in a browser'],
  ['#/twelves', 'Open it in a browser'],
])('%s is no position', (link, message) => {
  expect(() => startFrom('twelves', link)).toThrow(message);
});
