import { describe, expect, test } from 'vitest';
import { hint, MOST_MOVES_RATED, rateMoves } from '../../src/coach/hint.js';
import { createExpert } from '../../src/games/experts.js';
import { carefulMoves } from '../../src/games/judging.js';
import { verdictOf } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { runToEnd } from '../../src/util/task.js';
import { EXPERTS, expertOf, opening, TINY_BUDGET, unsettledDeal } from '../support/experts.js';
import { followHints } from '../support/follow-hints.js';
import { plainBestScore, plainSearch } from '../support/plain-search.js';
import { forRandomDeals } from '../support/properties.js';
import { midGame, playAtRandom } from '../support/random-play.js';
import { RULE_SETS } from '../support/rule-sets.js';
import { settledPosition } from '../support/settled-position.js';

const PEEK = { peek: true };
const HURRIED = { ...DEFAULT_BUDGET, positions: 100 };

describe.each(RULE_SETS)('$id', ({ rules }) => {
  const expert = createExpert(rules);
  const { game } = expert;

  test('hints end every game, and win it if it can be won', () => {
    forRandomDeals(8, (deck, random) => {
      const start = midGame(game, deck, random);
      const isWon = game.status(followHints(expert, start, PEEK)) === 'won';
      expect(isWon).toBe(runToEnd(verdictOf(expert, start)) === 'winnable');
    });
  });

  test('hints end a game after slips, with or without peeking', () => {
    forRandomDeals(3, (deck, random) => {
      const start = random.pick(playAtRandom(game, deck, random, 30).positions);
      for (const peek of [true, false])
        expect(game.status(followHints(expert, start, { peek, budget: HURRIED }))).not.toBe('playing');
    });
  });
});

describe.each(EXPERTS)('$id', ({ expert }) => {
  const { game } = expert;

  test('each rating is what a plain search finds', () => {
    let compared = 0;
    forRandomDeals(36, (deck, random) => {
      const { position } = settledPosition(expert, deck, random, 500);
      const ratings = runToEnd(rateMoves(expert, position, PEEK));
      const [rated, open] = [
        ratings.map(({ move }) => move),
        game.passingIsPlay ? game.moves(position) : carefulMoves(game, position),
      ];
      if (open.length <= MOST_MOVES_RATED) expect(rated).toEqual(open);
      else expect(open).toEqual(expect.arrayContaining(rated));
      for (const { move, verdict } of ratings.slice(0, 4)) {
        const answer = plainSearch(game, game.apply(position, move), 500);
        if (answer === 'unknown') continue;
        expect(verdict).toBe(answer);
        compared++;
      }
    });
    expect(compared).toBeGreaterThan(5);
  });

  test.runIf(game.rules.choice !== 'fixed')('past the budget a hint is still a legal move', () => {
    const start = opening(expert, unsettledDeal(expert));
    const { move, verdict } = runToEnd(hint(expert, start, { ...PEEK, budget: TINY_BUDGET }));
    expect(verdict).toBe('unknown');
    expect(game.moves(start)).toContainEqual(move);
  });
});

describe('10-20-30', () => {
  const expert = expertOf('10-20-30');

  test.each([19, 30, 69])('hints win deal %i, where just any winning move can circle', (deal) => {
    expect(expert.game.status(followHints(expert, opening(expert, deal), PEEK))).toBe('won');
  });

  test.each([true, false])('hints end deal 416, with peek %s', (peek) => {
    expect(expert.game.status(followHints(expert, opening(expert, 416), { peek }))).not.toBe('playing');
  });
});

describe('Twelves', () => {
  const expert = expertOf('twelves');
  const { game } = expert;

  test('hints lead to 48 in deal 9', () => {
    const start = opening(expert, 9);
    expect(runToEnd(hint(expert, start))).toMatchObject({ verdict: 'unwinnable', bestScore: 48 });
    expect(game.score(followHints(expert, start, {}))).toBe(48);
  });

  test('where no win is left, hints promise and reach the best score that a plain search finds', () => {
    forRandomDeals(60, (deck, random) => {
      const start = midGame(game, deck, random);
      const { verdict, move, bestScore } = runToEnd(hint(expert, start));
      if (verdict === 'winnable' || move === null) return;
      const best = plainBestScore(game, start);
      expect([bestScore, game.score(followHints(expert, start, {}))]).toEqual([best, best]);
    });
  });
});
