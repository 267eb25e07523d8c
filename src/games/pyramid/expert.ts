import { rankOf } from '../../cards/card.js';
import { isSeen, isUnseen } from '../../cards/unseen.js';
import type { Task } from '../../util/task.js';
import type { Expert } from '../expert.js';
import { cardsOf, type Move } from '../move.js';
import type { PyramidRules } from '../rules.js';
import { PyramidGame, type PyramidPosition } from './game.js';
import { OpenStock, sparesOf } from './open-stock.js';
import { freeIn, PackedPyramid, PackedRow } from './packed-pyramid.js';
import { PyramidSolver } from './solver.js';
import { TOTAL } from './triangle.js';

export class PyramidExpert implements Expert<PyramidPosition> {
  readonly game: PyramidGame;
  readonly simplePlayer = 'simple';

  constructor(rules: PyramidRules) {
    this.game = new PyramidGame(rules);
  }

  createSolver(): PyramidSolver {
    return new PyramidSolver(this.game);
  }

  /** A king, which is never wrong. Otherwise the moves that take most from the pyramid come first. */
  choices(position: PyramidPosition): Move[] {
    const moves = this.game.moves(position);
    if (moves.length < 2 || cardsOf(moves[0]).length === 1) return moves.slice(0, 1);
    const fromPyramid = (move: Move): number =>
      cardsOf(move).filter((card) => position.pyramid.includes(card)).length;
    return moves.sort((first, second) => fromPyramid(second) - fromPyramid(first));
  }

  /** With the whole stock at hand. That tells nothing if the pyramid itself has an unseen card. */
  *isLostWhatever(position: PyramidPosition): Task<boolean> {
    if (position.pyramid.some((card) => card !== null && isUnseen(card))) return false;
    yield;
    const pyramid = new PackedPyramid(this.game.rules.pairsWithCover);
    const left = pyramid.load(position.pyramid);
    const atHand = [...position.stock, ...position.waste, ...this.game.view(position).unseen].filter(isSeen);
    const row = new PackedRow();
    row.load(atHand.filter((card) => rankOf(card) !== TOTAL));
    return !new OpenStock(pyramid).canClear(left, freeIn(left), sparesOf(pyramid, row));
  }

  simpleMove(position: PyramidPosition): Move {
    return this.choices(position)[0];
  }
}
