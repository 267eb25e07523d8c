import { expect, test } from 'vitest';
import { ORDERED_DECK } from '../../src/cards/card.js';
import { numberedDeck } from '../../src/cards/deals.js';
import { createExpert } from '../../src/games/experts.js';
import { solve, verdictOf } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { pointsOf } from '../../src/games/trios/trio.js';
import { indexes } from '../../src/util/lists.js';
import { runToEnd } from '../../src/util/task.js';
import { TEN_TWENTY_THIRTY } from '../support/rule-sets.js';
import { faultInLine } from '../support/winning-line.js';

const strict = createExpert({ ...TEN_TWENTY_THIRTY, totals: [10, 20] });
const forgiving = createExpert({ ...TEN_TWENTY_THIRTY, totals: [10, 20], missForfeits: false });
const opening = (expert, deal) => expert.game.start(numberedDeck('', deal));

test('with totals of 10 and 20 and misses forgiven, deals 1 to 12 are won within 200,000 positions', () => {
  const budget = { ...DEFAULT_BUDGET, positions: 200_000 };
  const verdicts = indexes(12).map((at) =>
    runToEnd(verdictOf(forgiving, opening(forgiving, at + 1), budget)),
  );
  expect(verdicts).toEqual(Array(12).fill('winnable'));
});

test('a line too long to shorten is legal, and a search from further along it finds the rest', () => {
  const { game } = forgiving;
  let position = opening(forgiving, 12);
  const { moves } = runToEnd(solve(forgiving, position));
  expect(faultInLine(game, position, moves)).toBeUndefined();
  for (const [made, move] of moves.slice(0, 100).entries()) {
    position = game.apply(position, move);
    if (made % 33 === 0) expect(runToEnd(solve(forgiving, position)).moves).toEqual(moves.slice(made + 1));
  }
});

test('with totals of 20 and 30, the sum of the deck proves a loss that misses could put off for ever', () => {
  const expert = createExpert({ ...TEN_TWENTY_THIRTY, totals: [20, 30], missForfeits: false });
  const budget = { ...DEFAULT_BUDGET, positions: 20_000 };
  for (const deal of [1, 2, 3])
    expect(runToEnd(verdictOf(expert, opening(expert, deal), budget))).toBe('unwinnable');
});

test('that bound lets through a win that comes before the hand has gone round', () => {
  const expert = createExpert({ ...TEN_TWENTY_THIRTY, piles: 2, totals: [30], missForfeits: false });
  const tens = ORDERED_DECK.filter((card) => pointsOf(card) === 10).slice(0, 6);
  const position = expert.game.start([...tens, ...ORDERED_DECK.filter((card) => !tens.includes(card))]);
  expect(runToEnd(verdictOf(expert, position))).toBe('winnable');
});

test.each([
  ['positions', { positions: 1000 }],
  ['memory', { bytes: 50_000 }],
])('an unknown verdict says that it ran out of %s', (limit, budget) => {
  const solution = runToEnd(solve(strict, opening(strict, 1343), { ...DEFAULT_BUDGET, ...budget }));
  expect(solution).toEqual({ verdict: 'unknown', moves: [], limit });
});
