import { expect, test } from 'vitest';
import { cardCode, cardLabel } from '../../src/cards/card.js';
import { forRandomDeals } from '../support/properties.js';
import { columns, gameOf, type Lines, ReadShare, read, rows, textOf } from './writing.js';

const WITHIN = [' ', ',', ', ', '\t', '\n', '', '-'];
const BETWEEN = ['\n', '\n\n', ' / ', ' | ', '; ', ',', ',,', ' ', '   ', ' - ', '\n---\n', ';\n'];

const GROUPINGS: ((groups: Lines) => string)[] = [
  ...WITHIN.flatMap((within) =>
    BETWEEN.filter((between) => between !== within).map(
      (between) => (groups: Lines) => groups.map((group) => group.join(within)).join(between),
    ),
  ),
  ...[0, 2, 4].map((indent) => (groups: Lines) => JSON.stringify(groups, null, indent)),
  (groups) => groups.map((group) => `(${group.join(' ')})`).join(' '),
  (groups) => groups.map((group) => `- - ${group.join('\n  - ')}`).join('\n'),
];

// The share that must be read depends on how often a game's rows could be its columns.
const LEAST_READ = { twelves: 0.55, fourteen: 0.65, '10-20-30': 0.55, pyramid: 0.7, elevens: 0.4 };

test.each(Object.entries(LEAST_READ))(
  'any grouping gives %s the same deck or a question, never another deck',
  (id, least) => {
    const game = gameOf(id);
    const { shape } = game;
    const share = new ReadShare();
    forRandomDeals(250, (deck, random) => {
      const by = shape.columns.length > 0 && random.below(2) ? 'columns' : 'rows';
      const groups = (by === 'rows' ? rows : columns)(deck.map(random.pick([cardCode, cardLabel])), game);
      const isRestFirst = shape.rest.length > 0 && random.below(3) === 0;
      const text = random.pick(GROUPINGS)(
        isRestFirst ? [...groups.slice(-1), ...groups.slice(0, -1)] : groups,
      );
      for (const linesAre of [undefined, by] as const) {
        const found = read(text, game, linesAre).map((deal) =>
          'deck' in deal ? deal.deck : deal.error.code,
        );
        share.add(typeof found[0] !== 'string');
        const mayAsk = !linesAre || (isRestFirst && by === 'rows');
        const allowed = mayAsk ? [[deck], ['rows-or-columns'], ['bad-deck']] : [[deck]];
        expect(allowed, `${linesAre} ${JSON.stringify(text)}`).toContainEqual(found);
      }
    });
    share.expectAbove(least);
  },
);

test('other cards beside the rows give the same deck or a question', () => {
  const share = new ReadShare();
  forRandomDeals(300, (deck, random) => {
    const game = gameOf(random.pick(['twelves', '10-20-30', 'pyramid', 'elevens']));
    const { rows, rest } = game.shape;
    const [width, isLeft] = [1 + random.below(4), random.below(2) === 0];
    const cells = (places: readonly number[], length: number): string[] =>
      Array.from({ length }, (_, at) => (at < places.length ? cardCode(deck[places[at]]) : ''));
    const lines = Array.from({ length: Math.max(rows.length, Math.ceil(rest.length / width)) }, (_, row) => {
      const table = cells(rows[row] ?? [], Math.max(...rows.map(({ length }) => length)));
      const others = cells(rest.slice(row * width, (row + 1) * width), width);
      return isLeft ? [...others, '', ...table] : [...table, '', ...others];
    });
    const text = textOf(lines, random.pick([',', ';', '\t']));
    const found = read(text, game).map((deal) => ('deck' in deal ? deal.deck : deal.error.code));
    expect([[deck], ['rows-or-columns'], ['bad-deck']], text).toContainEqual(found);
    share.add(typeof found[0] !== 'string');
  });
  share.expectAbove(0.05);
});
