import type { JSX } from 'preact';
import { type Card, cardOf, RANKS } from '../../../cards/card.js';
import { numberedDeck } from '../../../cards/deals.js';
import type { Game, View } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import type { Rules } from '../../../games/rules.js';
import { cardHeight } from '../../table/boards/board.js';
import { boardFor } from '../../table/boards/boards.js';
import { Face } from '../../table/cards/face.js';
import { presentationOf } from './mechanics.js';
import './thumbnail.css';

const ROOM = { width: 520, height: 420, largePrint: false };
const MARGIN = 26;
const LONE_ROW_DEALS = 18;

const FAN = { cardWidth: 46, degreesApart: 9 };
/** The cards of a row lie side by side. */
const FLAT = { cardWidth: 31, degreesApart: 0 };
const NUMBER_RANKS = RANKS.slice(1, 10);
const [HEARTS, SPADES] = [2, 3];

/** Two number cards show what a game adds up to, as an ace and a jack do not. They are as near in rank as can be. */
function plainPair(game: Game): readonly Card[] | undefined {
  return NUMBER_RANKS.flatMap((low) =>
    NUMBER_RANKS.filter((high) => high > low).map((high) => [cardOf(low, HEARTS), cardOf(high, SPADES)]),
  ).findLast(([low, high]) => game.areMates(low, high));
}

/** The opening. A lone row shows its shape only once it has grown. */
function typicalView(game: Game): View {
  let position = game.start(numberedDeck('', 1));
  const isLone = game.view(position).zones.length === 1;
  for (let dealt = 0; isLone && dealt < LONE_ROW_DEALS; dealt++)
    if (game.moves(position).includes('deal')) position = game.apply(position, 'deal');
  return game.view(position);
}

/** Cards that the game takes together, in front of the outline of its layout. */
export function Thumbnail({ rules }: { readonly rules: Rules }): JSX.Element {
  const game = createGame(rules);
  const { zones } = boardFor(game).layout(typicalView(game), ROOM);
  const spots = zones.flatMap((zone) => zone.spots);
  const top = Math.min(...spots.map(({ y }) => y)) - MARGIN;
  const bottom = Math.max(...spots.map(({ y, width }) => y + cardHeight(width))) + MARGIN;
  const [example] = presentationOf(rules).examples(rules);
  const { cardWidth, degreesApart } = example.isRow ? FLAT : FAN;
  const fan = plainPair(game) ?? (example.taken.length > 0 ? example.taken : example.piles.flat());
  return (
    <span class="thumbnail" aria-hidden="true">
      <svg viewBox={`${-MARGIN} ${top} ${ROOM.width + 2 * MARGIN} ${bottom - top}`} aria-hidden="true">
        {spots.map(({ card, x, y, width }) => (
          <rect key={card} x={x} y={y} width={width} height={cardHeight(width)} rx={6} />
        ))}
      </svg>
      <span class={example.isRow ? 'thumbnail-fan flat' : 'thumbnail-fan'}>
        {fan.map((card, index) => (
          <span key={card} style={{ rotate: `${(index - (fan.length - 1) / 2) * degreesApart}deg` }}>
            <Face card={card} width={cardWidth} />
          </span>
        ))}
      </span>
    </span>
  );
}
