import type { Deck } from '../../src/cards/card.js';
import type { Game, Position } from '../../src/games/game.js';
import { carefulMoves } from '../../src/games/judging.js';
import type { Move } from '../../src/games/move.js';
import type { Random } from '../../src/util/random.js';

export interface Playthrough {
  readonly moves: readonly Move[];
  /** The first position, and the one after each move. */
  readonly positions: readonly Position[];
}

const LONGEST_GAME = 600;

/** `slipsPerHundred` is how often a move is drawn from all the legal ones, misses included. */
export function playAtRandom(game: Game, deck: Deck, random: Random, slipsPerHundred = 0): Playthrough {
  return playOnAtRandom(game, game.start(deck), random, slipsPerHundred);
}

export function playOnAtRandom(
  game: Game,
  start: Position,
  random: Random,
  slipsPerHundred = 0,
): Playthrough {
  const moves: Move[] = [];
  const positions = [start];
  while (moves.length < LONGEST_GAME) {
    const position = positions[moves.length];
    const open = random.below(100) < slipsPerHundred ? game.moves(position) : carefulMoves(game, position);
    if (open.length === 0) break;
    const move = random.pick(open);
    moves.push(move);
    positions.push(game.apply(position, move));
  }
  return { moves, positions };
}

/** Early positions are favoured, because late in a random game nearly all are lost. */
export function midGame(game: Game, deck: Deck, random: Random): Position {
  const { positions } = playAtRandom(game, deck, random);
  return positions[random.below(1 + random.below(positions.length))];
}
