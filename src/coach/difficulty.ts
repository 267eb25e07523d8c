import type { Deck } from '../cards/card.js';
import { DEALS_A_DAY, numberedDeck } from '../cards/deals.js';
import type { Expert } from '../games/expert.js';
import { carefulMoves } from '../games/judging.js';
import { verdictOf } from '../games/solve.js';
import { type Budget, DEFAULT_BUDGET } from '../games/solver.js';
import { autoplay, type Chooser } from '../play/autoplay.js';
import { Random, seedFrom } from '../util/random.js';
import type { Task } from '../util/task.js';

export type Difficulty = 'winnable' | 'easy' | 'medium' | 'hard' | 'daily';

/*
 * A deal's ease is how many of 40 games a casual player wins: one with no memory, who never misses, and who
 * makes the simple player's move half the time and any move otherwise. Daily deals depend on all of this.
 */
const GAMES = 40;
const LONGEST_CASUAL_GAME = 1500;
const WINS: Readonly<Record<Difficulty, readonly [least: number, most: number]>> = {
  winnable: [0, GAMES],
  easy: [24, GAMES],
  medium: [6, 23],
  hard: [0, 5],
  daily: [20, GAMES],
};

const BUDGET_A_DEAL: Budget = { ...DEFAULT_BUDGET, positions: 500_000 };
const MOST_UNKNOWN = 20;
/** Fewer wins than this in so many deals is a game too hard to have classes worth waiting for. */
const RARE_WINS = { deals: 1000, winnable: 100 };

/** Some games have no deals of a class, so a search gives up after so many deals, or so many winnable ones. */
const MOST_TRIED: Readonly<Record<Difficulty, { readonly deals: number; readonly winnable: number }>> = {
  winnable: { deals: 20_000, winnable: 1 },
  easy: { deals: 5000, winnable: Infinity },
  medium: { deals: 5000, winnable: 150 },
  hard: { deals: 5000, winnable: 50 },
  daily: { deals: 5000, winnable: Infinity },
};

/** The first deal from this number on that is winnable and of this difficulty; null if none is near. */
export function* findDeal(expert: Expert, difficulty: Difficulty, from: number): Task<number | null> {
  const mostTried = MOST_TRIED[difficulty];
  const met = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (let number = from; number < from + mostTried.deals; number++) {
    const deck = numberedDeck('', number);
    const verdict = yield* verdictOf(expert, expert.game.start(deck), BUDGET_A_DEAL);
    if (verdict === 'winnable' && (yield* hasEase(expert, deck, WINS[difficulty]))) return number;
    met[verdict]++;
    const isTooHard =
      difficulty !== 'winnable' && number - from >= RARE_WINS.deals && met.winnable < RARE_WINS.winnable;
    if (isTooHard || met.winnable >= mostTried.winnable || met.unknown >= MOST_UNKNOWN) break;
    yield;
  }
  return null;
}

/** `day` counts from 1 January 2000, which is day 0. In a game too hard for the usual ease, any win will do. */
export function* dailyDeal(expert: Expert, day: number): Task<number | null> {
  const from = Math.abs(day) * DEALS_A_DAY + 1;
  return (yield* findDeal(expert, 'daily', from)) ?? (yield* findDeal(expert, 'winnable', from));
}

export const isEasy = (expert: Expert, deck: Deck): Task<boolean> => hasEase(expert, deck, WINS.easy);

/** Stops as soon as the games left could not change the answer. */
function* hasEase(expert: Expert, deck: Deck, [least, most]: readonly [number, number]): Task<boolean> {
  const { game } = expert;
  const random = new Random(seedFrom(deck));
  const casual: Chooser = (position) =>
    random.below(2) === 0 ? expert.simpleMove(position, random) : random.pick(carefulMoves(game, position));
  for (let wins = 0, left = GAMES; ; left--) {
    if (wins > most || wins + left < least) return false;
    if (wins >= least && wins + left <= most) return true;
    const { outcome } = yield* autoplay(game, game.start(deck), casual, LONGEST_CASUAL_GAME);
    if (outcome === 'won') wins++;
    yield;
  }
}
