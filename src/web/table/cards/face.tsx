import { COURT_PORTRAITS, SUIT_OUTLINES } from 'virtual:artwork';
import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { type Card, cardOf, rankLabel, rankOf, SUIT_NAMES, suitOf } from '../../../cards/card.js';
import { cardHeight, rankSize } from '../boards/board.js';
import './face.css';

const FIRST_COURT = cardOf(11, 0);
/** A suit's outline lies in a square of this size, round the origin. */
const PIP_SIZE = 1040;
const PIP_BOX = `${-PIP_SIZE / 2} ${-PIP_SIZE / 2} ${PIP_SIZE} ${PIP_SIZE}`;
/** Narrower cards show one large pip, since ten small ones would be a blur. */
const WIDTH_FOR_PIPS = 64;
/** For each rank from the ace, the pips in the left, middle and right columns. */
const PIP_COLUMNS: readonly string[] = '010 020 030 202 212 303 313 323 333 343'.split(' ');

interface FaceProps {
  readonly card: Card;
  readonly width: number;
  readonly largePrint?: boolean;
}

/** A card's drawing. It says nothing to a screen reader: whatever holds it gives the name. */
export function Face({ card, width, largePrint = false }: FaceProps): JSX.Element {
  const rank = rankOf(card);
  const style = {
    width: `${width}px`,
    height: `${cardHeight(width)}px`,
    fontSize: `${rankSize(width, largePrint)}px`,
    '--width': `${width}px`,
  };
  const pip = SUIT_OUTLINES[suitOf(card)];
  return (
    <span class={`face ${SUIT_NAMES[suitOf(card)]}`} style={style} aria-hidden="true">
      <span class="index">
        <span class={rank === 10 ? 'rank ten' : 'rank'} translate={false}>
          {rankLabel(rank)}
        </span>
        <svg viewBox={PIP_BOX} aria-hidden="true">
          <path d={pip} />
        </svg>
      </span>
      {card >= FIRST_COURT ? (
        <img class="portrait" src={COURT_PORTRAITS[card - FIRST_COURT]} alt="" draggable={false} />
      ) : (
        <svg class="pips" viewBox="0 0 100 100" aria-hidden="true">
          {pipPlaces(width < WIDTH_FOR_PIPS || largePrint ? 1 : rank).map((place) => (
            <path key={place} d={pip} transform={place} />
          ))}
        </svg>
      )}
    </span>
  );
}

function pipPlaces(count: number): string[] {
  const size = count === 1 ? 78 : Math.min(31, 38 - 1.5 * count);
  const columns = [...PIP_COLUMNS[count - 1]].map(Number);
  const step = (count === 10 ? 100 : 94 - size / 3) / Math.max(...columns, 2) + (count > 9 ? 0 : 4);
  return columns.flatMap((pips, column) =>
    Array.from({ length: pips }, (_, row) => {
      const x = 50 + (column - 1) * (count > 4 ? 32 : 24);
      const y = 50 + (row - (pips - 1) / 2) * step;
      return `translate(${x} ${y}) scale(${size / PIP_SIZE})`;
    }),
  );
}

/** Reads the portraits ahead, so that a move need not. The browser keeps them ready for as long as they are held. */
export function usePortraits(): void {
  const held = useRef<HTMLImageElement[]>([]);
  useEffect(() => {
    held.current = COURT_PORTRAITS.map((src) => Object.assign(new Image(), { fetchPriority: 'low', src }));
  }, []);
}

/** Draws nothing itself: a pip that is not on a card refers to these. */
export function SuitOutlines(): JSX.Element {
  return (
    <svg class="unseen" aria-hidden="true">
      {SUIT_OUTLINES.map((outline, suit) => (
        <symbol key={outline} id={`suit-${suit}`} viewBox={PIP_BOX}>
          <path d={outline} />
        </symbol>
      ))}
    </svg>
  );
}
