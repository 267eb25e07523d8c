import { type Card, rankOf } from '../../../cards/card.js';
import { numberedDeck } from '../../../cards/deals.js';
import { createGame } from '../../../games/mechanics.js';
import { cardsOf } from '../../../games/move.js';
import type { Rules } from '../../../games/rules.js';
import { type Day, dayNumber } from '../../../util/days.js';

const MOST_DEALS = 5;
const MOST_MOVES = 40;

/** Cards that go together in a game, for its picture. They change with the day, but are not from its daily deal. */
export function sampleTake(rules: Rules, day: Day): readonly Card[] {
  const game = createGame(rules);
  for (let deal = 1; deal <= MOST_DEALS; deal++) {
    let position = game.start(numberedDeck('', dayNumber(day) + deal));
    for (let made = 0; made < MOST_MOVES; made++) {
      const moves = game.moves(position);
      const take = moves.map(cardsOf).find(({ length }) => length > 1);
      // A ten goes on top, where its wide index shows.
      if (take)
        return take
          .slice(0, 3)
          .sort((first, second) => Number(rankOf(first) === 10) - Number(rankOf(second) === 10));
      if (moves.length === 0) break;
      position = game.apply(position, moves[0]);
    }
  }
  return [];
}
