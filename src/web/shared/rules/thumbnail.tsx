import type { JSX } from 'preact';
import { isRed, suitOf } from '../../../cards/card.js';
import { numberedDeck } from '../../../cards/deals.js';
import { createGame } from '../../../games/mechanics.js';
import type { Rules } from '../../../games/rules.js';
import { cardHeight } from '../../table/boards/board.js';
import { boardFor } from '../../table/boards/boards.js';
import './thumbnail.css';

const ROOM = { width: 520, height: 420, largePrint: false };
const MARGIN = 26;

/** A game's opening layout in miniature, as its own board lays it out. */
export function Thumbnail({ rules }: { readonly rules: Rules }): JSX.Element {
  const game = createGame(rules);
  const { zones, cardWidth } = boardFor(game).layout(game.view(game.start(numberedDeck('', 1))), ROOM);
  const spots = zones.flatMap((zone) => zone.spots);
  const height = cardHeight(cardWidth);
  const top = Math.min(...spots.map(({ y }) => y)) - MARGIN;
  const bottom = Math.max(...spots.map(({ y }) => y)) + height + MARGIN;
  return (
    <svg
      class="thumbnail"
      viewBox={`${-MARGIN} ${top} ${ROOM.width + 2 * MARGIN} ${bottom - top}`}
      aria-hidden="true"
    >
      {spots.map(({ card, x, y }) => (
        <g key={card} transform={`translate(${x} ${y})`}>
          <rect width={cardWidth} height={height} rx={6} />
          <use
            href={`#suit-${suitOf(card)}`}
            class={isRed(card) ? 'red' : undefined}
            x={cardWidth / 4}
            y={height / 2 - cardWidth / 8}
            width={cardWidth / 2}
            height={cardWidth / 2}
          />
        </g>
      ))}
    </svg>
  );
}
