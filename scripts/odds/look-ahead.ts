import type { Move } from '../../src/games/move.js';
import type { TrioGame } from '../../src/games/trios/game.js';
import type { TrioPosition } from '../../src/games/trios/position.js';

/** Where habit leads, by the time that so many more cards have been dealt. */
function playedOn(game: TrioGame, from: TrioPosition, cards: number): TrioPosition {
  let position = from;
  while (game.status(position) === 'playing') {
    const [trio] = game.dueTrios(position);
    if (!trio && position.cardsDealt === from.cardsDealt + cards) break;
    position = game.apply(position, trio ?? 'deal');
  }
  return position;
}

/**
 * Takes the trio that leads to the largest hand, and then to the fewest piles, so many cards on. It reads the
 * hand, even the cards not yet seen, so it has more to go on than the best memory could give.
 */
export function lookAhead(game: TrioGame, position: TrioPosition, cards: number): Move {
  const trios = game.dueTrios(position);
  if (trios.length < 2) return trios[0] ?? 'deal';
  const worths = trios.map((trio) => {
    const later = playedOn(game, game.apply(position, trio), cards);
    return later.hand.length + game.score(later) / (game.scoring.most + 1);
  });
  return trios[worths.indexOf(Math.max(...worths))];
}
