import { expect, test } from 'vitest';
import { tieInWords } from '../../src/coach/words.js';

/** A move that wins the shuffles from `from` up to `to`, of 100. */
const wins = (move: string, from: number, to: number) => ({
  move,
  chance: (to - from) / 100,
  verdicts: Array.from({ length: 100 }, (_, at) => (at >= from && at < to ? 'winnable' : 'unwinnable')),
});
const unsettled = (move: string) => ({ move, chance: null, verdicts: Array(100).fill('unknown') });

test.each([
  [
    'a lead of 8, with 48 shuffles in dispute',
    [wins('a', 0, 56), wins('b', 28, 76)],
    'The choices are too close to call, so either is fine.',
  ],
  ['a lead of 8 that is never reversed', [wins('a', 0, 56), wins('b', 0, 48)], ''],
  [
    'three alike',
    [wins('a', 0, 50), wins('b', 0, 50), wins('c', 1, 50)],
    'The choices are too close to call, so any of them is fine.',
  ],
  [
    'two of three',
    [wins('a', 0, 9), wins('b', 0, 50), wins('c', 0, 51)],
    'c and b are too close to call, so either is fine.',
  ],
  ['no hope', [wins('a', 0, 0), wins('b', 0, 0)], 'No choice looks likely to win.'],
  ['a chance that is not known', [wins('a', 0, 50), unsettled('b')], ''],
  ['none known', [unsettled('a'), unsettled('b')], ''],
  ['no choice', [wins('a', 0, 50)], ''],
])('%s', (_, chances, words) => {
  expect(tieInWords(chances, String)).toBe(words);
});
