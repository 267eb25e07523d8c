import type { Deck } from '../cards/card.js';
import type { Expert } from '../games/expert.js';
import { verdictOf } from '../games/solve.js';
import type { Budget, Verdict } from '../games/solver.js';
import type { Task } from '../util/task.js';
import { createPlayer } from './players.js';

export interface PlayedDeal {
  readonly deck: Deck;
  readonly wasWon: boolean;
}

export interface Assessment {
  readonly winnable: Verdict;
  readonly simpleWins: boolean;
}

/** Whether each deal could be won, and whether the simple player wins it. */
export function* assess(expert: Expert, deals: readonly PlayedDeal[], budget: Budget): Task<Assessment[]> {
  const simple = createPlayer(expert, 'simple');
  const assessments: Assessment[] = [];
  for (const { deck, wasWon } of deals) {
    const simpleWins = (yield* simple.play(deck, budget)).outcome === 'won';
    const winnable =
      wasWon || simpleWins ? 'winnable' : yield* verdictOf(expert, expert.game.start(deck), budget);
    assessments.push({ winnable, simpleWins });
    yield;
  }
  return assessments;
}
