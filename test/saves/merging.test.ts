import fc from 'fast-check';
import { expect, test } from 'vitest';
import type { Result } from '../../src/progress/result.js';
import { countOnce } from '../../src/saves/merging.js';

function ending(outcome: Result['outcome'], finishedAt: number, helped = false): Result {
  const deal = { game: 'twelves', deal: '1', link: '#/twelves/1', winnable: null, simpleWins: null };
  return { ...deal, outcome, score: outcome === 'won' ? 52 : 20, seconds: finishedAt, helped, finishedAt };
}

const countAll = (endings: readonly Result[]) =>
  endings.reduce((known, added) => countOnce(known, added).result);

test('the first ending stands', () => {
  expect(countAll([ending('won', 1), ending('lost', 2), ending('won', 3, true)])).toEqual(ending('won', 1));
  expect(countAll([ending('lost', 2), ending('endless', 1)])).toEqual(ending('endless', 1));
});

test('a later win replaces a loss, as a win with help on the day of the loss', () => {
  expect(countOnce(ending('lost', 1), ending('won', 5))).toEqual({
    result: { ...ending('won', 5, true), finishedAt: 1 },
    usesNewMoves: true,
  });
});

test('counting any of the same games again changes nothing', () => {
  const endings = fc
    .tuple(fc.constantFrom('won', 'lost', 'endless'), fc.nat(1000), fc.boolean())
    .map((fields) => ending(...fields));
  const histories = fc.uniqueArray(endings, { minLength: 1, selector: (each) => each.finishedAt });
  fc.assert(
    fc.property(histories, (history) => {
      const counted = countAll(history);
      expect(countAll([counted, ...history])).toEqual(counted);
    }),
  );
});

test('another record of the same game cannot change its date', () => {
  const known = ending('won', 500);
  expect(countOnce(known, { ...known, finishedAt: 100 }).result).toEqual(known);
});
