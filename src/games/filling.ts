import { type Card, rankOf } from '../cards/card.js';
import { isUnseen } from '../cards/unseen.js';
import type { Game, Position, View } from './game.js';
import { badPosition } from './layout.js';

/* A filling is one way in which the unseen cards may lie. */

/** The position with these cards in the places of its unseen ones. */
export function filledWith<P extends Position>(game: Game<P>, position: P, cards: readonly Card[]): P {
  let next = 0;
  return game.changeCards(position, (card) => (isUnseen(card) ? cards[next++] : card));
}

/** Whether it has tokens, which no solver may be given. The face-down cards of a whole deck are not such. */
export function hasUnseen(game: Game, position: Position): boolean {
  const { told, unseen } = game.view(position);
  return told !== undefined && unseen.length > 0;
}

/** One unseen card is no secret: it is the one that hasn't come up. But a token stays one until it is named. */
export const hasSecrets = ({ unseen, told }: View): boolean => unseen.length > (told ? 0 : 1);

/** `job` begins a sentence: `A review`. */
export function demandAllSeen(game: Game, position: Position, job: string): void {
  if (hasUnseen(game, position)) throw badPosition(`${job} needs every card, and some are unseen.`);
}

/** One unseen card can only be the one that is left. */
export function withLastCardKnown(game: Game, position: Position): Position {
  const { told, unseen } = game.view(position);
  return told && unseen.length === 1 ? filledWith(game, position, unseen) : position;
}

/** Equal for cards that play alike. */
function likeness({ precision }: Game, card: Card): number {
  if (precision === 'suits') return card;
  return precision === 'values' ? Math.min(rankOf(card), 10) : rankOf(card);
}

/** How many orders `distinctOrders` gives. It is rounded when it is vast. */
export function countOrders(game: Game, cards: readonly Card[]): number {
  const alikeSoFar = (at: number): number =>
    cards.slice(0, at + 1).filter((card) => likeness(game, card) === likeness(game, cards[at])).length;
  return cards.reduce((count, _, at) => (count * (at + 1)) / alikeSoFar(at), 1);
}

/** Every order of the cards that plays differently, each once. All are equally likely. */
export function* distinctOrders(game: Game, cards: readonly Card[]): Generator<Card[]> {
  if (cards.length === 0) yield [];
  const tried = new Set<number>();
  for (const [at, first] of cards.entries()) {
    if (tried.size === tried.add(likeness(game, first)).size) continue;
    for (const rest of distinctOrders(game, cards.toSpliced(at, 1))) yield [first, ...rest];
  }
}
