import { expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { PyramidExpert } from '../../src/games/pyramid/expert.js';
import { solve, verdictOf } from '../../src/games/solve.js';
import { Random, seedFrom } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { firstDeals } from '../support/experts.js';
import { plainSearch } from '../support/plain-search.js';
import { sampled } from '../support/properties.js';

const RULES = [true, false].flatMap((stockInPlay) =>
  [true, false].map((pairsWithCover) => ({ stockInPlay, pairsWithCover })),
);

test.each(RULES)(
  'in a last pass with all cards to go, verdicts equal those of a plain search: %o',
  (rules) => {
    const all = { mechanic: 'pyramid', goal: 'all-cards', ...rules } as const;
    const lenient = new PyramidExpert({ ...all, passes: 'unlimited' });
    const strict = new PyramidExpert({ ...all, passes: 1 });
    const verdicts = new Set<string>();
    for (const deal of firstDeals(sampled(rules.stockInPlay ? 20 : 400))) {
      const deck = numberedDeck('', deal);
      const random = new Random(seedFrom(deck));
      const { game } = lenient;
      const start = game.start(deck);
      // One pass is seldom enough, so the positions come from late in a win with more.
      const { moves } = runToEnd(solve(lenient, start));
      if (moves.length === 0) continue;
      const late = moves
        .slice(0, -1 - random.below(25))
        .reduce((each, move) => game.apply(each, move), start);
      const position = { ...late, pass: 1 };
      const answer = plainSearch(strict.game, position, 1500);
      if (answer === 'unknown') continue;
      expect(runToEnd(verdictOf(strict, position)), `deal ${deal}`).toBe(answer);
      verdicts.add(answer);
    }
    expect(verdicts.size).toBe(2);
  },
);
