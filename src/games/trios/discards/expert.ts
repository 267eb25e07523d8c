import { distinctBy } from '../../../util/lists.js';
import type { Expert } from '../../expert.js';
import type { Move } from '../../move.js';
import type { TrioRules } from '../../rules.js';
import type { Solver } from '../../solver.js';
import { TrioGame } from '../game.js';
import type { TrioPosition } from '../position.js';
import { PlainSolver } from './plain-solver.js';

/** Where trios are discarded no card comes back, so every game ends, and none of `TrioExpert`'s searches is needed. */
export class DiscardExpert implements Expert<TrioPosition> {
  readonly game: TrioGame;
  readonly simplePlayer = 'habit';

  constructor(rules: TrioRules) {
    this.game = new TrioGame(rules);
  }

  createSolver(): Solver<TrioPosition> {
    return new PlainSolver(this.game);
  }

  choices(position: TrioPosition): Move[] {
    const { game } = this;
    if (position.due.length === 0) return ['deal'];
    const moves = game.forgivesMisses ? game.moves(position) : [...position.due];
    return moves.length < 2 ? moves : distinctBy(moves, (move) => game.key(game.apply(position, move)));
  }

  simpleMove({ due }: TrioPosition): Move {
    return due[0] ?? 'deal';
  }

  isForfeit({ missed }: TrioPosition): boolean {
    return missed;
  }

  counts({ cardsDealt }: TrioPosition): Record<string, number> {
    return { cardsDealt };
  }
}
