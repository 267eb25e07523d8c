import { expect, test } from 'vitest';
import { cardOf } from '../../src/cards/card.js';
import { type Chance, effortWithin, estimateChances, isGuesswork } from '../../src/coach/chances.js';
import { hint, rateMoves } from '../../src/coach/hint.js';
import { ColumnExpert } from '../../src/games/columns/expert.js';
import { createExpert } from '../../src/games/experts.js';
import type { Rules } from '../../src/games/rules.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { StepAllowance } from '../../src/games/step-allowance.js';
import { runToEnd } from '../../src/util/task.js';
import { expertOf, opening, TINY_BUDGET, unsettledDeal } from '../support/experts.js';
import { TEN_TWENTY_THIRTY, TWELVES } from '../support/rule-sets.js';

const grid = (places, total, groupSize) =>
  createExpert({ mechanic: 'grid', places, total, groupSize, sets: [] });

test.each([
  // The cards make thirteen groups of 28, so all must be fours; and each king needs an ace, so all must be pairs.
  [20, 28, 4, 4],
  [12, 14, 'any', 2],
])(
  'with %i places, total %i and groups of %s, a hint knows to take %i cards',
  (places, total, size, cards) => {
    const expert = grid(places, total, size);
    const { move, chances, isGuess } = runToEnd(hint(expert, opening(expert, 2)));
    expect(move).toHaveLength(cards);
    expect(isGuess).toBeUndefined();
    expect(chances[0].verdicts).toHaveLength(100);
    expect(chances[0].verdicts).not.toContain('unknown');
  },
);

test('of thousands of moves, those rated include one that wins', () => {
  const expert = grid(20, 28, 4);
  const ratings = runToEnd(rateMoves(expert, opening(expert, 1), { peek: true }));
  expect(ratings.map(({ verdict }) => verdict)).toContain('winnable');
});

/** An expert whose every search goes on until it is stopped, and the steps that they have taken. */
function endless(id: string) {
  const expert = createExpert(expertOf(id).game.rules as Rules);
  const spent = { steps: 0 };
  expert.createSolver = () => ({
    steps: 0,
    most: 0,
    begin(_, { positions, steps }) {
      Object.assign(this, { steps: 0, most: Math.min(steps, 100 * positions) });
    },
    advance(positions) {
      this.steps += 100 * positions;
      spent.steps += 100 * positions;
      return this.steps >= this.most ? 'unknown' : null;
    },
    line: () => [],
  });
  return { expert, spent };
}

test.each([
  ['hint', hint, false],
  ['hint', hint, true],
  ['rating', rateMoves, false],
  ['rating', rateMoves, true],
])('a whole %s has one bound, which a larger budget raises (%#)', (_, ask, peek) => {
  const [usual, deeper] = [1, 4].map((times) => {
    const { expert, spent } = endless('fifteens');
    const budget = { ...DEFAULT_BUDGET, positions: times * DEFAULT_BUDGET.positions };
    const answer = runToEnd(ask(expert, opening(expert, 1), { peek, budget }));
    if (ask === hint) expect(answer.isGuess).toBe(true);
    return spent.steps;
  });
  expect(usual).toBeLessThan(56_000_000);
  expect(deeper / usual).toBeCloseTo(4, 0);
});

test('an estimate that is short of work still tries every move on the same shuffles, and repeats', () => {
  const expert = createExpert({ ...TEN_TWENTY_THIRTY, totals: [10, 20], missForfeits: false });
  const { game } = expert;
  let position = opening(expert, 1);
  while (expert.choices(position).length < 2) position = game.apply(position, 'deal');
  const effort = { ...effortWithin(DEFAULT_BUDGET), workFactor: 0.02 };
  const estimate = () =>
    runToEnd(estimateChances(expert, game.view(position), expert.choices(position), effort));
  const chances = estimate();
  expect(new Set(chances.map(({ verdicts }) => verdicts.length)).size).toBe(1);
  expect(chances[0].verdicts.length).toBeLessThan(100);
  expect(estimate()).toEqual(chances);
});

test('chances are guesswork unless enough shuffles were settled', () => {
  const after = (settled: number, unsettled: number): Chance[] => [
    {
      move: 'deal',
      chance: 1,
      verdicts: [...Array(settled).fill('winnable'), ...Array(unsettled).fill('unknown')],
    },
  ];
  expect([after(24, 0), after(25, 0), after(49, 51), after(50, 50)].map(isGuesswork)).toEqual([
    true,
    false,
    true,
    false,
  ]);
});

test.each(['10-20-30', 'twelves', 'pyramid', 'fifteens'])(
  'in %s, only an unsettled hint is a guess',
  (id) => {
    const expert = expertOf(id);
    const start = opening(expert, unsettledDeal(expert));
    expect(runToEnd(hint(expert, start, { peek: true, budget: TINY_BUDGET })).isGuess).toBe(true);
    expect(runToEnd(hint(expert, start, { peek: true })).isGuess).toBeUndefined();
  },
);

test('ranks that do not come out even are noticed with hardly a search', () => {
  // A king may take an ace, but that strands a jack.
  const expert = new ColumnExpert({ ...TWELVES, columns: 13, pairs: [...TWELVES.pairs, ['A', 'K']] });
  const [ace, king] = [cardOf(1, 0), cardOf(13, 0)];
  const position = opening(expert, 1).map((column) => column.filter((card) => card !== ace && card !== king));
  const allowance = new StepAllowance(expert.createSolver(), 100_000);
  expect(runToEnd(allowance.search(position, DEFAULT_BUDGET))).toBe('unwinnable');
});
