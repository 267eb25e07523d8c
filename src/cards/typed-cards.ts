import { type Card, cardOf, ORDERED_DECK, type Rank, rankOf } from './card.js';

/** A card as the keypad gives it: with a suit only where the rules need one. */
export interface TypedCard {
  readonly rank: Rank;
  readonly suit?: number;
}

/** Each card without a suit gets the first that is left, as in the text reader. There must be one left. */
export function withSuits(typed: readonly TypedCard[]): Card[] {
  const used = new Set(typed.flatMap(({ rank, suit }) => (suit === undefined ? [] : [cardOf(rank, suit)])));
  return typed.map(({ rank, suit }) => {
    if (suit !== undefined) return cardOf(rank, suit);
    const card = ORDERED_DECK.find((each) => rankOf(each) === rank && !used.has(each));
    if (card === undefined) throw new RangeError(`There is no fifth card of rank ${rank}.`);
    used.add(card);
    return card;
  });
}

/** Whether the deck still holds a card like this one. */
export function isLeft({ rank, suit }: TypedCard, used: readonly TypedCard[]): boolean {
  const ofRank = used.filter((card) => card.rank === rank);
  return ofRank.length < 4 && (suit === undefined || ofRank.every((card) => card.suit !== suit));
}
