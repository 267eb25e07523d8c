import fc from 'fast-check';
import { expect, test } from 'vitest';
import {
  goesOnFrom,
  historyIn,
  linesPlayed,
  MOST_TRIES,
  mergeGames,
  untouched,
} from '../../src/saves/saved-game.js';
import { indexes } from '../../src/util/lists.js';
import { Random } from '../../src/util/random.js';

const bare = untouched('#/twelves/1', 'twelves');
const maybe = (...values) => fc.constantFrom(undefined, ...values);

/** Few moves and few values, so that lines often begin one another and revisions often tie. */
const copies = fc
  .record({
    moves: fc.array(fc.constantFrom('deal', '4C+8C', '8C+4C', 'KD'), { maxLength: 5 }),
    automatic: fc.subarray([0]),
    revision: fc.nat(2),
    playedAt: fc.nat(1),
    seconds: fc.nat(9),
    usedUndo: fc.boolean(),
    usedHints: fc.boolean(),
    unaided: maybe('', 'deal', 'deal KD', 'KD'),
    gaveUp: maybe(true),
    kind: maybe('any', 'easy'),
    told: fc.option(
      fc.array(fc.record({ place: fc.nat(2), rank: fc.constantFrom(11, 12), revision: fc.nat(1) }), {
        maxLength: 3,
      }),
      { nil: undefined },
    ),
    daily: maybe('2026-12-25', '2026-12-26'),
  })
  .map(({ moves, ...fields }) => ({ ...bare, ...fields, moves: moves.join(' '), at: moves.length >> 1 }));

const mergeAll = (games) => games.reduce(mergeGames, bare);

test('copies merge to one record in any order and any grouping, and again changes nothing', () => {
  const orders = fc
    .array(copies, { minLength: 2, maxLength: 8 })
    .chain((all) =>
      fc.tuple(fc.constant(all), fc.shuffledSubarray(all, { minLength: all.length }), fc.nat(all.length)),
    );
  fc.assert(
    fc.property(orders, ([all, shuffled, cut]) => {
      const merged = mergeAll(all);
      expect(mergeGames(mergeAll(shuffled.slice(cut)), mergeAll(shuffled.slice(0, cut)))).toEqual(merged);
      expect(mergeAll([merged, merged, ...all])).toEqual(merged);
    }),
    { numRuns: 2000 },
  );
});

test('no line is lost, and the player stands at the highest revision', () => {
  fc.assert(
    fc.property(fc.array(copies, { minLength: 1 }), (all) => {
      const merged = mergeAll(all);
      const lines = linesPlayed(merged).map((line) => ({ ...line, at: Infinity }));
      for (const copy of all.filter(({ moves }) => moves))
        expect(lines.some((line) => goesOnFrom(line, { ...copy, at: Infinity }))).toBe(true);
      expect(merged.revision).toBe(Math.max(...all.map(({ revision }) => revision)));
      expect(merged.seconds).toBe(Math.max(...all.map(({ seconds }) => seconds)));
    }),
  );
});

test('past the cap the shortest tries go, whatever the order, but never the line in hand', () => {
  const all = indexes(MOST_TRIES + 30).map((length) => ({
    ...bare,
    moves: `${'deal '.repeat(length)}KD`,
    revision: 1000 - length,
  }));
  // A merge compares every two lines, so the copies hold many tries each and are few.
  const merge = (games) =>
    mergeAll(
      [0, 1, 2].map((part) => {
        const held = games.filter((_, index) => index % 3 === part);
        const [latest, ...others] = held.sort((one, other) => other.revision - one.revision);
        return { ...latest, tries: others.map(({ moves, automatic }) => ({ moves, automatic })) };
      }),
    );
  const merged = merge(all);
  expect([merged.moves, merged.tries.length, merged.tries.at(-1).moves]).toEqual([
    'KD',
    MOST_TRIES,
    all[30].moves,
  ]);
  expect(merge(new Random(1).shuffle([...all]))).toEqual(merged);
});

test('Redo follows a try that goes on from the line in hand', () => {
  const longer = { ...bare, moves: '8C+4C deal deal', automatic: [2], at: 3, revision: 3 };
  const merged = mergeGames(longer, { ...bare, moves: '4C+8C', at: 1, revision: 4 });
  expect(historyIn(merged)).toEqual({ moves: '4C+8C deal deal', automatic: [2], at: 1 });
});
