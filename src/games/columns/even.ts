import { DECK_SIZE, type Deck, rankOf } from '../../cards/card.js';
import { Random, seedFrom } from '../../util/random.js';
import { lowestBit, withoutLowest } from '../bits.js';
import type { PlayedOut } from '../expert.js';
import type { Move } from '../move.js';
import type { ColumnGame, ColumnPosition } from './game.js';

/**
 * Takes the pair whose columns hold the most cards, which keeps the columns even. That needs only each
 * column's height and free rank, so a whole game can be played without making a position. A set of
 * columns is a number's bits.
 */
export class EvenPlayer {
  private readonly heights: Uint8Array;
  /** 0 for an empty column, which is no rank's mate. */
  private readonly freeRanks: Uint8Array;
  private readonly columnsOfRank = new Int32Array(14);
  private readonly ties: number[] = [];
  private readonly random = new Random(0);

  constructor(private readonly game: ColumnGame) {
    this.heights = new Uint8Array(game.places.length);
    this.freeRanks = new Uint8Array(game.places.length);
  }

  /** The game must not be over. */
  move(position: ColumnPosition, random: Random): Move {
    for (let column = 0; column < position.length; column++) {
      const cards = position[column];
      this.show(column, cards.length, cards.length > 0 ? rankOf(cards[cards.length - 1]) : 0);
    }
    const pair = this.choose(random);
    return [lowestBit(pair), lowestBit(withoutLowest(pair))].map(
      (column) => position[column][this.heights[column] - 1],
    );
  }

  /** Ties are settled as in any automatic game, by numbers that come from the deck. */
  playOut(deck: Deck): PlayedOut {
    const { game, heights, random } = this;
    const cut = (column: number, height: number): void =>
      this.show(column, height, height > 0 ? rankOf(deck[game.places[column][height - 1]]) : 0);
    random.reseed(seedFrom(deck));
    for (let column = 0; column < heights.length; column++) cut(column, game.places[column].length);
    let score = 0;
    for (let pair = this.choose(random); pair !== 0; pair = this.choose(random), score += 2) {
      for (; pair !== 0; pair = withoutLowest(pair)) cut(lowestBit(pair), heights[lowestBit(pair)] - 1);
    }
    return { outcome: score === DECK_SIZE ? 'won' : 'lost', score };
  }

  private show(column: number, height: number, freeRank: number): void {
    this.columnsOfRank[this.freeRanks[column]] &= ~(1 << column);
    this.columnsOfRank[freeRank] |= 1 << column;
    this.freeRanks[column] = freeRank;
    this.heights[column] = height;
  }

  /** Two columns, or none if no pair is free. Ties are listed from the left. */
  private choose(random: Random): number {
    const { heights, freeRanks, columnsOfRank, ties } = this;
    const { mates } = this.game.pairing;
    let tallest = 0;
    let count = 0;
    for (let left = 0; left < heights.length; left++) {
      const ranks = mates[freeRanks[left]];
      let rights = 0;
      for (let mate = 0; mate < ranks.length; mate++) rights |= columnsOfRank[ranks[mate]];
      for (rights &= -2 << left; rights !== 0; rights = withoutLowest(rights)) {
        const right = lowestBit(rights);
        const height = heights[left] + heights[right];
        if (height > tallest) count = 0;
        tallest = Math.max(tallest, height);
        if (height === tallest) ties[count++] = (1 << left) | (1 << right);
      }
    }
    return count > 0 ? ties[random.below(count)] : 0;
  }
}
