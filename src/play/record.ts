import type { Card } from '../cards/card.js';
import type { Game, Position, Start } from '../games/game.js';
import { formatMove, type Move } from '../games/move.js';
import type { Rules } from '../games/rules.js';
import { AddendError } from '../util/errors.js';

/** All there is to know about one game. Undo, links, saves and review are this record. */
export interface GameRecord {
  readonly rules: Rules;
  readonly start: Start;
  readonly moves: readonly Move[];
}

export const openingOf = (game: Game, start: Start): Position =>
  'deck' in start ? game.start(start.deck) : start.position;

/** Plays a move that may be illegal. `number` is its place in the game, for the error message. */
export function playChecked(game: Game, position: Position, move: Move, number: number): Position {
  demandLegal(game, position, move, number);
  return game.apply(position, move);
}

export function demandLegal(game: Game, position: Position, move: Move, number: number): void {
  const judgement = game.judge(position, move);
  if (judgement.kind === 'move' || judgement.kind === 'miss') return;
  const reason = judgement.kind === 'refused' ? judgement.reason : 'It needs more cards.';
  throw new AddendError(
    'bad-move',
    `Move ${number}, ${formatMove(move).slice(0, 60)}, is illegal. ${reason}`,
  );
}

/** The opening position, and the one after each move. */
export function replay(game: Game, start: Start, moves: readonly Move[]): Position[] {
  return replayFrom(game, openingOf(game, start), moves);
}

export function replayFrom(game: Game, opening: Position, moves: readonly Move[]): Position[] {
  const positions = [opening];
  for (const [index, move] of moves.entries())
    positions.push(playChecked(game, positions[index], move, index + 1));
  return positions;
}

export interface Miss {
  /** The moves played before it. */
  readonly at: number;
  readonly cards: readonly Card[];
}

/** `positions` are those of `replay`. */
export function firstMiss(
  game: Game,
  positions: readonly Position[],
  moves: readonly Move[],
): Miss | undefined {
  for (const [at, move] of moves.entries()) {
    const judgement = game.judge(positions[at], move);
    if (judgement.kind === 'miss') return { at, cards: judgement.overlooked };
  }
  return undefined;
}
