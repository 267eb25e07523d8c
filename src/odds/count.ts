import type { Deck } from '../cards/card.js';
import type { Expert } from '../games/expert.js';
import { inSlices, POSITIONS_PER_SLICE } from '../games/solve.js';
import { type Budget, DEFAULT_BUDGET, type Limit, limitHit, type Verdict } from '../games/solver.js';
import { runToEnd, type Task } from '../util/task.js';
import { createPlayer, type Player } from './players.js';
import type { Tally } from './tally.js';

export interface DealResult {
  readonly result: 'won' | 'lost' | 'unknown';
  readonly score: number;
  /** The moves played, each `deal` included. A fast path may not know. */
  readonly length?: number;
  readonly isEndless?: boolean;
  /** What left the result `unknown`. */
  readonly limit?: Limit;
}

/** Finds what comes of a deal, as fast as the game allows. The moves are not kept. */
export type DealJudge = (deck: Deck) => DealResult;

const PERFECT_RESULTS = {
  winnable: { result: 'won', score: 0 },
  unwinnable: { result: 'lost', score: 0 },
} as const;

/** The same, for a caller that must not be held up by a long search. A quick deal is spared the cost of a task. */
export type PausingJudge = (deck: Deck) => DealResult | Task<DealResult>;

export const isResult = (judged: DealResult | Task<DealResult>): judged is DealResult => 'result' in judged;

export const createJudge = (expert: Expert, playerName: string, budget: Budget): DealJudge =>
  withoutPauses(createPausingJudge(expert, playerName, budget));

export const playerJudge = (player: Player, budget: Budget): DealJudge =>
  withoutPauses(pausingPlayerJudge(player, budget));

function withoutPauses(judge: PausingJudge): DealJudge {
  return (deck) => {
    const judged = judge(deck);
    return isResult(judged) ? judged : runToEnd(judged);
  };
}

export function createPausingJudge(expert: Expert, playerName: string, budget: Budget): PausingJudge {
  const player = createPlayer(expert, playerName);
  if (player.name === 'perfect') return perfectJudge(expert, budget);
  const inFull = pausingPlayerJudge(player, budget);
  return (deck) => {
    const played = player.playOut?.(deck);
    if (!played) return inFull(deck);
    const { outcome, score } = played;
    return { result: outcome === 'won' ? 'won' : 'lost', score, isEndless: outcome === 'endless' };
  };
}

/** Plays every deal move by move, as `auto` does, so that each has a score and a length. */
export function pausingPlayerJudge(player: Player, budget: Budget): PausingJudge {
  return function* (deck) {
    const { outcome, limit, score, moves } = yield* player.play(deck, budget);
    return {
      result: outcome === 'won' ? 'won' : limit ? 'unknown' : 'lost',
      score,
      length: moves.length,
      isEndless: outcome === 'endless',
      limit,
    };
  };
}

function perfectJudge(expert: Expert, budget: Budget): PausingJudge {
  const solver = expert.createSolver();
  const resultOf = (verdict: Verdict): DealResult =>
    verdict === 'unknown' ? { result: verdict, score: 0, limit: limitHit(solver) } : PERFECT_RESULTS[verdict];
  function* searchOn(): Task<DealResult> {
    return resultOf(yield* inSlices(solver));
  }
  return (deck) => {
    if (solver.beginDeal) solver.beginDeal(deck, budget);
    else solver.begin(expert.game.start(deck), budget, false);
    const verdict = solver.advance(POSITIONS_PER_SLICE);
    return verdict ? resultOf(verdict) : searchOn();
  };
}

export function tallyWith(judge: DealJudge, decks: Iterable<Deck>): Tally {
  const tally = { deals: 0, won: 0, unknown: 0, totalScore: 0 };
  for (const deck of decks) {
    const { result, score } = judge(deck);
    tally.deals++;
    tally.totalScore += score;
    if (result !== 'lost') tally[result]++;
  }
  return tally;
}

export function tallyDeals(
  expert: Expert,
  playerName: string,
  decks: Iterable<Deck>,
  budget = DEFAULT_BUDGET,
): Tally {
  return tallyWith(createJudge(expert, playerName, budget), decks);
}
