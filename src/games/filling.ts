import type { Card } from '../cards/card.js';
import { isUnseen } from '../cards/unseen.js';
import type { Game, Position } from './game.js';

/** The position with these cards in the places of its unseen ones. */
export function filledWith<P extends Position>(game: Game<P>, position: P, cards: readonly Card[]): P {
  let next = 0;
  return game.changeCards(position, (card) => (isUnseen(card) ? cards[next++] : card));
}
