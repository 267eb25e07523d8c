import { describe, expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { hasTightSpots, tightSpots } from '../../src/coach/tight-spots.js';
import { sameMove } from '../../src/games/move.js';
import { solve } from '../../src/games/solve.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { replay } from '../../src/play/record.js';
import { Random, seedFrom } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { EXPERTS, expertOf, firstDeals, opening } from '../support/experts.js';
import { plainSearch } from '../support/plain-search.js';
import { playOnAtRandom } from '../support/random-play.js';

const OPEN_GAMES = EXPERTS.filter(({ expert }) => hasTightSpots(expert.game));
/** Few enough for the plain search. */
const MOVES_LEFT = 13;

describe.each(OPEN_GAMES)('$id', ({ id, expert }) => {
  const { game } = expert;

  test('the tight spots are those of a plain search', () => {
    const random = new Random(seedFrom(id));
    const found = firstDeals(30).flatMap((deal) => {
      const win = runToEnd(solve(expert, opening(expert, deal))).moves;
      if (win.length === 0) return [];
      const position = replay(game, { deck: numberedDeck('', deal) }, win).at(-1 - MOVES_LEFT);
      const { moves, positions } = playOnAtRandom(game, position, random);
      const spots = moves.flatMap((played, index) => {
        const open = game.moves(positions[index]);
        const safe = open.filter(
          (move) => plainSearch(game, game.apply(positions[index], move)) === 'winnable',
        );
        const kept = safe.some((move) => sameMove(move, played));
        return safe.length > 0 && safe.length < open.length ? [{ at: index + 1, safe, kept }] : [];
      });
      expect(runToEnd(tightSpots(expert, { position }, moves))).toEqual({ spots, unjudged: 0 });
      return spots;
    });
    expect(new Set(found.map(({ kept }) => kept))).toEqual(new Set([true, false]));
  });
});

test('a game with hidden cards has none', () => {
  expect(runToEnd(tightSpots(expertOf('10-20-30'), { deck: numberedDeck('', 1) }, ['deal']))).toBeNull();
});

test('a small budget leaves the opening moves unjudged, and changes no other', () => {
  const expert = expertOf('twelves');
  const start = { deck: numberedDeck('', 1) };
  const { moves } = runToEnd(solve(expert, opening(expert, 1)));
  const whole = runToEnd(tightSpots(expert, start, moves));
  const part = runToEnd(tightSpots(expert, start, moves, { ...DEFAULT_BUDGET, positions: 10 }));
  expect(whole.unjudged).toBe(0);
  expect(part.unjudged).toBeGreaterThan(0);
  expect(part.spots).toEqual(whole.spots.filter(({ at }) => at > part.unjudged));
});
