import { ORDERED_DECK } from '../cards/card.js';
import type { Expert } from '../games/expert.js';
import { demandAllSeen } from '../games/filling.js';
import type { Game, Position, Start } from '../games/game.js';
import { type Move, sameMove } from '../games/move.js';
import { verdictOf } from '../games/solve.js';
import { type Budget, DEFAULT_BUDGET } from '../games/solver.js';
import { replay } from '../play/record.js';
import type { Task } from '../util/task.js';

/** A move made in a winnable position where some move would have lost. */
export interface TightSpot {
  /** The move's number, from 1. */
  readonly at: number;
  /** Every move that kept the win. */
  readonly safe: readonly Move[];
  /** The move made was one of them. */
  readonly kept: boolean;
}

export interface TightSpots {
  /** In the order of play. Only the last can have been failed. */
  readonly spots: readonly TightSpot[];
  /** How many moves, from the first on, are left out because a search was past its budget. */
  readonly unjudged: number;
}

/** Only where the rules hide no card could a player have known the safe moves. */
export const hasTightSpots = (game: Game): boolean => game.view(game.start(ORDERED_DECK)).faceDown === 0;

/** Null unless the game `hasTightSpots`. Throws if a move is illegal, or a card of the start is unseen. */
export function* tightSpots(
  expert: Expert,
  start: Start,
  moves: readonly Move[],
  budget = DEFAULT_BUDGET,
): Task<TightSpots | null> {
  if (!hasTightSpots(expert.game)) return null;
  const positions = replay(expert.game, start, moves);
  demandAllSeen(expert.game, positions[0], 'A review');
  const spots: TightSpot[] = [];
  if ((yield* verdictOf(expert, positions[0], budget)) === 'unwinnable') return { spots, unjudged: 0 };
  // Searches grow dearer towards the opening, so the first that is past its budget ends the work.
  let isWinnable = false;
  for (let at = moves.length; at > 0; at--) {
    const position = positions[at - 1];
    if (!isWinnable) {
      const verdict = yield* verdictOf(expert, position, budget);
      if (verdict === 'unknown') return { spots, unjudged: at };
      if (verdict === 'unwinnable') continue;
      isWinnable = true;
    }
    const open = expert.game.moves(position);
    const safe = yield* safeAmong(expert, position, open, budget);
    if (!safe) return { spots, unjudged: at };
    if (safe.length < open.length)
      spots.unshift({ at, safe, kept: safe.some((move) => sameMove(move, moves[at - 1])) });
  }
  return { spots, unjudged: 0 };
}

/** Null if a search is past its budget. The position must be winnable. */
function* safeAmong(expert: Expert, position: Position, open: Move[], budget: Budget): Task<Move[] | null> {
  if (open.length === 1) return open;
  const safe: Move[] = [];
  for (const move of open) {
    const verdict = yield* verdictOf(expert, expert.game.apply(position, move), budget);
    if (verdict === 'unknown') return null;
    if (verdict === 'winnable') safe.push(move);
  }
  return safe;
}
