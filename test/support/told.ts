import type { Card } from '../../src/cards/card.js';
import { cardsTold, type ToldStart, UNSEEN, withCardsTold } from '../../src/cards/written-position.js';
import type { Game, Position } from '../../src/games/game.js';
import { layoutOf } from '../../src/games/mechanics.js';
import { writePosition } from '../../src/games/told-start.js';
import { indexes } from '../../src/util/lists.js';
import type { Random } from '../../src/util/random.js';

/** A position as told by someone who has not seen up to `count` of its cards, wherever they lie. */
export function withCardsHidden(game: Game, position: Position, count: number, random: Random) {
  const written = writePosition(game, position);
  const cards = cardsTold({ written }) as Card[];
  const places = random.shuffle(indexes(cards.length)).slice(0, count);
  const gone = indexes(52).filter((card) => !cards.includes(card));
  const parts = layoutOf(game).discards
    ? [...written.parts, { kind: 'gone' as const, slots: gone }]
    : written.parts;
  const told: ToldStart = withCardsTold({ written: { ...written, parts } }, [
    ...cards.map((card, place) => (places.includes(place) ? UNSEEN : card)),
    ...gone,
  ]);
  return { told, hidden: places.map((place) => cards[place]) };
}

export const ordersOf = (cards: readonly Card[]): Card[][] =>
  cards.length === 0
    ? [[]]
    : cards.flatMap((first, at) => ordersOf(cards.toSpliced(at, 1)).map((rest) => [first, ...rest]));
