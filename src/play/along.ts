import { type Card, DECK_SIZE, type Deck, ORDERED_DECK, rankOf } from '../cards/card.js';
import { type TypedCard, withSuits } from '../cards/typed-cards.js';
import type { TrioGame } from '../games/trios/game.js';
import type { TrioPosition } from '../games/trios/position.js';
import { currentPosition, type History, historyOf, withStep } from './history.js';

/*
 * A game of trios that is played with real cards is a history like any other. Its deck is the cards entered so far,
 * then the rest in any order. Those are the game's unseen cards, so no view or fair hint depends on their order.
 */

export function beginAlong(game: TrioGame, entered: readonly TypedCard[]): History {
  const known = withSuits(entered);
  return historyOf(game, game.start([...known, ...ORDERED_DECK.filter((card) => !known.includes(card))]));
}

export function deckOf({ positions }: History): Deck {
  const { piles, hand } = positions[0] as TrioPosition;
  return [...piles[0].flatMap((_, round) => piles.map((pile) => pile[round])), ...hand];
}

/** In the order that they were first dealt. */
export function enteredCards(history: History): TypedCard[] {
  const { cardsDealt } = currentPosition(history) as TrioPosition;
  return deckOf(history)
    .slice(0, Math.min(cardsDealt, DECK_SIZE))
    .map((card) => ({ rank: rankOf(card) }));
}

/** Deals a card that has not been seen before. */
export function withNewCard(game: TrioGame, history: History, card: TypedCard): History {
  const replayed = corrected(game, history, [...enteredCards(history), card]);
  return withStep(game, replayed, { move: 'deal', automatic: false });
}

/** The same moves with other cards in the same places, for as long as they are legal. */
export function corrected(game: TrioGame, history: History, entered: readonly TypedCard[]): History {
  let replayed = beginAlong(game, entered);
  const [before, after] = [deckOf(history), deckOf(replayed)];
  const inItsPlace = (card: Card): Card => after[before.indexOf(card)];
  for (const step of history.steps.slice(0, history.at)) {
    const move = typeof step.move === 'string' ? step.move : step.move.map(inItsPlace);
    const { kind } = game.judge(currentPosition(replayed) as TrioPosition, move);
    if (kind !== 'move' && kind !== 'miss') break;
    replayed = withStep(game, replayed, { ...step, move });
  }
  return replayed;
}

/** Deals until a trio is open or the game ends. One undo takes it all back. Every card must have been seen. */
export function dealtToTrio(game: TrioGame, history: History): History {
  let dealt = history;
  let position: TrioPosition;
  do {
    dealt = withStep(game, dealt, { move: 'deal', automatic: dealt !== history });
    position = currentPosition(dealt) as TrioPosition;
  } while (game.status(position) === 'playing' && game.dueTrios(position).length === 0);
  return dealt;
}
