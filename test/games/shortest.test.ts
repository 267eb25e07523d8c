import { expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { createExpert } from '../../src/games/experts.js';
import { shortestWin } from '../../src/games/shortest.js';
import { solve } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { Random, seedFrom } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { expertOf, firstDeals, opening, TINY_BUDGET } from '../support/experts.js';
import { plainFewestMoves } from '../support/plain-search.js';
import { sampled } from '../support/properties.js';
import { MECHANICS, randomRules } from '../support/random-rules.js';
import { MODEST_BUDGET } from '../support/settled-position.js';
import { faultInLine } from '../support/winning-line.js';

const QUICK_BUDGET = { ...MODEST_BUDGET, positions: 3000 };

test.each(MECHANICS)(
  'under random rules of %s, a shortest win is as long as a plain search finds',
  (mechanic) => {
    let compared = 0;
    for (const deal of firstDeals(sampled(mechanic === 'pyramid' || mechanic === 'columns' ? 120 : 60))) {
      const deck = numberedDeck('', deal);
      const random = new Random(seedFrom(deck));
      const expert = createExpert(randomRules(mechanic, random));
      const { game } = expert;
      const start = game.start(deck);
      const { moves } = runToEnd(solve(expert, start, QUICK_BUDGET));
      if (moves.length === 0) continue;
      // Near enough to the end for a plain search.
      const position = moves
        .slice(0, -1 - random.below(mechanic === 'grid' || mechanic === 'columns' ? 6 : 20))
        .reduce((each, move) => game.apply(each, move), start);
      const fewest = plainFewestMoves(game, position, 1500);
      if (fewest === undefined) continue;
      const win = runToEnd(shortestWin(expert, position));
      expect([win.moves.length, win.isShortest], JSON.stringify(game.rules)).toEqual([fewest, true]);
      expect(faultInLine(game, position, win.moves)).toBeUndefined();
      compared++;
    }
    expect(compared).toBeGreaterThanOrEqual(3);
  },
);

test('a whole game of Pyramid is shortened, and past the budget the usual win is not called shortest', () => {
  const expert = expertOf('pyramid');
  const start = opening(expert, 1);
  const usual = runToEnd(solve(expert, start));
  const { moves, isShortest } = runToEnd(shortestWin(expert, start));
  expect(isShortest).toBe(true);
  expect(moves.length).toBeLessThan(usual.moves.length);
  expect(faultInLine(expert.game, start, moves)).toBeUndefined();
  expect(runToEnd(shortestWin(expert, start, DEFAULT_BUDGET, TINY_BUDGET))).toEqual({
    ...usual,
    isShortest: false,
  });
});

test('with no win there is no shortest, and an unknown verdict names its limit', () => {
  const expert = expertOf('pyramid');
  const none = { moves: [], isShortest: false };
  expect(runToEnd(shortestWin(expert, opening(expert, 3)))).toEqual({ ...none, verdict: 'unwinnable' });
  const hurried = runToEnd(shortestWin(expert, opening(expert, 1), TINY_BUDGET));
  expect(hurried).toEqual({ ...none, verdict: 'unknown', limit: 'positions' });
});
