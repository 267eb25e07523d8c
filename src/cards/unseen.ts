import { type Card, DECK_SIZE, inCardOrder } from './card.js';

/*
 * In a position, a card that nobody has seen is a token: a number from 52, which the rules move about like any card.
 * It names its place in the start, so seeing the card fills that place. The tokens also hold the list of the unseen
 * cards between them, one each, so that a position needs nothing beside it. That says nothing of where a card lies.
 */

export const tokenFor = (place: number, listed: Card): Card => DECK_SIZE * (place + 1) + listed;

export const isUnseen = (card: Card): boolean => card >= DECK_SIZE;
export const isSeen = (card: Card): boolean => card < DECK_SIZE;

/** Its place among the cards of the start. */
export const placeOfUnseen = (token: Card): number => Math.floor(token / DECK_SIZE) - 1;

/** The cards that the tokens among all of a position's cards may turn out to be, in card order. */
export const unseenAmong = (cards: readonly Card[]): Card[] =>
  inCardOrder(cards.filter(isUnseen).map((token) => token % DECK_SIZE));
