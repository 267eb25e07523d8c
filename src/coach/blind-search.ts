import { isUnseen } from '../cards/unseen.js';
import type { Expert } from '../games/expert.js';
import type { Position } from '../games/game.js';
import type { Move } from '../games/move.js';
import type { Task } from '../util/task.js';

const MOST_POSITIONS = 20_000;
const POSITIONS_A_SLICE = 250;

/**
 * Plays every move that needs no unseen card, so what it finds is true whatever those cards are. That is a winning
 * line, or `lost` if every line ends before an unseen card comes into play. Otherwise it gives undefined.
 */
export function* blindSearch(expert: Expert, from: Position): Task<Move[] | 'lost' | undefined> {
  const { game } = expert;
  const met = new Set<string>();
  // A stack, since a line can be thousands of moves long.
  const path: { position: Position; moves: Move[]; tried: number }[] = [];
  let meetsUnseen = false;
  const enter = (position: Position): void => {
    if (expert.isForfeit?.(position) || met.size === met.add(game.key(position)).size) return;
    meetsUnseen ||= game.view(position).inPlay.some(isUnseen);
    path.push({ position, moves: game.moves(position), tried: 0 });
  };
  enter(from);
  for (let count = 1; path.length > 0; count++) {
    if (count > MOST_POSITIONS) return undefined;
    if (count % POSITIONS_A_SLICE === 0) yield;
    const step = path[path.length - 1];
    if (step.tried === step.moves.length) {
      path.pop();
      continue;
    }
    const next = game.apply(step.position, step.moves[step.tried++]);
    const status = game.status(next);
    if (status === 'won') return path.map(({ moves, tried }) => moves[tried - 1]);
    if (status === 'playing') enter(next);
  }
  return meetsUnseen ? undefined : 'lost';
}
