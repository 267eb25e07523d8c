import { describe, expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { createExpert } from '../../src/games/experts.js';
import { solve } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { indexes } from '../../src/util/lists.js';
import { Random } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { forRandomDeals } from '../support/properties.js';
import { RULE_SETS, TEN_TWENTY_THIRTY } from '../support/rule-sets.js';
import { settledPosition } from '../support/settled-position.js';
import { faultInLine } from '../support/winning-line.js';

describe.each(RULE_SETS)('$id', ({ rules }) => {
  const expert = createExpert(rules);
  const { game } = expert;
  const openings = indexes(10).map((index) => game.start(numberedDeck('', index + 1)));

  test('the solver agrees with a plain search from mid-game positions', () => {
    const tally = { winnable: 0, unwinnable: 0 };
    // Some games are seldom won, and some seldom lost.
    for (let deal = 1; Math.min(tally.winnable, tally.unwinnable) < 4; deal++) {
      const { position, answer } = settledPosition(expert, numberedDeck('', deal), new Random(deal), 500);
      const { verdict, moves } = runToEnd(solve(expert, position));
      expect(verdict, `deal ${deal}`).toBe(answer);
      if (verdict === 'winnable') expect(faultInLine(game, position, moves), `deal ${deal}`).toBeUndefined();
      tally[verdict]++;
      expect(deal).toBeLessThan(1000);
    }
  });

  test('a search in slices on a reused solver equals one in a single run', () => {
    const reused = expert.createSolver();
    const finish = (solver, position, slice) => {
      solver.begin(position, DEFAULT_BUDGET, true);
      let verdict = null;
      while (!verdict) verdict = solver.advance(slice);
      return { verdict, moves: verdict === 'winnable' ? solver.line() : [] };
    };
    forRandomDeals(5, (deck, random) => {
      const position = game.start(deck);
      const whole = finish(expert.createSolver(), position, DEFAULT_BUDGET.positions);
      expect(finish(reused, position, 1 + random.below(7))).toEqual(whole);
    });
  });

  const verdicts = (budget) => openings.map((start) => runToEnd(solve(expert, start, budget)).verdict);
  let exact: string[] | undefined;

  test.each([{ positions: 2 }, { positions: 30 }, { bytes: 16 }])(
    'a budget of %o never gives a wrong verdict, and repeats exactly',
    (limit) => {
      const hurried = verdicts({ ...DEFAULT_BUDGET, ...limit });
      exact ??= verdicts(DEFAULT_BUDGET);
      expect(hurried.map((verdict, index) => (verdict === 'unknown' ? exact[index] : verdict))).toEqual(
        exact,
      );
      expect(verdicts({ ...DEFAULT_BUDGET, ...limit })).toEqual(hurried);
    },
  );

  // With no choices there is nothing to search, so no budget is too small.
  if (rules.choice !== 'fixed') {
    test('a tiny budget gives unknown', () => {
      expect(verdicts({ ...DEFAULT_BUDGET, positions: 2 })).toContain('unknown');
    });
  }
});

// The search over pairings, which Twelves and Fourteen use, stores no positions.
test.each(['10-20-30', 'columns where a rank has two mates', 'pyramid', 'a grid with sets of one suit'])(
  'a search of %s that would outgrow its memory gives unknown',
  (name) => {
    const expert = createExpert(RULE_SETS.find(({ id }) => id === name).rules);
    const verdicts = indexes(10).map((index) => {
      const start = expert.game.start(numberedDeck('', index + 1));
      return runToEnd(solve(expert, start, { ...DEFAULT_BUDGET, bytes: 16 })).verdict;
    });
    expect(verdicts).toContain('unknown');
  },
);

test.each([19, 30, 69])('solving afresh after every move wins 10-20-30 deal %i without circling', (deal) => {
  const expert = createExpert(TEN_TWENTY_THIRTY);
  const { game } = expert;
  let position = game.start(numberedDeck('', deal));
  for (let step = 0; step < 5000 && game.status(position) === 'playing'; step++) {
    position = game.apply(position, runToEnd(solve(expert, position)).moves[0]);
  }
  expect(game.status(position)).toBe('won');
});
