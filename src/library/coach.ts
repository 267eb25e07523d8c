import { forecast } from '../coach/forecast.js';
import { hint as findHint } from '../coach/hint.js';
import { findPuzzle } from '../coach/puzzle.js';
import { review as findReview } from '../coach/review.js';
import { tightSpots } from '../coach/tight-spots.js';
import { parseMoves } from '../games/move.js';
import { shortestWin } from '../games/shortest.js';
import { runToEnd } from '../util/task.js';
import { budgetFor, demand, entryFor, expertFor, optionsIn } from './arguments.js';
import { hintData, puzzleData, reviewData, solutionData, tightSpotsData } from './notation.js';
import { stateOf } from './table.js';
import type {
  GameChoice,
  Hint,
  PositionSolution,
  PositionTable,
  Puzzle,
  Review,
  SearchOptions,
  Solution,
  Table,
} from './types.js';

export interface SolveOptions extends SearchOptions {
  /** Look for a win of the fewest moves. */
  readonly shortest?: boolean;
}

export interface HintOptions extends SearchOptions {
  /** Look at the unseen cards too. */
  readonly peek?: boolean;
}

export interface PuzzleOptions {
  /** 1, 2 or 3: the kinds of pair that it takes to refute the hardest wrong move. It is 1 unless given. */
  readonly level?: number;
}

/** Whether a player who knows where every card lies can win from here, and how. */
export function solve(table: Table, options?: SolveOptions): Solution;
export function solve(table: PositionTable, options?: SolveOptions): PositionSolution;
// TypeScript takes the first signature for a table of type `any`, and the last for `ReturnType`.
export function solve(table: Table, options?: SolveOptions): Solution;
export function solve(table: Table | PositionTable, options: SolveOptions = {}): PositionSolution {
  const { game, position } = stateOf(table);
  const expert = expertFor(game.rules);
  const { shortest } = optionsIn(options, '{ budget: 1000 }');
  const find = shortest ? shortestWin : forecast;
  const solution = runToEnd(find(expert, position, budgetFor(options)));
  const proof = solution.verdict === 'unwinnable' ? expert.obstacle?.(position) : undefined;
  return solutionData(solution, proof && runToEnd(proof));
}

/** The next move, going by the cards seen so far. */
export function hint(table: Table | PositionTable, options: HintOptions = {}): Hint {
  const { game, position } = stateOf(table);
  const { peek } = optionsIn(options, '{ peek: true }');
  return hintData(runToEnd(findHint(expertFor(game.rules), position, { peek, budget: budgetFor(options) })));
}

/** Finds the move that lost the game, if one did, and the game's tight spots. */
export function review(table: Table | PositionTable, options: SearchOptions = {}): Review {
  const { game, start, moves } = stateOf(table);
  const asked = [expertFor(game.rules), start, parseMoves(moves.join(' ')), budgetFor(options)] as const;
  return { ...reviewData(runToEnd(findReview(...asked))), ...tightSpotsData(runToEnd(tightSpots(...asked))) };
}

/** A numbered puzzle in a game of open columns. It is the same on the page and the command line. */
export function puzzle(game: GameChoice, number: number, options: PuzzleOptions = {}): Puzzle {
  // `optionsIn` would take `puzzle(game, 17, 3)` for no options, and so for level 1.
  demand(typeof options !== 'number', 'bad-option', 'Give the level as an option, such as { level: 2 }.');
  const { level = 1 } = optionsIn(options, '{ level: 2 }');
  return puzzleData(runToEnd(findPuzzle(expertFor(entryFor(game).rules), level, number)));
}
