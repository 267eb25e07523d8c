import type { Deck } from '../../cards/card.js';
import { isSeen } from '../../cards/unseen.js';
import type { Random } from '../../util/random.js';
import type { Task } from '../../util/task.js';
import type { Consolation, Expert, Obstacle, PlayedOut, ReasonedMove, Stage } from '../expert.js';
import { cardsOf, type Move } from '../move.js';
import type { ColumnRules } from '../rules.js';
import { inSlices } from '../solve.js';
import type { Budget, Solver } from '../solver.js';
import { StepAllowance } from '../step-allowance.js';
import { EvenPlayer } from './even.js';
import { ColumnGame, type ColumnPosition, endsInOneOf } from './game.js';
import { LongestLineSearch } from './longest-line.js';
import { methodMove } from './method.js';
import { findObstacle } from './obstacle.js';
import { ColumnSolver } from './solver.js';

const STEPS_FOR_PROOF = 20_000_000;

export class ColumnExpert implements Expert<ColumnPosition> {
  readonly game: ColumnGame;
  readonly simplePlayer = 'even';
  private readonly even: EvenPlayer;

  constructor(rules: ColumnRules) {
    this.game = new ColumnGame(rules);
    this.even = new EvenPlayer(this.game);
  }

  createSolver(): Solver<ColumnPosition> {
    const { game } = this;
    return ColumnSolver.suits(game.pairing) ? new ColumnSolver(game) : new LongestLineSearch(game.pairing);
  }

  choices(position: ColumnPosition): Move[] {
    return this.game
      .moves(position)
      .sort((first, second) => height(position, second) - height(position, first));
  }

  simpleMove(position: ColumnPosition, random: Random): Move {
    return this.even.move(position, random);
  }

  playOut(deck: Deck): PlayedOut {
    return this.even.playOut(deck);
  }

  methodMove(position: ColumnPosition, stage?: Stage): ReasonedMove {
    return methodMove(this.game, position, stage);
  }

  *consolation(position: ColumnPosition, budget: Budget): Task<Consolation> {
    // With no win left, a line that leaves one pair cannot be bettered.
    const search = new LongestLineSearch(this.game.pairing, 1);
    search.begin(position, budget);
    const isBest = (yield* inSlices(search)) !== 'unknown';
    const line = search.line();
    const bestScore = isBest ? this.game.score(position) + 2 * line.length : undefined;
    return { move: line[0] ?? this.choices(position)[0], bestScore };
  }

  obstacle(position: ColumnPosition): Task<Obstacle> {
    return findObstacle(this.game.pairing, this.createSolver(), this.withUnseenLoose(position));
  }

  *isLostWhatever(position: ColumnPosition, budget: Budget): Task<boolean> {
    const allowance = new StepAllowance(this.createSolver(), STEPS_FOR_PROOF);
    return (yield* allowance.search(this.withUnseenLoose(position), budget)) === 'unwinnable';
  }

  /** An unseen card that lies by itself is free and covers nothing, which can only make the game easier. */
  private withUnseenLoose(position: ColumnPosition): ColumnPosition {
    const { unseen } = this.game.view(position);
    return [...position.map((column) => column.filter(isSeen)), ...unseen.map((card) => [card])];
  }
}

/** The cards in the columns that a move takes from. */
function height(position: ColumnPosition, move: Move): number {
  const cards = cardsOf(move);
  return position.reduce((total, column) => total + (endsInOneOf(column, cards) ? column.length : 0), 0);
}
