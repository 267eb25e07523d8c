import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { type Card, cardCode, cardName } from '../../../cards/card.js';
import { usePage } from '../../shared/page.js';
import {
  cardBox,
  cardHeight,
  fan,
  leastStrip,
  placed,
  roomyStrip,
  type Spot,
  widestCard,
} from '../../table/boards/board.js';
import { Face } from '../../table/cards/face.js';
import { type Size, useSize } from '../../ui/use-size.js';
import type { Attempt } from './piles.js';
import { LONGEST_PILE } from './piles.js';
import { unfound } from './round.js';

/** Beside the pile, a line joins the cards of each trio shown. Two trios always share a card, so each has a lane. */
const LANE = 11;
const GUTTER = 3 * LANE;
const MARK_WORDS = { play: 'in a trio', wrong: 'not a trio' } as const;

interface PileProps {
  readonly turn: Attempt;
  onTapCard?(card: Card): void;
}

/** One pile, as large as it can be. Until it has a verdict, all its cards look and sound alike. */
export function DrillPile({ turn, onTapCard }: PileProps): JSX.Element {
  const { settings, taps } = usePage();
  const box = useRef<HTMLDivElement>(null);
  const size = useSize(box);
  const { largePrint } = settings.value;
  const { pile, selected, found, verdict, miscounted } = turn;
  const spots = size ? layOutPile(turn, size, largePrint) : [];
  const missed = verdict ? unfound(turn) : [];
  const markOf = (card: Card): keyof typeof MARK_WORDS | undefined => {
    if (missed.flat().includes(card)) return 'play';
    return missed.length === 0 && miscounted?.includes(card) ? 'wrong' : undefined;
  };
  return (
    <div class="drill-pile" ref={box}>
      {/* biome-ignore lint/a11y/useSemanticElements: a pile of cards is no fieldset */}
      <div key={pile} class="zone" role="group" aria-label={`${pile.length} cards, from the top`}>
        {spots.map((spot, depth) => {
          const { card } = spot;
          const mark = markOf(card);
          const look = verdict && !mark ? 'shaded' : '';
          const words = [cardName(card), `${depth + 1} of ${pile.length}`, mark && MARK_WORDS[mark]];
          return (
            <button
              key={card}
              type="button"
              class={`spot ${look} ${depth < pile.length - 1 ? 'covered' : ''}`}
              style={placed(spot)}
              data-card={cardCode(card)}
              data-mark={mark}
              // A second tap on the card that completes a trio must not start another.
              data-control={`${card} ${found.length}`}
              aria-label={words.filter(Boolean).join(', ')}
              aria-pressed={selected.includes(card)}
              aria-disabled={verdict !== undefined}
              {...taps.on(() => onTapCard?.(card))}
            >
              <Face card={card} width={spot.width} largePrint={largePrint} />
            </button>
          );
        })}
        {size && (
          <svg class="joins" aria-hidden="true">
            {[...found, ...missed].map((trio, lane) => (
              <Join key={trio} spots={spots.filter(({ card }) => trio.includes(card))} lane={lane} />
            ))}
          </svg>
        )}
      </div>
    </div>
  );
}

function Join({ spots, lane }: { readonly spots: readonly Spot[]; readonly lane: number }): JSX.Element {
  const x = spots[0].x + spots[0].width + (lane + 1) * LANE;
  const heights = spots.map(({ y }) => y + spots[0].height / 2);
  return (
    <g>
      <line x1={x} x2={x} y1={heights[0]} y2={heights[2]} />
      {heights.map((y) => (
        <circle key={y} cx={x} cy={y} r={4.5} />
      ))}
    </g>
  );
}

/** Cards are sized for the longest pile, so that they stay the same all round. */
function layOutPile({ pile }: Attempt, room: Size, largePrint: boolean): Spot[] {
  const width = widestCard(
    (each) =>
      each + GUTTER <= room.width &&
      (LONGEST_PILE - 1) * leastStrip(each, largePrint) + cardHeight(each) <= room.height,
  );
  const strip = roomyStrip(pile.length, width, room.height, largePrint);
  return fan(pile, cardBox(Math.max(0, room.width - GUTTER - width), 0, width), () => strip);
}
