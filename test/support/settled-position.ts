import type { Deck } from '../../src/cards/card.js';
import type { Expert } from '../../src/games/expert.js';
import type { Position } from '../../src/games/game.js';
import { solve } from '../../src/games/solve.js';
import { type Budget, DEFAULT_BUDGET, type Verdict } from '../../src/games/solver.js';
import type { Random } from '../../src/util/random.js';
import { runToEnd } from '../../src/util/task.js';
import { plainSearch } from './plain-search.js';
import { playOnAtRandom } from './random-play.js';

/** Random rules can make searches of any size. */
export const MODEST_BUDGET: Budget = { ...DEFAULT_BUDGET, positions: 20_000 };

export interface Settled {
  readonly position: Position;
  /** The plain search's verdict, which is never `unknown`. */
  readonly answer: Verdict;
}

/**
 * A position late enough for a plain search to settle within `mostMoves`. Random play alone is soon lost, so
 * the game first follows some of a winning line, and the position lies near the edge between the verdicts.
 */
export function settledPosition(expert: Expert, deck: Deck, random: Random, mostMoves = 1500): Settled {
  const { game } = expert;
  const { moves } = runToEnd(solve(expert, game.start(deck), MODEST_BUDGET));
  const followed = moves.slice(0, random.below(moves.length + 1));
  const fork = followed.reduce((position, move) => game.apply(position, move), game.start(deck));
  let { positions } = playOnAtRandom(game, fork, random);
  let at = random.below(1 + random.below(positions.length));
  for (;;) {
    const answer = plainSearch(game, positions[at], mostMoves);
    if (answer !== 'unknown') return { position: positions[at], answer };
    if (at < positions.length - 1) at = Math.ceil((at + positions.length - 1) / 2);
    else [positions, at] = [playOnAtRandom(game, positions[at], random, 50).positions, 1];
  }
}
