import type { Card } from '../cards/card.js';
import { numberedDeck } from '../cards/deals.js';
import { ColumnExpert } from '../games/columns/expert.js';
import type { ColumnPosition } from '../games/columns/game.js';
import { PuzzleSearch } from '../games/columns/puzzle-search.js';
import type { Expert } from '../games/expert.js';
import type { Move } from '../games/move.js';
import { LAST_PUZZLE, PUZZLE_LEVELS } from '../games/puzzle-levels.js';
import type { Budget } from '../games/solver.js';
import { StepAllowance } from '../games/step-allowance.js';
import { AddendError, badOption } from '../util/errors.js';
import { Random, seedFrom } from '../util/random.js';
import type { Task } from '../util/task.js';
import { grouped, listed } from '../util/words.js';

export interface FatalMove {
  readonly move: Move;
  readonly reason: string;
  /** After the move, these block the game even with every other card out of the way. */
  readonly blocking: readonly Card[];
}

/** Find a move that keeps the win, in the position that the moves `after` reach from a numbered deal. */
export interface Puzzle {
  readonly level: number;
  readonly number: number;
  readonly deal: number;
  readonly after: readonly Move[];
  readonly safe: readonly Move[];
  /** Every other legal move. */
  readonly fatal: readonly FatalMove[];
}

/** Each puzzle has deals of its own: number 17 of level 2 looks from deal 17,200,000 on. This must never change. */
const firstDeal = (level: number, number: number): number => (10 * number + level) * DEALS_A_PUZZLE;
const DEALS_A_PUZZLE = 100_000;

/* These limits can only end a search with an error. Passing over a hard deal would tie puzzles to the solver. */
const BUDGET: Budget = { positions: 5_000_000, bytes: 96 * 2 ** 20 };
const MOST_STEPS = 200_000_000;
const MOST_DEALS_SEARCHED = 5000;

/** The same rules, level and number give the same puzzle for ever. Only the wording of its proofs may improve. */
export function* findPuzzle(expert: Expert, level: number, number: number): Task<Puzzle> {
  if (!(expert instanceof ColumnExpert)) {
    throw new AddendError('bad-game', 'This game has no puzzles. Choose a game of open columns.');
  }
  demandPuzzle(level, number);
  const { game } = expert;
  const search = new PuzzleSearch(game, level, exactVerdicts(expert));
  const first = firstDeal(level, number);
  let searchesLeft = search.isPossible ? MOST_DEALS_SEARCHED : 0;
  for (let deal = first; searchesLeft > 0 && deal < first + DEALS_A_PUZZLE; deal++) {
    yield;
    const deck = numberedDeck('', deal);
    if (!search.isPromising(deck)) continue;
    searchesLeft--;
    const found = yield* search.within(game.start(deck), new Random(seedFrom(deck)));
    if (!found) continue;
    const fatal: FatalMove[] = [];
    for (const move of found.fatal) {
      const { reason, cards } = yield* expert.obstacle(game.apply(found.position, move));
      fatal.push({ move, reason, blocking: cards });
      yield;
    }
    return { level, number, deal, after: found.after, safe: [found.safe], fatal };
  }
  throw new AddendError(
    'bad-game',
    `Puzzles of level ${level} are too rare under these rules. Try another level or other rules.`,
  );
}

function demandPuzzle(level: number, number: number): void {
  if (!PUZZLE_LEVELS.includes(level)) {
    throw badOption(`A puzzle's level is ${listed(PUZZLE_LEVELS.map(String), 'or')}.`);
  }
  if (!Number.isInteger(number) || number < 1 || number > LAST_PUZZLE) {
    throw badOption(`Puzzles are numbered from 1 to ${grouped(LAST_PUZZLE)}.`);
  }
}

/** Says whether positions can be won, until they have taken too much work in all. */
function exactVerdicts(expert: ColumnExpert): (position: ColumnPosition) => Task<boolean> {
  const allowance = new StepAllowance(expert.createSolver(), MOST_STEPS);
  return function* isWinnable(position) {
    if (position.every((column) => column.length === 0)) return true;
    const verdict = yield* allowance.search(position, BUDGET);
    if (verdict !== 'unknown') return verdict === 'winnable';
    throw new AddendError(
      'bad-game',
      'These rules take too long to solve for this puzzle to be made. Try another number or other rules.',
    );
  };
}
