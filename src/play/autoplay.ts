import type { PlayedOut } from '../games/expert.js';
import type { Game, Position } from '../games/game.js';
import type { Move } from '../games/move.js';
import type { Task } from '../util/task.js';

/** Picks a legal move, at once or after a search. Null gives the game up as endless. */
export type Chooser = (position: Position) => Move | null | Task<Move>;

export interface AutoGame extends PlayedOut {
  readonly moves: readonly Move[];
  readonly end: Position;
}

export const MOST_AUTOMATIC_MOVES = 20_000;

export const isMove = (chosen: Move | Task<Move>): chosen is Move =>
  typeof chosen === 'string' || Array.isArray(chosen);

export function* autoplay(
  game: Game,
  start: Position,
  choose: Chooser,
  mostMoves = MOST_AUTOMATIC_MOVES,
): Task<AutoGame> {
  const moves: Move[] = [];
  let position = start;
  let status = game.status(position);
  while (status === 'playing' && moves.length < mostMoves) {
    const chosen = choose(position);
    if (chosen === null) break;
    const move = isMove(chosen) ? chosen : yield* chosen;
    moves.push(move);
    position = game.apply(position, move);
    status = game.status(position);
  }
  return {
    outcome: status === 'playing' ? 'endless' : status,
    score: game.score(position),
    moves,
    end: position,
  };
}
