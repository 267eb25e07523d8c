import { numberedDeck } from '../../src/cards/deals.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import type { Expert } from '../../src/games/expert.js';
import { createExpert } from '../../src/games/experts.js';
import type { Position } from '../../src/games/game.js';
import { verdictOf } from '../../src/games/solve.js';
import { type Budget, DEFAULT_BUDGET } from '../../src/games/solver.js';
import { indexes } from '../../src/util/lists.js';
import { runToEnd } from '../../src/util/task.js';

export const EXPERTS = CATALOGUE.map(({ id, rules }) => ({ id, expert: createExpert(rules) }));

/** No move can lose these, or win them. */
export const PURE_CHANCE = ['10-20-30-acm', 'elevens', 'tens', 'thirteens'];

export const expertOf = (id: string): Expert => createExpert(findEntry(id).rules);

export const opening = ({ game }: Expert, deal: number): Position => game.start(numberedDeck('', deal));

export const firstDeals = (count: number): number[] => indexes(count).map((index) => index + 1);

export const TINY_BUDGET: Budget = { ...DEFAULT_BUDGET, positions: 1 };

/** The first deal that the tiny budget cannot settle. */
export const unsettledDeal = (expert: Expert): number =>
  firstDeals(20).find(
    (deal) => runToEnd(verdictOf(expert, opening(expert, deal), TINY_BUDGET)) === 'unknown',
  ) as number;
