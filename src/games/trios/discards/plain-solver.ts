import type { Move } from '../../move.js';
import { type Budget, DEFAULT_BUDGET, type Solver, type Verdict } from '../../solver.js';
import type { TrioGame } from '../game.js';
import type { TrioPosition } from '../position.js';

/** About what a key takes in a set. */
const BYTES_A_POSITION = 150;

interface Step {
  readonly position: TrioPosition;
  readonly moves: readonly Move[];
  tried: number;
}

/** Depth first, by the readable rules, for the house rules that `RowSolver` does not serve. */
export class PlainSolver implements Solver<TrioPosition> {
  private readonly met = new Set<string>();
  private path: Step[] = [];
  private budget = DEFAULT_BUDGET;
  private searched = 0;

  constructor(private readonly game: TrioGame) {}

  begin(position: TrioPosition, budget: Budget): void {
    this.met.clear();
    this.path = [];
    this.budget = budget;
    this.searched = 0;
    if (!position.missed) this.enter(position);
  }

  advance(positions: number): Verdict | null {
    const { game, path } = this;
    for (const pauseAt = this.searched + positions; path.length > 0; ) {
      const step = path[path.length - 1];
      if (step.tried === step.moves.length) {
        path.pop();
        continue;
      }
      if (this.searched >= this.budget.positions || this.isOutOfMemory()) return 'unknown';
      if (this.searched >= pauseAt) return null;
      this.searched++;
      const next = game.apply(step.position, step.moves[step.tried++]);
      if (game.status(next) === 'won') return 'winnable';
      this.enter(next);
    }
    return 'unwinnable';
  }

  isOutOfMemory(): boolean {
    return this.met.size * BYTES_A_POSITION > this.budget.bytes;
  }

  line(): Move[] {
    return this.path.map(({ moves, tried }) => moves[tried - 1]);
  }

  private enter(position: TrioPosition): void {
    const { game, met } = this;
    const moves = game.forgivesMisses ? game.moves(position) : game.carefulMoves(position);
    // Only a choice is worth remembering: forced play soon leads to one.
    if (moves.length > 1 && met.size === met.add(game.key(position)).size) return;
    this.path.push({ position, moves, tried: 0 });
  }
}
