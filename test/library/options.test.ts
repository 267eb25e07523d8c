import { afterEach, beforeEach, expect, type MockInstance, test, vi } from 'vitest';
import {
  builtInPlayer,
  deal,
  hint,
  odds,
  puzzle,
  readDeck,
  readDecks,
  review,
  solve,
  start,
} from '../../src/index.js';

let warn: MockInstance;
beforeEach(() => {
  warn = vi.spyOn(console, 'warn').mockImplementation(() => {});
});
afterEach(() => warn.mockRestore());

const table = start('twelves', 1);
const text = deal(1).join(' ');

test.each([
  ['odds', 'players', 'player', (options) => odds('twelves', '1-3', options)],
  ['solve', 'shortets', 'shortest', (options) => solve(table, options)],
  ['hint', 'peak', 'peek', (options) => hint(table, options)],
  ['review', 'BUDGET', 'budget', (options) => review(table, options)],
  ['puzzle', 'lvl', 'level', (options) => puzzle('twelves', 1, options)],
  ['readDeck', 'unsen', 'unseen', (options) => readDeck('twelves', text, options)],
  ['readDecks', 'bye', 'by', (options) => readDecks('twelves', text, options)],
  ['builtInPlayer', 'budgit', 'budget', (options) => typeof builtInPlayer('even', options)],
])('%s warns once of %s, and answers as if it were not there', (caller, typed, meant, call) => {
  const plain = call({ [meant]: undefined });
  expect([call({ [typed]: 'even' }), call({ [typed]: 2 })]).toEqual([plain, plain]);
  expect(warn.mock.calls).toEqual([
    [`addend: ${caller} ignores the unknown option "${typed}". Did you mean "${meant}"?`],
  ]);
});

test('an option that is like none gets the list', () => {
  odds('twelves', '1', { threads: 2 });
  expect(warn.mock.calls).toEqual([[expect.stringContaining('It takes only "player" and "budget".')]]);
});
