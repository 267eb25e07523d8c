import { type Card, cardCode, DECK_SIZE } from '../../src/cards/card.js';
import { cardsOf, parseMoves } from '../../src/games/move.js';
import type { TrioGame } from '../../src/games/trios/game.js';
import type { TrioPosition } from '../../src/games/trios/position.js';
import { Random } from '../../src/util/random.js';

/** Reads `4C 8H`. */
export const cards = (text: string): Card[] => parseMoves(text).flatMap(cardsOf);

export const codes = (some: readonly Card[]): string => some.map(cardCode).join(' ');

/** A small position to order. `visited` counts from 0, and piles that are left out are cleared. */
export function trioLayout(
  game: TrioGame,
  piles: string[],
  hand: string,
  visited: number | null,
): TrioPosition {
  const remembered = cards(hand);
  const view = {
    piles: game.shape.columns.map((_, pile) => cards(piles[pile] ?? '')),
    remembered,
    visited,
    cardsDealt: DECK_SIZE,
    missed: false,
    faceDown: remembered.length,
    unseen: [],
    zones: [],
    inPlay: [],
    next: null,
  };
  return game.sample(view, new Random(1));
}
