import { useComputed } from '@preact/signals';
import { RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import { useId } from 'preact/hooks';
import { cardCode } from '../../../cards/card.js';
import { counted } from '../../../util/words.js';
import {
  type Box,
  cardHeight,
  type Heading,
  LEAST_TARGET,
  placed,
  type Spot,
  type ZoneLayout,
  zoneSize,
} from '../boards/board.js';
import { Face } from '../cards/face.js';
import { spokenCard } from '../cards/wording.js';
import { dragOf } from '../input/drag.js';
import { attempt, canRedeal, tapCard } from '../input/moves.js';
import { MARK_WORDS, placeInStack, placeInWords } from '../narration/table-in-words.js';
import { useTableSession } from '../table-session.js';
import './mates.css';

const TURN_WORDS = { current: 'Dealt', next: 'Next' } as const;
const SPOKEN_TURNS = { current: ', current', next: ', next' } as const;

interface ZoneProps {
  readonly index: number;
  readonly layout: ZoneLayout;
  readonly largePrint: boolean;
  readonly isSpread: boolean;
  onSpread(): void;
}

/** One pile, column or place. */
export function ZoneCards({ index, layout, largePrint, isSpread, onSpread }: ZoneProps): JSX.Element {
  const { view } = useTableSession();
  const zone = view.value.zones[index];
  const { name } = zone;
  const { spots, slot, heading, fold, caption } = layout;
  const size = zoneSize(view.value, zone);
  return (
    // biome-ignore lint/a11y/useSemanticElements: a pile of cards is no fieldset
    <div
      class={`zone${isSpread ? ' spread' : ''}${caption ? ' squared' : ''}`}
      role="group"
      aria-label={`${name}, ${counted(size, 'card')}${heading?.turn ? SPOKEN_TURNS[heading.turn] : ''}`}
    >
      {heading && <ZoneHeading {...heading} />}
      {slot && (zone.kind === 'stock' ? <StockBase {...slot} /> : <span class="slot" style={placed(slot)} />)}
      {caption && <StackCaption box={caption} name={name} size={size} />}
      {spots.map((spot, depth) => (
        <CardSpot
          key={spot.card}
          spot={spot}
          zone={index}
          place={(caption ? placeInStack : placeInWords)(name, depth, spots)}
          largePrint={largePrint}
        />
      ))}
      {fold && (
        <button
          type="button"
          class="fold"
          tabIndex={-1}
          style={placed(fold)}
          aria-label={`+${fold.cards}. Spread out ${name.toLowerCase()}`}
          onClick={onSpread}
        >
          +{fold.cards}
        </button>
      )}
    </div>
  );
}

function ZoneHeading({ name, turn, ...box }: Heading): JSX.Element {
  return (
    <span class={`heading ${turn ?? ''}`} style={placed(box)} aria-hidden="true">
      <span>
        <b>{name}</b> {turn && TURN_WORDS[turn]}
      </span>
    </span>
  );
}

interface CardSpotProps {
  readonly spot: Spot;
  readonly zone: number;
  readonly place: string;
  readonly largePrint: boolean;
}

function CardSpot({ spot, zone, place, largePrint }: CardSpotProps): JSX.Element {
  const session = useTableSession();
  const { mates, cursor } = session;
  const { card } = spot;
  const id = useId();
  const isInPlay = session.view.value.inPlay.includes(card);
  const mark = session.commentary.marks.value?.get(card);
  // So that a passing mouse redraws only the cards whose light changes.
  const isMate = useComputed(() => mates.lit.value.includes(card)).value;
  const isDragged = useComputed(() => mates.dragged.value === card).value;
  const whyNotFree = spot.height < cardHeight(spot.width) ? 'covered' : 'not free';
  const words = [
    spokenCard(session.table.value, card),
    place,
    isInPlay ? 'free' : whyNotFree,
    mark && MARK_WORDS[mark],
  ];
  const control = {
    role: 'button',
    'aria-pressed': session.messages.selection.value.includes(card),
  } as const;
  return (
    <div
      class={`spot ${spot.look ?? (spot.height < spot.width ? 'covered' : '')}`}
      style={placed(spot)}
      data-card={cardCode(card)}
      data-mark={mark}
      data-mate={isMate || undefined}
      data-dragged={isDragged || undefined}
      data-squeezed={spot.height < LEAST_TARGET || undefined}
      tabIndex={card === cursor.card.value ? 0 : -1}
      onFocus={() => cursor.moveTo(card, zone)}
      onPointerEnter={({ pointerType }) => (mates.hovered.value = pointerType === 'touch' ? undefined : card)}
      onPointerLeave={() => (mates.hovered.value = undefined)}
      role="img"
      aria-describedby={isMate ? id : undefined}
      aria-label={words.filter(Boolean).join(', ')}
      {...(isInPlay && control)}
      {...session.taps.on(
        () => tapCard(session, card),
        isInPlay && session.status.value === 'playing' ? dragOf(session, card) : undefined,
      )}
    >
      <Face card={card} width={spot.width} largePrint={largePrint} />
      {isMate && (
        <span id={id} hidden>
          Lit as a mate
        </span>
      )}
    </div>
  );
}

/** What lies under a stock's face-up card. A tap on it does what the Deal or Redeal button would. */
function StockBase(box: Box): JSX.Element {
  const session = useTableSession();
  return (
    <span
      class={session.view.value.faceDown > 0 ? 'stock-base back' : 'stock-base slot'}
      style={placed(box)}
      data-anchor="stock"
      data-control="stock"
      aria-hidden="true"
      {...session.taps.on(() => attempt(session, canRedeal(session) ? 'redeal' : 'deal'))}
    >
      {canRedeal(session) && <RotateCw />}
    </span>
  );
}

interface CaptionProps {
  readonly box: Box;
  readonly name: string;
  readonly size: number;
}

function StackCaption({ box, name, size }: CaptionProps): JSX.Element {
  return (
    <span class="caption" style={placed(box)} aria-hidden="true">
      {name} <b>{size}</b>
    </span>
  );
}
