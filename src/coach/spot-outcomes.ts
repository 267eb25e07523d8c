import type { Expert } from '../games/expert.js';
import { hasUnseen } from '../games/filling.js';
import type { Start } from '../games/game.js';
import { type Move, sameMove } from '../games/move.js';
import type { Budget } from '../games/solver.js';
import { replay } from '../play/record.js';
import type { SpotOutcome } from '../progress/result.js';
import { Random, seedFrom } from '../util/random.js';
import type { Task } from '../util/task.js';
import { tightSpots } from './tight-spots.js';

/** How ordinary play and the method would have fared at each of a game's tight spots. Throws if a move is illegal. */
export function* spotOutcomes(
  expert: Expert,
  start: Start,
  moves: readonly Move[],
  budget: Budget,
): Task<SpotOutcome[]> {
  const { game } = expert;
  const positions = replay(game, start, moves);
  if (hasUnseen(game, positions[0])) return [];
  const found = yield* tightSpots(expert, start, moves, budget);
  // Ties are settled by the start, so every device comes to the same figures.
  const random = new Random(seedFrom(game.view(positions[0]).zones.flatMap(({ cards }) => cards)));
  return (found?.spots ?? []).map(({ at, safe, kept }) => {
    const position = positions[at - 1];
    const isSafe = (move: Move): boolean => safe.some((each) => sameMove(each, move));
    return {
      own: kept,
      simple: isSafe(expert.simpleMove(position, random)),
      ...(expert.methodMove && { method: isSafe(expert.methodMove(position).move) }),
    };
  });
}
