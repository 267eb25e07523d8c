import type { Task } from '../util/task.js';
import type { Expert } from './expert.js';
import { demandAllSeen } from './filling.js';
import type { Game, Position } from './game.js';
import type { GridGame } from './grid/game.js';
import type { Move } from './move.js';
import type { PyramidPosition } from './pyramid/game.js';
import { ShortestSearch } from './pyramid/shortest-search.js';
import { inSlices, type Solution, solve } from './solve.js';
import { type Budget, DEFAULT_BUDGET } from './solver.js';
import { DecisionSearch } from './trios/decision-search.js';
import type { TrioGame } from './trios/game.js';
import { PackedTrios } from './trios/packed-trios.js';
import type { TrioPosition } from './trios/position.js';
import { spellOut } from './trios/solver.js';

export interface ShortestWin extends Solution {
  /** It is proved that no win has fewer moves. A deal and a redeal each count as one. */
  readonly isShortest: boolean;
}

type Moves = readonly Move[];

/** Where `toShorten` runs out, the win is the one that `solve` gives. */
export function* shortestWin(
  expert: Expert,
  position: Position,
  budget = DEFAULT_BUDGET,
  toShorten = budget,
): Task<ShortestWin> {
  demandAllSeen(expert.game, position, 'Finding the shortest win');
  const solution = yield* solve(expert, position, budget);
  const { verdict, moves } = solution;
  if (moves.length === 0) return { ...solution, isShortest: verdict === 'winnable' };
  const shortest = yield* shortened(expert, position, moves, toShorten);
  return { verdict, moves: shortest ?? moves, isShortest: shortest !== null };
}

/** Given a win, finds one of the fewest moves. Null means past the budget. */
function* shortened({ game }: Expert, position: Position, win: Moves, budget: Budget): Task<Moves | null> {
  const { rules } = game;
  switch (rules.mechanic) {
    case 'columns':
      // Every move takes two cards, and all must go.
      return win;
    case 'grid':
      return hasUnevenSets(game as GridGame) ? yield* byLevels(game, position, win, budget) : win;
    case 'pyramid': {
      const search = new ShortestSearch(rules, position as PyramidPosition, win, budget);
      return (yield* inSlices(search)) === 'winnable' ? search.best : null;
    }
    case 'trios':
      // Every card is dealt once, and all but one go in threes.
      if (rules.taken === 'discarded') return win;
      if (game.forgivesMisses) return yield* byLevels(game, position, win, budget);
      return yield* byDecisions(game as TrioGame, position as TrioPosition, budget);
  }
}

/**
 * Each sum takes the same total, however many cards make it, so every win has as many sums as another. Only sets
 * of different sizes that compete for a card can make one win shorter.
 */
function hasUnevenSets({ groups: { sets } }: GridGame): boolean {
  return sets.some((set) =>
    sets.some((other) => other.length !== set.length && other.some((cardClass) => set.includes(cardClass))),
  );
}

function* byDecisions(game: TrioGame, position: TrioPosition, budget: Budget): Task<Moves | null> {
  const decisions = game.isForced ? 'none' : 'choices';
  const packed = new PackedTrios(game.rules);
  const search = new DecisionSearch(packed);
  packed.setPosition(position);
  search.begin({ goal: 'nearest-win', decisions, endlessAt: Infinity }, budget);
  if ((yield* inSlices(search)) !== 'winnable') return null;
  return spellOut(game, position, decisions, search.decisions());
}

interface LastMove {
  readonly move: Move;
  readonly before: LastMove | null;
}

/** About what a readable position, its key and its step take. */
const BYTES_A_POSITION = 2000;
const POSITIONS_BETWEEN_PAUSES = 200;

/** Breadth first, by the readable rules. It is slow, and serves the house rules that no packed search does. */
function* byLevels(game: Game, root: Position, win: Moves, budget: Budget): Task<Moves | null> {
  let tried = 0;
  const seen = new Set([game.key(root)]);
  let level: [Position, LastMove | null][] = [[root, null]];
  for (let length = 1; length < win.length; length++) {
    const nextLevel: typeof level = [];
    for (const [position, before] of level) {
      for (const move of game.moves(position)) {
        if (++tried > budget.positions || seen.size * BYTES_A_POSITION > budget.bytes) return null;
        if (tried % POSITIONS_BETWEEN_PAUSES === 0) yield;
        const next = game.apply(position, move);
        const status = game.status(next);
        if (status === 'won') return lineTo({ move, before });
        const key = game.key(next);
        if (status !== 'playing' || seen.has(key)) continue;
        seen.add(key);
        nextLevel.push([next, { move, before }]);
      }
    }
    level = nextLevel;
  }
  return win;
}

function lineTo(last: LastMove): Move[] {
  const line: Move[] = [];
  for (let step: LastMove | null = last; step; step = step.before) line.push(step.move);
  return line.reverse();
}
