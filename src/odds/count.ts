import type { Deck } from '../cards/card.js';
import type { Expert } from '../games/expert.js';
import { type Budget, DEFAULT_BUDGET, type Limit, limitHit } from '../games/solver.js';
import { runToEnd } from '../util/task.js';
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

export function createJudge(expert: Expert, playerName: string, budget: Budget): DealJudge {
  const player = createPlayer(expert, playerName);
  if (player.name === 'perfect') return perfectJudge(expert, budget);
  const inFull = playerJudge(player, budget);
  return (deck) => {
    const played = player.playOut?.(deck);
    if (!played) return inFull(deck);
    const { outcome, score } = played;
    return { result: outcome === 'won' ? 'won' : 'lost', score, isEndless: outcome === 'endless' };
  };
}

/** Plays every deal move by move, as `auto` does, so that each has a score and a length. */
export function playerJudge(player: Player, budget: Budget): DealJudge {
  return (deck) => {
    const { outcome, limit, score, moves } = runToEnd(player.play(deck, budget));
    return {
      result: outcome === 'won' ? 'won' : limit ? 'unknown' : 'lost',
      score,
      length: moves.length,
      isEndless: outcome === 'endless',
      limit,
    };
  };
}

function perfectJudge(expert: Expert, budget: Budget): DealJudge {
  const solver = expert.createSolver();
  return (deck) => {
    if (solver.beginDeal) solver.beginDeal(deck, budget);
    else solver.begin(expert.game.start(deck), budget, false);
    for (;;) {
      const verdict = solver.advance(budget.positions);
      if (verdict === 'unknown') return { result: verdict, score: 0, limit: limitHit(solver) };
      if (verdict) return PERFECT_RESULTS[verdict];
    }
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
