import type { Game, Position } from '../../src/games/game.js';
import { carefulMoves } from '../../src/games/judging.js';
import type { Verdict } from '../../src/games/solver.js';

/**
 * Tries every move, leaving out only a miss that forfeits the win. It has no cuts and shares no code with the
 * solvers. It gives up as `unknown` after trying `mostMoves`.
 */
export function plainSearch(game: Game, start: Position, mostMoves = Infinity): Verdict {
  const forgives = game.rules.mechanic !== 'trios' || !game.rules.missForfeits;
  const seen = new Set<string>();
  const pending = [start];
  let tried = 0;
  for (let position = pending.pop(); position; position = pending.pop()) {
    if (game.status(position) === 'won') return 'winnable';
    // The last one pushed is tried first, and taking cards is the likelier way to a win.
    for (const move of (forgives ? game.moves(position) : carefulMoves(game, position)).toReversed()) {
      if (++tried > mostMoves) return 'unknown';
      const next = game.apply(position, move);
      if (seen.size < seen.add(game.key(next)).size) pending.push(next);
    }
  }
  return 'unwinnable';
}

/** The highest score in any position that can be reached. */
export function plainBestScore(game: Game, start: Position): number {
  const seen = new Set<string>();
  const pending = [start];
  let best = 0;
  for (let position = pending.pop(); position; position = pending.pop()) {
    best = Math.max(best, game.score(position));
    for (const move of game.moves(position)) {
      const next = game.apply(position, move);
      if (seen.size < seen.add(game.key(next)).size) pending.push(next);
    }
  }
  return best;
}

/** The moves in a shortest win, found breadth first. Undefined if there is none, or after trying `mostMoves`. */
export function plainFewestMoves(game: Game, start: Position, mostMoves: number): number | undefined {
  const seen = new Set([game.key(start)]);
  const queue = [{ position: start, moves: 0 }];
  let tried = 0;
  for (const { position, moves } of queue) {
    for (const move of game.moves(position)) {
      if (++tried > mostMoves) return undefined;
      const next = game.apply(position, move);
      if (game.status(next) === 'won') return moves + 1;
      if (seen.size < seen.add(game.key(next)).size) queue.push({ position: next, moves: moves + 1 });
    }
  }
  return undefined;
}
