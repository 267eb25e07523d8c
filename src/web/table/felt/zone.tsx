import { Check, RotateCw } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Card } from '../../../cards/card.js';
import { counted } from '../../../util/words.js';
import { type Box, type Heading, placed, type ZoneLayout, zoneSize } from '../boards/board.js';
import { spokenCard } from '../cards/wording.js';
import { attempt, canRedeal } from '../input/moves.js';
import { placeInStack, placeInWords } from '../narration/table-in-words.js';
import { useTableSession } from '../table-session.js';
import { CardSpot } from './card-spot.js';

const SPOKEN_TURNS = { current: ', current', next: ', next' } as const;

interface ZoneProps {
  readonly index: number;
  readonly layout: ZoneLayout;
  readonly largePrint: boolean;
  readonly refilled: readonly Card[];
  readonly isSpread: boolean;
  onSpread(): void;
}

/** One pile, column or place. */
export function ZoneCards({
  index,
  layout,
  largePrint,
  refilled,
  isSpread,
  onSpread,
}: ZoneProps): JSX.Element {
  const session = useTableSession();
  const { view, table } = session;
  const zone = view.value.zones[index];
  const { name } = zone;
  const { spots, slot, heading, fold, caption } = layout;
  const size = zoneSize(view.value, zone);
  const turn = session.commentary.turn.value;
  const isCleared = size === 0 && (zone.kind === 'pile' || zone.kind === 'column');
  return (
    // biome-ignore lint/a11y/useSemanticElements: a pile of cards is no fieldset
    <div
      class={`zone${isSpread ? ' spread' : ''}${caption ? ' squared' : ''}`}
      data-waits={(turn && turn.zone !== index && !isSpread) || undefined}
      data-due={(turn?.zone === index && turn.isDue) || undefined}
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
      {spots.map((spot, depth) => (
        <CardSpot
          key={spot.card}
          {...spot}
          session={session}
          zone={index}
          name={`${spokenCard(table.value, spot.card)}, ${(caption ? placeInStack : placeInWords)(name, depth, spots)}`}
          isInPlay={view.value.inPlay.includes(spot.card)}
          isNew={refilled.includes(spot.card)}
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
      <span>{name}</span>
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
