import type { Game, Position } from '../games/game.js';
import { formatMove, type Move, parseMoves, sameMove } from '../games/move.js';
import { AddendError } from '../util/errors.js';
import { replayFrom } from './record.js';

export interface Step {
  readonly move: Move;
  /** Made by the pace, so undo and redo pass over it. */
  readonly automatic: boolean;
}

/** A game with its undo and redo. Immutable. */
export interface History {
  readonly steps: readonly Step[];
  /** The opening position, and the one after each step. */
  readonly positions: readonly Position[];
  /** How many of the steps stand. The rest can be redone. */
  readonly at: number;
}

/** Throws if a move is illegal. */
export function historyOf(
  game: Game,
  opening: Position,
  steps: readonly Step[] = [],
  at = steps.length,
): History {
  const moves = steps.map((step) => step.move);
  return { steps, positions: replayFrom(game, opening, moves), at };
}

export const stepsOf = (moves: readonly Move[]): Step[] => moves.map((move) => ({ move, automatic: false }));

export const currentPosition = ({ positions, at }: History): Position => positions[at];

export const movesPlayed = ({ steps, at }: History): Move[] => steps.slice(0, at).map((step) => step.move);

/** The move must be legal. Playing the move that redo would have played keeps the rest to redo. */
export function withStep(game: Game, history: History, step: Step): History {
  const { steps, positions, at } = history;
  if (at < steps.length && sameMove(steps[at].move, step.move)) {
    return { steps: steps.with(at, step), positions, at: at + 1 };
  }
  return {
    steps: [...steps.slice(0, at), step],
    positions: [...positions.slice(0, at + 1), game.apply(positions[at], step.move)],
    at: at + 1,
  };
}

/** Back to where the player last decided something. */
export function undone(history: History): History {
  const decision = history.steps.findLastIndex((step, index) => index < history.at && !step.automatic);
  return { ...history, at: Math.max(decision, 0) };
}

/** On to the player's next decision. */
export function redone(history: History): History {
  const decision = history.steps.findIndex((step, index) => index > history.at && !step.automatic);
  return { ...history, at: decision < 0 ? history.steps.length : decision };
}

/** A history as plain data. */
export interface PackedHistory {
  readonly moves: string;
  readonly at: number;
  readonly automatic: number[];
}

export function packHistory({ steps, at }: History): PackedHistory {
  return {
    moves: steps.map((step) => formatMove(step.move)).join(' '),
    at,
    automatic: steps.flatMap((step, index) => (step.automatic ? [index] : [])),
  };
}

/** Throws if the moves cannot be played. */
export function unpackHistory(game: Game, opening: Position, saved: PackedHistory): History {
  const automatic = new Set(saved.automatic);
  const steps = parseMoves(saved.moves).map((move, index) => ({ move, automatic: automatic.has(index) }));
  if (saved.at > steps.length) {
    throw new AddendError('bad-move', `The game stands at move ${saved.at}, but has only ${steps.length}.`);
  }
  return historyOf(game, opening, steps, saved.at);
}
