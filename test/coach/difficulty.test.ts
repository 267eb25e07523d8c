import { describe, expect, test } from 'vitest';
import { type Difficulty, dailyDeal, findDeal } from '../../src/coach/difficulty.js';
import { findEntry } from '../../src/games/catalogue.js';
import { carefulMoves } from '../../src/games/judging.js';
import { verdictOf } from '../../src/games/solve.js';
import { autoplay } from '../../src/play/autoplay.js';
import { Random } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { EXPERTS, expertOf, firstDeals, opening } from '../support/experts.js';

describe.each(EXPERTS)('$id', ({ id, expert }) => {
  const { game } = expert;

  /** How often a casual player wins three deals of the class, on other dice than those that chose them. */
  function winRate(difficulty: Difficulty): number {
    const random = new Random(5);
    const wins = [1, 5001, 10_001].flatMap((from) => {
      const start = opening(expert, runToEnd(findDeal(expert, difficulty, from)) as number);
      expect(runToEnd(verdictOf(expert, start))).toBe('winnable');
      return firstDeals(30).map(() => {
        const played = autoplay(
          game,
          start,
          (position) =>
            random.below(2) ? expert.simpleMove(position, random) : random.pick(carefulMoves(game, position)),
          1500,
        );
        return runToEnd(played).outcome === 'won';
      });
    });
    return wins.filter(Boolean).length / wins.length;
  }

  test.runIf(findEntry(id).isMain)(
    'a casual player usually wins an easy deal, sometimes a medium one, and seldom a hard one',
    () => {
      const [easy, medium, hard] = [winRate('easy'), winRate('medium'), winRate('hard')];
      expect(easy).toBeGreaterThan(Math.max(0.6, medium));
      expect(medium).toBeGreaterThan(hard);
      expect(hard).toBeLessThan(0.2);
    },
  );

  test('a winnable deal is the first one from the number given', () => {
    const deals = firstDeals(45);
    const winnable = deals.filter(
      (deal) => runToEnd(verdictOf(expert, opening(expert, deal))) === 'winnable',
    );
    // From each winnable deal and each end of a run of lost ones, since the middle of a run is searched from its start.
    const isEdge = (deal: number) => deal === 1 || winnable.some((each) => Math.abs(each - deal) <= 1);
    for (const from of deals.slice(0, winnable.at(-1)).filter(isEdge))
      expect(runToEnd(findDeal(expert, 'winnable', from))).toBe(winnable.find((deal) => deal >= from));
  });
});

test('a game of pure chance has no medium or hard deals, and the search for one ends', () => {
  for (const kind of ['medium', 'hard'] as const)
    expect(runToEnd(findDeal(expertOf('thirteens'), kind, 1))).toBeNull();
});

test('daily deals never change', () => {
  const dailies = (id: string) => [0, 9855, 9856].map((day) => runToEnd(dailyDeal(expertOf(id), day)));
  expect(dailies('10-20-30').join()).toMatchInlineSnapshot(`"8,9855035,9856002"`);
  expect(dailies('twelves').join()).toMatchInlineSnapshot(`"31,9855076,9856015"`);
});
