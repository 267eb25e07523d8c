import type { Expert } from '../games/expert.js';
import type { Position, Start, Status } from '../games/game.js';
import type { Move } from '../games/move.js';
import { solve } from '../games/solve.js';
import { DEFAULT_BUDGET } from '../games/solver.js';
import type { Task } from '../games/task.js';
import { replay } from '../play/record.js';
import { hasSecrets } from './chances.js';
import { type Outlook, outlook } from './outlook.js';

/** What it would have taken to avoid the losing move. */
export type Blame = 'miss' | 'luck' | 'memory' | 'mistake';

export interface Turning {
  /** From 1: the first move after which the game could not be won. */
  readonly losingMove: number;
  readonly blame: Blame;
  /** A win from just before it. Its first move is the better one. */
  readonly line: readonly Move[];
}

export interface Review {
  readonly status: Status;
  readonly outlook: Outlook['kind'];
  /** Null unless the outlook is `no-longer`. */
  readonly turning: Turning | null;
}

/** Throws if a move is illegal. */
export function* review(
  expert: Expert,
  start: Start,
  moves: readonly Move[],
  budget = DEFAULT_BUDGET,
): Task<Review> {
  const { game } = expert;
  const positions = replay(game, start, moves);
  const status = game.status(positions[moves.length]);
  const found = yield* outlook(expert, positions, budget);
  if (found.kind !== 'no-longer') return { status, outlook: found.kind, turning: null };
  const before = positions[found.lastWinnable];
  const { moves: line } = yield* solve(expert, before, budget);
  const blame = blameFor(expert, before, moves[found.lastWinnable]);
  return { status, outlook: found.kind, turning: { losingMove: found.lastWinnable + 1, blame, line } };
}

function blameFor(expert: Expert, position: Position, move: Move): Blame {
  const { game } = expert;
  if (expert.isForfeit?.(game.apply(position, move))) return 'miss';
  const view = game.view(position);
  if (hasSecrets(view)) return 'luck';
  return view.faceDown > 0 ? 'memory' : 'mistake';
}
