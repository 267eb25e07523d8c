import { describe, expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { likeliest } from '../../src/coach/chances.js';
import { hint, rateMoves } from '../../src/coach/hint.js';
import { hasSecrets } from '../../src/games/filling.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { Random } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { EXPERTS, expertOf, firstDeals, opening, PURE_CHANCE } from '../support/experts.js';
import { followHints } from '../support/follow-hints.js';
import { playAtRandom } from '../support/random-play.js';

const WITH_SECRETS = EXPERTS.filter(
  ({ id, expert }) => !PURE_CHANCE.includes(id) && hasSecrets(expert.game.view(opening(expert, 1))),
);
/** Fairness does not depend on how far each shuffle is searched. */
const HURRIED = { budget: { ...DEFAULT_BUDGET, positions: 100 } };

describe.each(WITH_SECRETS)('$id', ({ expert }) => {
  const { game } = expert;
  const choices = firstDeals(20)
    .flatMap((deal) => playAtRandom(game, numberedDeck('', deal), new Random(deal)).positions)
    .filter((position) => hasSecrets(game.view(position)) && expert.choices(position).length > 1)
    .filter((_, index) => index % 3 === 0)
    .slice(0, 4);

  test('shuffling the unseen cards changes no hint and no rating', () => {
    expect(choices).toHaveLength(4);
    for (const position of choices) {
      const shuffled = game.sample(game.view(position), new Random(7));
      expect(runToEnd(hint(expert, shuffled, HURRIED))).toEqual(runToEnd(hint(expert, position, HURRIED)));
      expect(runToEnd(rateMoves(expert, shuffled, HURRIED))).toEqual(
        runToEnd(rateMoves(expert, position, HURRIED)),
      );
    }
  });

  test('a hint gives no verdict, but a chance for each choice, and takes the best', () => {
    for (const position of choices) {
      const { move, verdict, chances = [] } = runToEnd(hint(expert, position, HURRIED));
      expect(verdict).toBeNull();
      expect(chances.map((each) => each.move)).toEqual(expert.choices(position));
      expect(chances.find((each) => each.move === move)?.chance).toBe(
        Math.max(...chances.map(({ chance }) => chance ?? 0)),
      );
    }
  });

  test('fair hints end every game', () => {
    for (const deal of firstDeals(2))
      expect(game.status(followHints(expert, opening(expert, deal), HURRIED))).not.toBe('playing');
  });
});

test.each(PURE_CHANCE)('in %s there is never more than one move to weigh', (id) => {
  const expert = expertOf(id);
  const positions = firstDeals(20).flatMap((deal) =>
    playAtRandom(expert.game, numberedDeck('', deal), new Random(deal)).positions.slice(0, -1),
  );
  expect(new Set(positions.map((position) => expert.choices(position).length))).toEqual(new Set([1]));
});

test('any known chance beats an unknown one, and a tie goes to the first', () => {
  expect(
    likeliest([
      { move: [1], chance: null },
      { move: [2], chance: 0 },
      { move: [3], chance: 0 },
    ]),
  ).toEqual([2]);
});
