import { describe, expect, test } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { solve } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { TrioGame } from '../../src/games/trios/game.js';
import { runToEnd } from '../../src/util/task.js';
import { playByHabit } from '../support/habit.js';
import { codes } from '../support/layouts.js';
import { KNOWN_DECKS, KNOWN_JOBS, knownAnswers, knownVerdicts } from '../support/vectors.js';
import { faultInLine } from '../support/winning-line.js';

test.each(KNOWN_DECKS)('deal %s has its pinned deck', (deal, deck) => {
  expect(codes(parseDeal(deal).deck)).toBe(deck);
});

test('the vectors and the catalogue have the same games', () => {
  expect(new Set(KNOWN_JOBS.map((job) => job.split(':')[0]))).toEqual(new Set(CATALOGUE.map(({ id }) => id)));
});

describe.each(CATALOGUE)('$id', ({ id, rules }) => {
  const expert = createExpert(rules);
  const { game } = expert;
  const verdicts = knownVerdicts(id);
  const habits = knownAnswers(`${id}:habit`);

  test('verdicts match, and winning lines replay', () => {
    expect(verdicts).toHaveLength(500);
    for (const { deal, answer } of verdicts) {
      const start = game.start(parseDeal(deal).deck);
      const { verdict, moves } = runToEnd(solve(expert, start));
      expect(verdict, `deal ${deal}`).toBe(answer);
      if (verdict === 'winnable') expect(faultInLine(game, start, moves), `deal ${deal}`).toBeUndefined();
    }
  });

  const solver = expert.createSolver();
  if (solver.beginDeal) {
    test('verdicts straight from the deck match', () => {
      for (const { deal, answer } of verdicts.slice(0, 100)) {
        solver.beginDeal(parseDeal(deal).deck, DEFAULT_BUDGET);
        expect(solver.advance(DEFAULT_BUDGET.positions), `deal ${deal}`).toBe(answer);
      }
    });
  }

  if (game instanceof TrioGame && game.discards) {
    test('habit leaves as many cards as the vectors say, by the rules and by the fast path', () => {
      const answers = knownAnswers(`${id}:left`);
      expect(answers).toHaveLength(500);
      for (const { deal, answer } of answers) {
        const { deck } = parseDeal(deal);
        const expected = { outcome: answer === '1' ? 'won' : 'lost', score: 52 - Number(answer) };
        expect(playByHabit(game, deck), `deal ${deal}`).toMatchObject(expected);
        expect(expert.playOut(deck), `deal ${deal}`).toEqual(expected);
      }
    });
  } else if (game instanceof TrioGame) {
    test('habit ends as the vectors say, by the rules and by the fast path', () => {
      expect(habits).not.toEqual([]);
      for (const { deal, answer } of habits) {
        const { deck } = parseDeal(deal);
        const run = playByHabit(game, deck);
        expect(run.answer, `deal ${deal}`).toBe(answer);
        const fast = expert.playOut(deck);
        expect(fast.outcome, `deal ${deal}`).toBe(run.outcome);
        expect(fast.score, `deal ${deal}`).toBe(run.score);
      }
    });
  }
});
