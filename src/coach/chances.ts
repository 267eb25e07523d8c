import { type Card, inCardOrder } from '../cards/card.js';
import { type Expert, MARGIN_DEVIATIONS, type Playouts } from '../games/expert.js';
import type { View } from '../games/game.js';
import type { Move } from '../games/move.js';
import { verdictOf } from '../games/solve.js';
import type { Budget, Verdict } from '../games/solver.js';
import { indexes } from '../util/lists.js';
import { Random, seedFrom } from '../util/random.js';
import type { Task } from '../util/task.js';
import { SharedSearches, workFactorOf } from './shared-searches.js';

export interface Chance {
  readonly move: Move;
  /** The share of shuffles that could be won after this move; null if none was settled within the budget. */
  readonly chance: number | null;
  /** On each shuffle. Every move meets the same ones. */
  readonly verdicts: readonly Verdict[];
  /** Present if the chance is a `PlayedChance`. No shuffle was solved then, so there are no verdicts. */
  readonly margin?: number;
}

export interface Effort {
  readonly shuffles: number;
  /** For each search. */
  readonly budget: Budget;
  /** How many times the usual work all the searches of an estimate may take. */
  readonly workFactor?: number;
  /** Once this many searches have passed the budget, no more shuffles are tried. */
  readonly mostUnsettled?: number;
}

const SHUFFLES = 100;
/** Of the work that is left, for one search while there is plenty. */
const AMPLE_SHARE = 0.1;
/** Once work is short, searches are cut to leave some for this many. Fewer would tell the moves apart by luck. */
const FEWEST_SHUFFLES = 25;
const MOST_POSITIONS_A_SHUFFLE = 20_000;
/** A chance that is shown should be good to a point. A choice between moves can often be made on far fewer. */
const PLAYOUTS_TO_SHOW: Playouts = { least: 10_000, most: 10_000 };
const PLAYOUTS_TO_CHOOSE: Playouts = { least: 200, most: 5000 };

/** What a fair rating spends. */
export function effortWithin(budget: Budget): Effort {
  const workFactor = workFactorOf(budget);
  const positions = Math.min(budget.positions, Math.floor(MOST_POSITIONS_A_SHUFFLE * workFactor));
  return { shuffles: SHUFFLES, budget: { ...budget, positions }, workFactor };
}

/** The view of a player who knows which cards are face down, and has forgotten their order. */
export function withoutMemory(view: View & { readonly remembered?: readonly Card[] }): typeof view {
  // What a player has told, they have before them.
  if (view.told) return view;
  const faceUp = view.zones.flatMap(({ cards }) => cards);
  const { remembered = [] } = view;
  const forgotten = remembered.filter((card) => !faceUp.includes(card));
  return {
    ...view,
    unseen: inCardOrder([...view.unseen, ...forgotten]),
    remembered: remembered.filter((card) => faceUp.includes(card)),
  };
}

/** Depends on what has been seen and on nothing else, so shuffling the unseen cards changes nothing. */
export function randomFromView({ zones, unseen, faceDown }: View): Random {
  return new Random(
    seedFrom([...zones.flatMap(({ cards }) => [cards.length, ...cards]), ...unseen, faceDown]),
  );
}

function playedChances(
  expert: Expert,
  view: View,
  moves: readonly Move[],
  playouts: Playouts,
): Chance[] | undefined {
  return expert
    .playedChances?.(view, moves, randomFromView(view), playouts)
    ?.map((played, at) => ({ move: moves[at], verdicts: [], ...played }));
}

/** Tries every move on the same shuffles of the unseen cards. It is given the view, so it cannot peek. */
export function* estimateChances(
  expert: Expert,
  view: View,
  moves: readonly Move[],
  { shuffles, budget, workFactor, mostUnsettled = Infinity }: Effort,
): Task<Chance[]> {
  const played = playedChances(expert, view, moves, PLAYOUTS_TO_SHOW);
  if (played) return played;
  const { game } = expert;
  const random = randomFromView(view);
  const trials = moves.map((move) => ({ move, verdicts: [] as Verdict[] }));
  const searches = new SharedSearches(expert, budget, workFactor);
  let unsettled = 0;
  for (let shuffle = 0; shuffle < shuffles && unsettled < mostUnsettled && !searches.isSpent; shuffle++) {
    const position = game.sample(view, random);
    const evenShare = 1 / (moves.length * Math.max(1, FEWEST_SHUFFLES - shuffle));
    for (const { move, verdicts } of trials) {
      const share = searches.isHalfSpent ? evenShare : AMPLE_SHARE;
      verdicts.push(yield* searches.verdictOf(game.apply(position, move), share));
    }
    unsettled += trials.filter(({ verdicts }) => verdicts[shuffle] === 'unknown').length;
    yield;
  }
  return trials.map(({ move, verdicts }) => {
    const settled = verdicts.filter((verdict) => verdict !== 'unknown');
    const won = settled.filter((verdict) => verdict === 'winnable');
    return { move, verdicts, chance: settled.length > 0 ? won.length / settled.length : null };
  });
}

/**
 * The first of the moves that win most shuffles. It is quicker than weighing them all, since a move is dropped
 * as soon as it has lost as often as the best so far. A shuffle that is not settled counts as lost.
 */
export function* bestOnShuffles(
  expert: Expert,
  view: View,
  moves: readonly Move[],
  { shuffles, budget }: Effort,
): Task<Move> {
  const played = playedChances(expert, view, moves, PLAYOUTS_TO_CHOOSE);
  if (played) return likeliest(played);
  const { game } = expert;
  const random = randomFromView(view);
  const positions = indexes(shuffles).map(() => game.sample(view, random));
  let best = { move: moves[0], losses: Infinity };
  for (const move of moves) {
    let losses = 0;
    for (let shuffle = 0; shuffle < shuffles && losses < best.losses; shuffle++) {
      if ((yield* verdictOf(expert, game.apply(positions[shuffle], move), budget)) !== 'winnable') losses++;
    }
    if (losses < best.losses) best = { move, losses };
    yield;
  }
  return best.move;
}

/** True if too few shuffles were settled after the likeliest move for its chance to mean much. */
export function isGuesswork(chances: readonly Chance[]): boolean {
  const { verdicts, margin } = bestOf(chances);
  if (margin !== undefined) return false;
  const settled = verdicts.filter((verdict) => verdict !== 'unknown').length;
  return settled < Math.max(FEWEST_SHUFFLES, verdicts.length / 2);
}

/** Of equal chances, the first. */
export const likeliest = (chances: readonly Chance[]): Move => bestOf(chances).move;

function bestOf(chances: readonly Chance[]): Chance {
  return chances.reduce((best, each) => ((each.chance ?? -1) > (best.chance ?? -1) ? each : best));
}

const ROUNDING = 1e-9;

/**
 * The likeliest move, then those that it leads by no more than sampling error. Moves meet the same shuffles, so
 * only a shuffle that one wins and the other loses tells them apart (McNemar's test).
 */
export function levelWithBest(chances: readonly Chance[]): Chance[] {
  const best = bestOf(chances);
  const onlyWonBy = (winner: Chance, loser: Chance): number =>
    winner.verdicts.filter((verdict, at) => verdict === 'winnable' && loser.verdicts[at] === 'unwinnable')
      .length;
  const isLevel = (other: Chance): boolean => {
    if (best.margin !== undefined)
      return (
        (best.chance ?? 0) - (other.chance ?? 0) <= Math.hypot(best.margin, other.margin ?? 0) + ROUNDING
      );
    const [ahead, behind] = [onlyWonBy(best, other), onlyWonBy(other, best)];
    return other.chance !== null && ahead - behind <= MARGIN_DEVIATIONS * Math.sqrt(ahead + behind);
  };
  return [best, ...chances.filter((other) => other !== best && isLevel(other))];
}
