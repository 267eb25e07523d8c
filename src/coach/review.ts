import { type Expert, STAGES, type Stage } from '../games/expert.js';
import { hasSecrets } from '../games/filling.js';
import type { Position, Start, Status, View } from '../games/game.js';
import { type Move, sameMove } from '../games/move.js';
import { solve, verdictOf } from '../games/solve.js';
import { type Budget, DEFAULT_BUDGET } from '../games/solver.js';
import { replay } from '../play/record.js';
import type { Task } from '../util/task.js';
import {
  type Chance,
  effortWithin,
  estimateChances,
  levelWithBest,
  randomFromView,
  withoutMemory,
} from './chances.js';
import { type Outlook, outlook } from './outlook.js';

/** What it would have taken to avoid the losing move. */
export type Blame = 'miss' | 'luck' | 'memory' | 'mistake';

export interface Turning {
  /** From 1: the first move after which the game could not be won. */
  readonly losingMove: number;
  readonly blame: Blame;
  /** A win from just before it. Its first move is the better one. */
  readonly line: readonly Move[];
  /** Absent if the game has no method, or a search could not tell. */
  readonly method?: MethodAtTurning;
}

/** What the method would have done in place of the losing move. */
export interface MethodAtTurning {
  /** The last stage that makes the losing move too. Null if none does. */
  readonly followed: Stage | null;
  /** The first stage whose move keeps the win, as every later one then does. Null if none. */
  readonly avoided: { readonly stage: Stage; readonly move: Move } | null;
}

export interface Review {
  readonly status: Status;
  readonly outlook: Outlook['kind'];
  /** Null unless the outlook is `no-longer`. */
  readonly turning: Turning | null;
}

/** Throws if a move is illegal. */
export function* review(
  expert: Expert,
  start: Start,
  moves: readonly Move[],
  budget = DEFAULT_BUDGET,
): Task<Review> {
  const { game } = expert;
  const positions = replay(game, start, moves);
  const status = game.status(positions[moves.length]);
  const found = yield* outlook(expert, positions, budget);
  if (found.kind !== 'no-longer') return { status, outlook: found.kind, turning: null };
  const before = positions[found.lastWinnable];
  const { blame, better } = yield* blameFor(expert, before, moves[found.lastWinnable], budget);
  const line = yield* winBy(expert, before, better, budget);
  const method = yield* methodAt(expert, before, moves[found.lastWinnable], budget);
  const turning = { losingMove: found.lastWinnable + 1, blame, line, ...(method && { method }) };
  return { status, outlook: found.kind, turning };
}

function* methodAt(
  expert: Expert,
  position: Position,
  losing: Move,
  budget: Budget,
): Task<MethodAtTurning | undefined> {
  let followed: Stage | null = null;
  const fatal = [losing];
  for (const stage of STAGES) {
    const move = expert.methodMove?.(position, stage).move;
    if (!move) return undefined;
    if (sameMove(move, losing)) followed = stage;
    if (fatal.some((known) => sameMove(known, move))) continue;
    const verdict = yield* verdictOf(expert, expert.game.apply(position, move), budget);
    if (verdict === 'unknown') return undefined;
    if (verdict === 'winnable') return { followed, avoided: { stage, move } };
    fatal.push(move);
  }
  return { followed, avoided: null };
}

/** Searches that settle nothing cost the most. Fewer shuffles only give the player more benefit of the doubt. */
const MOST_UNSETTLED = 8;

interface Critique {
  readonly blame: Blame;
  /** The moves that the player had reason to prefer, the best first. Some may lose too. */
  readonly better: readonly Move[];
}

function* blameFor(expert: Expert, position: Position, move: Move, budget: Budget): Task<Critique> {
  const { game } = expert;
  if (expert.isForfeit?.(game.apply(position, move))) return { blame: 'miss', better: [] };
  const view = game.view(position);
  if (view.faceDown === 0) return { blame: 'mistake', better: [] };

  const moves = [move, ...expert.choices(position).filter((choice) => !sameMove(choice, move))];
  const effort = { ...effortWithin(budget), mostUnsettled: MOST_UNSETTLED };
  function* betterIn(known: View): Task<Move[]> {
    return betterThanFirst(yield* estimateChances(expert, known, moves, effort));
  }
  if (game.passingIsPlay) {
    // Without counting the cards that have gone, nobody can do better than to take every trio.
    const better = yield* betterIn(view);
    const habit = expert.simpleMove(position, randomFromView(view));
    if (better.length === 0) return { blame: 'luck', better };
    return {
      blame: move === 'deal' && better.some((each) => sameMove(each, habit)) ? 'mistake' : 'memory',
      better,
    };
  }
  const withMemory = hasSecrets(view) ? yield* betterIn(view) : undefined;
  if (withMemory?.length === 0) return { blame: 'luck', better: [] };
  const forgetful = withoutMemory(view);
  if (withMemory && forgetful.unseen.length === view.unseen.length)
    return { blame: 'mistake', better: withMemory };
  const atSight = yield* betterIn(forgetful);
  if (atSight.length === 0) return { blame: 'memory', better: withMemory ?? [] };
  return { blame: 'mistake', better: withMemory ?? atSight };
}

/** The moves with a better chance than the first, the best first. None, unless it trails by more than sampling error. */
function betterThanFirst(chances: readonly Chance[]): Move[] {
  const [first] = chances;
  if (first.chance === null || levelWithBest(chances).includes(first)) return [];
  const lead = ({ chance }: Chance): number => (chance ?? 0) - (first.chance ?? 0);
  return chances
    .filter((each) => lead(each) > 0)
    .sort((one, other) => lead(other) - lead(one))
    .map(({ move }) => move);
}

/** A win that starts with the earliest of these moves that has one, or else any win. */
function* winBy(
  expert: Expert,
  position: Position,
  preferred: readonly Move[],
  budget: Budget,
): Task<readonly Move[]> {
  for (const move of preferred) {
    const { verdict, moves } = yield* solve(expert, expert.game.apply(position, move), budget);
    if (verdict === 'winnable') return [move, ...moves];
  }
  return (yield* solve(expert, position, budget)).moves;
}
