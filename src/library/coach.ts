import { forecast } from '../coach/forecast.js';
import { hint as findHint } from '../coach/hint.js';
import { findPuzzle } from '../coach/puzzle.js';
import { review as findReview } from '../coach/review.js';
import { tightSpots } from '../coach/tight-spots.js';
import { parseMoves } from '../games/move.js';
import { shortestWin } from '../games/shortest.js';
import { runToEnd } from '../util/task.js';
import { demand, entryFor, expertFor } from './arguments.js';
import { hintData, puzzleData, reviewData, solutionData, tightSpotsData } from './notation.js';
import { budgetOf, optionsIn } from './options.js';
import { historyOf, positionOf } from './table.js';
import type {
  GameChoice,
  Hint,
  PositionSolution,
  PositionTable,
  Puzzle,
  Review,
  Sample,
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
export function solve(table: Table | Sample, options?: SolveOptions): Solution;
export function solve(table: PositionTable, options?: SolveOptions): PositionSolution;
// TypeScript takes the first signature for a table of type `any`, and the last for `ReturnType`.
export function solve(table: Table, options?: SolveOptions): Solution;
export function solve(table: Table | PositionTable | Sample, options: SolveOptions = {}): PositionSolution {
  const { game, position } = positionOf(table);
  const expert = expertFor(game.rules);
  const { shortest, budget } = optionsIn('solve', options);
  const find = shortest ? shortestWin : forecast;
  const solution = runToEnd(find(expert, position, budgetOf(budget)));
  const proof = solution.verdict === 'unwinnable' ? expert.obstacle?.(position) : undefined;
  return solutionData(solution, proof && runToEnd(proof));
}

/** The next move, going by the cards seen so far. */
export function hint(table: Table | PositionTable | Sample, options: HintOptions = {}): Hint {
  const { game, position } = positionOf(table);
  const { peek, budget } = optionsIn('hint', options);
  return hintData(runToEnd(findHint(expertFor(game.rules), position, { peek, budget: budgetOf(budget) })));
}

/** Finds the move that lost the game, if one did, and the game's tight spots. */
export function review(table: Table | PositionTable | Sample, options: SearchOptions = {}): Review {
  const { game, start, moves } = historyOf(table);
  const budget = budgetOf(optionsIn('review', options).budget);
  const asked = [expertFor(game.rules), start, parseMoves(moves.join(' ')), budget] as const;
  return { ...reviewData(runToEnd(findReview(...asked))), ...tightSpotsData(runToEnd(tightSpots(...asked))) };
}

/** A numbered puzzle in a game of open columns. It is the same on the page and the command line. */
export function puzzle(game: GameChoice, number: number, options: PuzzleOptions = {}): Puzzle {
  // `optionsIn` would take `puzzle(game, 17, 3)` for no options, and so for level 1.
  demand(typeof options !== 'number', 'bad-option', 'Give the level as an option, such as { level: 2 }.');
  const { level = 1 } = optionsIn('puzzle', options);
  return puzzleData(runToEnd(findPuzzle(expertFor(entryFor(game).rules), level, number)));
}
