import { expect, test } from 'vitest';
import { findEntry } from '../../src/games/catalogue.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { formatPuzzleLink, parsePuzzleLink } from '../../src/links/puzzle-link.js';
import { mistakeEvent, openMistakes } from '../../src/progress/practice/mistakes.js';
import {
  levelFor,
  nextNumber,
  puzzleStanding,
  puzzleSummary,
  puzzleTry,
} from '../../src/progress/practice/puzzles.js';

const OUTCOMES = { s: 'solved', f: 'failed', a: 'shown' };

/** A word is one puzzle: its level, then each outcome. */
const triesOf = (text) =>
  text
    .split(' ')
    .flatMap(([level, ...outcomes], index) =>
      outcomes.map((letter) =>
        puzzleTry({ game: 'twelves', level: +level, number: index + 1 }, OUTCOMES[letter], 0),
      ),
    );

test.each([
  ['1s 1s', 1],
  ['1s 1s 1s', 2],
  ['1s 1fs 1s 1s', 1],
  ['1s 1s 3f 1s', 2],
  ['1s 1s 1s 2f 2a', 1],
  ['1s 1s 1s 1s 1s 1s', 2],
  ['1s 1s 1s 2s 2s 2s 3s 3s 3s', 3],
  ['1f 1f 1f', 1],
])('the level after %s is %i', (text, level) => {
  expect(levelFor(triesOf(text), 'twelves')).toBe(level);
  expect(levelFor(triesOf(text), 'another')).toBe(1);
});

test('a puzzle is solved only if that came before its answer was shown', () => {
  const tries = triesOf('1sf 1fs 1fas 1f');
  expect(
    [1, 2, 3, 4, 5].map((number) => puzzleStanding(tries, { game: 'twelves', level: 1, number })),
  ).toEqual(['solved-first-time', 'solved', 'failed', 'failed', 'untried']);
  expect(puzzleSummary(tries)).toEqual({ tried: 4, solved: 2, solvedFirstTime: 1 });
  expect(puzzleSummary(tries, 'another').tried).toBe(0);
});

test('numbers go on from those not yet tried', () => {
  const tries = triesOf('1s 2s 1f');
  expect([nextNumber(tries, 'twelves', 1), nextNumber(tries, 'twelves', 1, 2)]).toEqual([2, 4]);
});

test.each([
  ['made 1', 1, [false]],
  ['made 1', 2, [true]],
  ['made 1,solved 1', 2, [true]],
  ['made 1,solved 2', 2, []],
  ['made 1,failed 2,solved 2', 2, [false]],
  ['made 1,failed 2,solved 3', 3, []],
  ['made 1,solved 2,made 3', 4, [true]],
])('a mistake that was %s is, on day %i, open and due: %j', (text, today, due) => {
  const events = text.split(',').map((each) => {
    const [event, day] = each.split(' ');
    return mistakeEvent('#/twelves/1', event, 0, `2026-12-0${day}`);
  });
  expect(openMistakes(events, `2026-12-0${today}`).map(({ isDue }) => isDue)).toEqual(due);
});

test("a puzzle's link reads back, with house rules or a full stop", () => {
  const entry = findEntry('twelves');
  const house = { entry: houseEntry({ name: 'Mine $&', rules: entry.rules }), level: 3, number: 9 };
  expect(parsePuzzleLink(formatPuzzleLink(house))).toEqual(house);
  expect(formatPuzzleLink(parsePuzzleLink('#/puzzle/twelves/2/17.'))).toBe('#/puzzle/twelves/2/17');
});

test.each([
  ['twelves/1', 'is not a link to a puzzle'],
  ['nothing/1/1', 'There is no game called'],
  ['pyramid/1/1', 'has no puzzles'],
  ['twelves/4/1', 'level is 1, 2 or 3'],
  ['twelves/1/0', 'numbered from 1'],
  ['twelves/1/1e3', 'numbered from 1'],
  ['twelves/1/99999999999999999999', 'numbered from 1'],
  ['house/1/1', 'house rules are missing'],
])('#/puzzle/%s is refused', (path, words) => {
  expect(() => parsePuzzleLink(`#/puzzle/${path}`)).toThrow(words);
});
