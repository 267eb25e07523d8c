import type { JSX } from 'preact';
import { type Card, cardOf, RANKS } from '../../../cards/card.js';
import { numberedDeck } from '../../../cards/deals.js';
import type { Game } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import type { Rules } from '../../../games/rules.js';
import { cardHeight } from '../../table/boards/board.js';
import { boardFor } from '../../table/boards/boards.js';
import { Face } from '../../table/cards/face.js';
import { presentationOf } from './mechanics.js';
import './thumbnail.css';

const ROOM = { width: 520, height: 420, largePrint: false };
const MARGIN = 26;

const FAN = { cardWidth: 46, degreesApart: 9 };
const NUMBER_RANKS = RANKS.slice(1, 10);
const [HEARTS, SPADES] = [2, 3];

/** Two number cards show what a game adds up to, as an ace and a jack do not. They are as near in rank as can be. */
function plainPair(game: Game): readonly Card[] | undefined {
  return NUMBER_RANKS.flatMap((low) =>
    NUMBER_RANKS.filter((high) => high > low).map((high) => [cardOf(low, HEARTS), cardOf(high, SPADES)]),
  ).findLast(([low, high]) => game.areMates(low, high));
}

/** Cards that the game takes together, in front of the outline of its opening layout. */
export function Thumbnail({ rules }: { readonly rules: Rules }): JSX.Element {
  const game = createGame(rules);
  const { zones, cardWidth } = boardFor(game).layout(game.view(game.start(numberedDeck('', 1))), ROOM);
  const spots = zones.flatMap((zone) => zone.spots);
  const height = cardHeight(cardWidth);
  const top = Math.min(...spots.map(({ y }) => y)) - MARGIN;
  const bottom = Math.max(...spots.map(({ y }) => y)) + height + MARGIN;
  const [example] = presentationOf(rules).examples(rules);
  const fan = plainPair(game) ?? (example.taken.length > 0 ? example.taken : example.piles.flat());
  return (
    <span class="thumbnail" aria-hidden="true">
      <svg viewBox={`${-MARGIN} ${top} ${ROOM.width + 2 * MARGIN} ${bottom - top}`} aria-hidden="true">
        {spots.map(({ card, x, y }) => (
          <rect key={card} x={x} y={y} width={cardWidth} height={height} rx={6} />
        ))}
      </svg>
      <span class="thumbnail-fan">
        {fan.map((card, index) => (
          <span key={card} style={{ rotate: `${(index - (fan.length - 1) / 2) * FAN.degreesApart}deg` }}>
            <Face card={card} width={FAN.cardWidth} />
          </span>
        ))}
      </span>
    </span>
  );
}
