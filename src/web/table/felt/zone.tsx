import { Check, RotateCw } from 'lucide-preact';
import { Component, type JSX } from 'preact';
import type { Card } from '../../../cards/card.js';
import { isUnseen } from '../../../cards/unseen.js';
import type { Zone } from '../../../games/game.js';
import { counted } from '../../../util/words.js';
import {
  type Box,
  cardHeight,
  type Heading,
  placed,
  rankSize,
  type Spot,
  type ZoneLayout,
  zoneSize,
} from '../boards/board.js';
import { spokenCard } from '../cards/wording.js';
import { attempt, canRedeal } from '../input/moves.js';
import { placeInRow, placeInStack, placeInWords } from '../narration/table-in-words.js';
import { type TableSession, useTableSession } from '../table-session.js';
import { CardSpot } from './card-spot.js';

const SPOKEN_TURNS = { current: ', current', next: ', next' } as const;

/** What the felt decides about a zone. */
interface Placing {
  readonly index: number;
  readonly layout: ZoneLayout;
  readonly largePrint: boolean;
  readonly refilled: readonly Card[];
  readonly isSpread: boolean;
}

/** All that the drawing of a zone depends on, as plain data. */
interface ZoneState extends Placing {
  readonly zone: Zone;
  readonly size: number;
  readonly inPlay: readonly Card[];
  readonly waits: boolean;
  readonly isDue: boolean;
  readonly hasMadeUpSuits?: boolean;
}

export function zoneState(session: TableSession, placing: Placing): ZoneState {
  const view = session.view.value;
  const turn = session.commentary.turn.value;
  const zone = view.zones[placing.index];
  return {
    ...placing,
    zone,
    size: zoneSize(view, zone),
    inPlay: zone.cards.filter((card) => view.inPlay.includes(card)),
    refilled: zone.cards.filter((card) => placing.refilled.includes(card)),
    waits: turn !== undefined && turn.zone !== placing.index && !placing.isSpread,
    isDue: turn?.zone === placing.index && turn.isDue,
    hasMadeUpSuits: session.table.value.hasMadeUpSuits,
  };
}

interface ZoneProps {
  readonly session: TableSession;
  readonly state: ZoneState;
  onSpread(): void;
}

/** One pile, column or place. A move changes few of them, and the rest are not drawn again. */
export class ZoneCards extends Component<ZoneProps> {
  private drawn = '';

  override shouldComponentUpdate({ state }: ZoneProps): boolean {
    return JSON.stringify(state) !== this.drawn;
  }

  override render({ session, state, onSpread }: ZoneProps): JSX.Element {
    this.drawn = JSON.stringify(state);
    return drawZone(session, state, onSpread);
  }
}

function drawZone(session: TableSession, state: ZoneState, onSpread: () => void): JSX.Element {
  const { index, zone, size, layout, largePrint, inPlay, refilled, isSpread, waits, isDue } = state;
  const { name } = zone;
  const { spots, slot, heading, fold, caption, labels } = layout;
  const isCleared = size === 0 && !layout.isDealtTo && (zone.kind === 'pile' || zone.kind === 'column');
  const placeOf = caption ? placeInStack : labels ? placeInRow : placeInWords;
  return (
    // biome-ignore lint/a11y/useSemanticElements: a pile of cards is no fieldset
    <div
      class={`zone${isSpread ? ' spread' : ''}${caption ? ' squared' : ''}`}
      data-waits={waits || undefined}
      data-due={isDue || undefined}
      role="group"
      aria-label={`${name}, ${counted(size, 'card')}${heading?.turn ? SPOKEN_TURNS[heading.turn] : ''}`}
    >
      {heading && <ZoneHeading {...heading} />}
      {slot &&
        (zone.kind === 'stock' ? (
          <StockBase {...slot} />
        ) : (
          <span class="slot" style={placed(slot)}>
            {isCleared && <Check aria-hidden="true" />}
          </span>
        ))}
      {caption && <StackCaption box={caption} name={name} size={size} />}
      {labels?.map(({ text, ...box }) => (
        <span key={text} class="row-label" style={placed(box)} aria-hidden="true">
          {text}
        </span>
      ))}
      {spots.map((spot, depth) =>
        isUnseen(spot.card) ? (
          <UnseenSpot key={spot.card} {...spot} />
        ) : (
          <CardSpot
            key={spot.card}
            {...spot}
            session={session}
            zone={index}
            name={`${spokenCard(state, spot.card)}, ${placeOf(name, depth, spots)}`}
            isInPlay={inPlay.includes(spot.card)}
            isNew={refilled.includes(spot.card)}
            largePrint={largePrint}
          />
        ),
      )}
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

/** A real card that the player has yet to name. */
function UnseenSpot({ card, ...box }: Spot): JSX.Element {
  const mark = useTableSession().commentary.marks.value?.get(card);
  const { width } = box;
  const style = {
    width: `${width}px`,
    height: `${cardHeight(width)}px`,
    fontSize: `${rankSize(width, true)}px`,
    '--width': `${width}px`,
  };
  return (
    <div
      class="spot"
      style={placed(box)}
      data-unseen={card}
      data-mark={mark}
      role="img"
      aria-label="Unseen card"
    >
      <span class="face" style={style}>
        <span class="index">
          <span class="rank">?</span>
        </span>
      </span>
    </div>
  );
}

function ZoneHeading({ name, turn, ...box }: Heading): JSX.Element {
  return (
    <span class={`heading ${turn ?? ''}`} style={placed(box)} aria-hidden="true">
      <span class="numeral">{name}</span>
    </span>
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
