import { hint as findHint } from '../coach/hint.js';
import { review as findReview } from '../coach/review.js';
import { parseMoves } from '../games/move.js';
import { solve as findSolution } from '../games/solve.js';
import { runToEnd } from '../games/task.js';
import { budgetFor, expertFor, optionsIn } from './arguments.js';
import { hintData, reviewData, solutionData } from './notation.js';
import { stateOf } from './table.js';
import type { Hint, Review, SearchOptions, Solution, Table } from './types.js';

export interface HintOptions extends SearchOptions {
  /** Look at the unseen cards too. */
  readonly peek?: boolean;
}

/** Whether a player who knows where every card lies can win from here, and how. */
export function solve(table: Table, options: SearchOptions = {}): Solution {
  const { game, position } = stateOf(table);
  const expert = expertFor(game.rules);
  const solution = runToEnd(findSolution(expert, position, budgetFor(options)));
  const proof = solution.verdict === 'unwinnable' ? expert.obstacle?.(position) : undefined;
  return solutionData(solution, proof && runToEnd(proof));
}

/** The next move, going by the cards seen so far. */
export function hint(table: Table, options: HintOptions = {}): Hint {
  const { game, position } = stateOf(table);
  const { peek } = optionsIn(options, '{ peek: true }');
  return hintData(runToEnd(findHint(expertFor(game.rules), position, { peek, budget: budgetFor(options) })));
}

/** Finds the move that lost the game, if one did. */
export function review(table: Table, options: SearchOptions = {}): Review {
  const { game, deck, moves } = stateOf(table);
  return reviewData(
    runToEnd(findReview(expertFor(game.rules), { deck }, parseMoves(moves.join(' ')), budgetFor(options))),
  );
}
