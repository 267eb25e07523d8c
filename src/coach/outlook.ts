import type { Expert } from '../games/expert.js';
import { demandAllSeen } from '../games/filling.js';
import type { Position } from '../games/game.js';
import { verdictOf } from '../games/solve.js';
import { DEFAULT_BUDGET } from '../games/solver.js';
import type { Task } from '../util/task.js';

export type Outlook =
  | { readonly kind: 'winnable' | 'never' | 'unknown' }
  /** `lastWinnable` counts the moves that lead to that position. */
  | { readonly kind: 'no-longer'; readonly lastWinnable: number };

/** Can the game that went through these positions still be won, and if not, when could it last? */
export function* outlook(
  expert: Expert,
  positions: readonly Position[],
  budget = DEFAULT_BUDGET,
): Task<Outlook> {
  demandAllSeen(expert.game, positions[0], 'A review');
  let lost = positions.length - 1;
  const now = yield* verdictOf(expert, positions[lost], budget);
  if (now !== 'unwinnable') return { kind: now };
  // Whatever leads to a winnable position was winnable, so the change comes once and halving finds it.
  let winnable = -1;
  while (lost - winnable > 1) {
    const probe = winnable < 0 ? 0 : (winnable + lost) >> 1;
    const verdict = yield* verdictOf(expert, positions[probe], budget);
    if (verdict === 'unknown') return { kind: verdict };
    if (verdict === 'winnable') winnable = probe;
    else lost = probe;
  }
  return winnable < 0 ? { kind: 'never' } : { kind: 'no-longer', lastWinnable: winnable };
}
