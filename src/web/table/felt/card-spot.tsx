import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { cardCode } from '../../../cards/card.js';
import { cardHeight, LEAST_TARGET, placed, type Spot } from '../boards/board.js';
import { Face } from '../cards/face.js';
import { dragOf } from '../input/drag.js';
import { tapOrPause } from '../input/pace.js';
import { MARK_WORDS } from '../narration/table-in-words.js';
import type { TableSession } from '../table-session.js';
import './mates.css';

const MATE_DESCRIPTION = 'mate-description';

interface CardSpotProps extends Spot {
  readonly session: TableSession;
  readonly zone: number;
  /** The card and its place, as they are spoken. */
  readonly name: string;
  readonly isInPlay: boolean;
  readonly isNew: boolean;
  readonly largePrint: boolean;
}

/**
 * One card on the cloth. A tap redraws only the cards that it changes, so long as these props are plain values, every
 * signal is read through `useComputed`, and no context is used.
 */
export function CardSpot({
  session,
  zone,
  name,
  isInPlay,
  isNew,
  largePrint,
  ...spot
}: CardSpotProps): JSX.Element {
  const { mates, cursor, commentary, messages } = session;
  const { card, width } = spot;
  const mark = useComputed(() => commentary.marks.value?.get(card)).value;
  const isSelected = useComputed(() => messages.selection.value.includes(card)).value;
  const isMate = useComputed(() => mates.lit.value.includes(card)).value;
  const isDragged = useComputed(() => mates.dragged.value === card).value;
  const isTabStop = useComputed(() => cursor.card.value === card).value;
  const isPlaying = useComputed(() => session.status.value === 'playing').value;
  const face = useMemo(
    () => <Face card={card} width={width} largePrint={largePrint} />,
    [card, width, largePrint],
  );
  const isCovered = spot.height < cardHeight(width);
  const whyNotFree = isCovered ? 'covered' : 'not free';
  const words = [name, isInPlay ? 'free' : whyNotFree, isNew && 'new', mark && MARK_WORDS[mark]];
  const control = { role: 'button', 'aria-pressed': isSelected } as const;
  return (
    <div
      class={`spot${isCovered ? ' covered' : ''}${spot.isShaded ? ' shaded' : ''}${isMate && !isInPlay ? ' buried-mate' : ''}`}
      style={placed(spot)}
      data-card={cardCode(card)}
      data-mark={mark}
      data-mate={isMate || undefined}
      data-dragged={isDragged || undefined}
      data-squeezed={spot.height < LEAST_TARGET || undefined}
      tabIndex={isTabStop ? 0 : -1}
      onFocus={() => cursor.moveTo(card, zone)}
      onPointerEnter={({ pointerType }) => (mates.hovered.value = pointerType === 'touch' ? undefined : card)}
      onPointerLeave={() => (mates.hovered.value = undefined)}
      role="img"
      aria-describedby={isMate ? MATE_DESCRIPTION : undefined}
      aria-label={words.filter(Boolean).join(', ')}
      {...(isInPlay && control)}
      {...session.taps.on(
        () => tapOrPause(session, card),
        isInPlay && isPlaying ? dragOf(session, card) : undefined,
      )}
    >
      {face}
      {isNew && (
        <span class="refilled" aria-hidden="true">
          New
        </span>
      )}
    </div>
  );
}

export const MateDescription = (): JSX.Element => (
  <span id={MATE_DESCRIPTION} hidden>
    Lit as a mate
  </span>
);
