import { hasSecrets } from '../games/filling.js';
import type { Game, Position } from '../games/game.js';
import type { Move } from '../games/move.js';
import type { Task } from '../util/task.js';

const MOST_POSITIONS = 30_000;
const POSITIONS_A_SLICE = 250;

/**
 * Whether every way of playing on wins, by the moves that `movesAt` allows. False if that would tell of unseen cards,
 * or if there are too many ways to try. A way that can go round in a circle is no win.
 */
export function* everyWayWins(
  game: Game,
  from: Position,
  movesAt: (position: Position) => Move[],
): Task<boolean> {
  if (game.status(from) !== 'playing' || hasSecrets(game.view(from))) return false;
  const met = new Map<string, 'on-path' | 'wins'>();
  // A stack, since a line can be thousands of moves long.
  const path: { position: Position; key: string; untried: Move[] }[] = [];
  const enter = (position: Position, key: string): void => {
    met.set(key, 'on-path');
    path.push({ position, key, untried: movesAt(position) });
  };
  enter(from, game.key(from));
  for (let tried = 1; path.length > 0; tried++) {
    if (met.size > MOST_POSITIONS) return false;
    if (tried % POSITIONS_A_SLICE === 0) yield;
    const { position, key, untried } = path[path.length - 1];
    const move = untried.pop();
    if (move === undefined) {
      met.set(key, 'wins');
      path.pop();
      continue;
    }
    const next = game.apply(position, move);
    const status = game.status(next);
    if (status === 'won') continue;
    const nextKey = game.key(next);
    if (status !== 'playing' || met.get(nextKey) === 'on-path') return false;
    if (!met.has(nextKey)) enter(next, nextKey);
  }
  return true;
}
