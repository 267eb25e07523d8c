import { expect, test } from 'vitest';
import { findPuzzle } from '../../src/coach/puzzle.js';
import { findEntry } from '../../src/games/catalogue.js';
import { ColumnExpert } from '../../src/games/columns/expert.js';
import { LongestLineSearch } from '../../src/games/columns/longest-line.js';
import { PUZZLE_LEVELS } from '../../src/games/puzzle-levels.js';
import { puzzle } from '../../src/index.js';
import { runToEnd } from '../../src/util/task.js';
import { faultInPuzzle } from '../support/puzzle-proof.js';
import { TWELVES } from '../support/rule-sets.js';

// People share these by number. If one changes, mend the code, not the test.
test.each([
  [
    'twelves',
    1,
    1,
    '1100616 TC+2S,5S+7D,AH+JC,KH+QC,9S+3C,2C+TH,JD+AD,3S+9C,6D+6C,8S+4S,QD+KC 7H+5D 5C+7H,JH+AS',
  ],
  [
    'twelves',
    2,
    2,
    '2200002 3H+9C,6D+6H,5D+7D,4C+8S,QC+KC,9D+3C,AH+JS,5C+7S,JD+AC,KH+QH,4S+8H,2S+TS,9S+3S,3D+9H,5S+7C,AS+JH,TC+2C,7H+5H 4D+8D KD+QD,8D+4H',
  ],
  [
    'twelves',
    3,
    3,
    '3300005 7D+5H,3S+9D,2S+TS,AC+JS,QS+KC,4H+8C,6C+6S,5C+7C,5S+7H,TH+2D,JC+AD,AH+JH,4D+8S,KH+QD,KS+QC TC+2C TD+2C,3D+9S',
  ],
  ['twelves', 3, 999999999, '999999999300065 QH+KD,4H+8D,3C+9D,JS+AS,TH+2S,6H+6C TS+2H QD+KS,TS+2D,AC+JC'],
  [
    'fourteen',
    1,
    1,
    '1101333 AH+KS,5D+9D,3C+JH,2S+QD,9C+5S,8D+6S,2C+QS,KC+AC,AS+KH,7S+7H,4D+TC,8S+6C TS+4C TS+4H,QH+2H',
  ],
  [
    'fourteen',
    2,
    2,
    '2200083 6C+8S,4D+TD,5H+9C,4C+TC,7C+7H,JD+3S,9H+5C,AC+KD,8D+6H,7D+7S,JC+3D,8H+6S,8C+6D,QS+2C,9D+5S QC+2D 3C+JS,QD+2D',
  ],
  [
    'fourteen',
    3,
    3,
    '3300033 JC+3D,7H+7C,8S+6H,4D+TS,AS+KD,5S+9C,AC+KC,QH+2H,6C+8D,9D+5D,2C+QD QC+2S JS+3H,JS+3S',
  ],
])('%s, level %i, puzzle %i never changes', (game, level, number, pinned) => {
  const { deal, after, safe, fatal } = puzzle(game, number, { level });
  expect([deal, after, safe, fatal.map(({ move }) => move)].join(' ')).toBe(pinned);
});

test.each([
  ['Twelves', TWELVES, PUZZLE_LEVELS],
  ['Fourteen', findEntry('fourteen').rules, PUZZLE_LEVELS],
  ['uneven columns', { ...TWELVES, columns: 7, spares: 6 }, [2]],
])('puzzles of %s keep their promises', (_, rules, levels) => {
  const expert = new ColumnExpert(rules);
  for (const level of levels) {
    for (const number of [11, 12]) {
      expect(faultInPuzzle(expert.game, runToEnd(findPuzzle(expert, level, number)))).toBeUndefined();
    }
  }
});

test('another solver, and another order of pairs, give the same puzzle', () => {
  const other = new ColumnExpert({ ...TWELVES, pairs: TWELVES.pairs.map(([a, b]) => [b, a]).reverse() });
  other.createSolver = () => new LongestLineSearch(other.game.pairing);
  const [found, expected] = [other, new ColumnExpert(TWELVES)].map((expert) => {
    const { fatal, ...rest } = runToEnd(findPuzzle(expert, 3, 3));
    return { ...rest, fatal: fatal.map(({ move }) => move) };
  });
  expect(found).toEqual(expected);
});

test('a solver that cannot tell ends the search, and never leads to another puzzle', () => {
  const expert = new ColumnExpert(TWELVES);
  for (const verdict of ['unknown', null]) {
    expert.createSolver = () => ({ begin() {}, advance: () => verdict, line: () => [] });
    expect(() => runToEnd(findPuzzle(expert, 2, 1))).toThrow('too long to solve');
  }
});

test('what has no puzzle is refused', () => {
  const entwined = {
    ...TWELVES,
    pairs: [...TWELVES.pairs, ...['23', '34', '45', '56', '6Q', 'KA'].map((pair) => [...pair])],
  };
  expect(() => puzzle(entwined, 1)).toThrow('too rare');
  expect(() => puzzle('10-20-30', 1)).toThrow('has no puzzles');
  expect(() => puzzle('twelves', 1, { level: 4 })).toThrow('1, 2 or 3');
  expect(() => puzzle('twelves', 1, 3)).toThrow('{ level: 2 }');
  for (const number of [0, 1.5, 1e9, undefined])
    expect(() => puzzle('twelves', number)).toThrow('numbered from 1');
});
