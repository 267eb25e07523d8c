import { parseDeal } from '../../src/cards/deals.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import type { Game, Position } from '../../src/games/game.js';
import { carefulMoves } from '../../src/games/judging.js';
import { createGame } from '../../src/games/mechanics.js';
import type { Move } from '../../src/games/move.js';
import { solve } from '../../src/games/solve.js';
import { replay } from '../../src/play/record.js';
import { distinctBy } from '../../src/util/lists.js';
import { runToEnd } from '../../src/util/task.js';

const LONGEST_LINE = 5000;

export const gameOf = (id: string): Game => createGame(findEntry(id).rules);

/** The first game of each mechanic, and of a lone row. A game has no code or colours of its own, so these can stand for the rest. */
export const ONE_OF_EACH_MECHANIC: readonly string[] = distinctBy(
  CATALOGUE,
  ({ id, rules }) => `${rules.mechanic} ${gameOf(id).shape.columns.length === 1}`,
).map(({ id }) => id);

export const deals = (count: number): Move[] => Array(count).fill('deal');

export function positionsOf(id: string, deal: number | string, moves: readonly Move[] = []): Position[] {
  return replay(gameOf(id), parseDeal(String(deal)), moves);
}

export function winningLine(id: string, deal: number): readonly Move[] {
  return runToEnd(solve(createExpert(findEntry(id).rules), positionsOf(id, deal)[0])).moves;
}

/** After `opening`, always the first move that is no miss. In 10-20-30 that is the habit player. */
export function plainLine(id: string, deal: number, opening: readonly Move[] = []): Move[] {
  const game = gameOf(id);
  const moves = [...opening];
  let position = positionsOf(id, deal, opening)[opening.length];
  while (game.status(position) === 'playing' && moves.length < LONGEST_LINE) {
    const [move] = carefulMoves(game, position);
    moves.push(move);
    position = game.apply(position, move);
  }
  return moves;
}

/** For each game, a deal with a short win. Pyramid's takes a redeal. */
export const SHORT_WINS: Readonly<Record<string, number>> = {
  '10-20-30': 155,
  twelves: 1,
  '10-20-30-four': 210,
  '10-20-30-acm': 155,
  fourteen: 2,
  pyramid: 2,
  'pyramid-classic': 312,
  elevens: 3,
  fifteens: 1,
  tens: 44,
  thirteens: 3,
  decade: 100001,
};
