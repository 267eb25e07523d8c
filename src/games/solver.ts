import type { Deck } from '../cards/card.js';
import type { Position } from './game.js';
import type { Move } from './move.js';

/** `unknown` means past the budget. It is never shown or counted as unwinnable. */
export type Verdict = 'winnable' | 'unwinnable' | 'unknown';

export interface Budget {
  /** Positions searched. Counting work, not time, makes `unknown` repeat exactly. */
  readonly positions: number;
  readonly bytes: number;
}

/** The part of its budget that a search used up. */
export type Limit = 'positions' | 'memory';

export const DEFAULT_BUDGET: Budget = { positions: 20_000_000, bytes: 256 * 2 ** 20 };

/** A search that is reused from deal to deal, and run in slices so that its host can stop it. */
export interface Solver<P extends Position = Position> {
  /** The game must not be over. */
  begin(position: P, budget: Budget, withLine: boolean): void;
  /** A fast path to the opening position, for when only the verdict is wanted. */
  beginDeal?(deck: Deck, budget: Budget): void;
  /** Searches about `positions` more positions. Null means that there is more to do. */
  advance(positions: number): Verdict | null;
  /** Asked after `unknown`. A solver without it can only run out of positions. */
  isOutOfMemory?(): boolean;
  /** The winning moves, if `begin` asked for them and the verdict is `winnable`. */
  line(): Move[];
}

/** Why the solver's last verdict was `unknown`. */
export const limitHit = (solver: Solver): Limit => (solver.isOutOfMemory?.() ? 'memory' : 'positions');
