import { COURT_PORTRAITS, SUIT_OUTLINES } from 'virtual:artwork';
import type { JSX } from 'preact';
import { type Card, cardOf, rankLabel, rankOf, SUIT_NAMES, suitOf } from '../../../cards/card.js';
import { cardHeight, rankSize } from '../boards/board.js';
import './face.css';

const FIRST_COURT = cardOf(11, 0);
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
  const pip = `#suit-${suitOf(card)}`;
  return (
    <span class={`face ${SUIT_NAMES[suitOf(card)]}`} style={style} aria-hidden="true">
      <span class="index">
        <span class={rank === 10 ? 'rank ten' : 'rank'} translate={false}>
          {rankLabel(rank)}
        </span>
        <svg aria-hidden="true">
          <use href={pip} />
        </svg>
      </span>
      {card >= FIRST_COURT ? (
        <img class="portrait" src={COURT_PORTRAITS[card - FIRST_COURT]} alt="" draggable={false} />
      ) : (
        <svg class="pips" viewBox="0 0 100 100" aria-hidden="true">
          {pipBoxes(width < WIDTH_FOR_PIPS || largePrint ? 1 : rank).map((box) => (
            <use key={`${box.x} ${box.y}`} href={pip} {...box} />
          ))}
        </svg>
      )}
    </span>
  );
}

function pipBoxes(count: number): { x: number; y: number; width: number; height: number }[] {
  const size = count === 1 ? 78 : Math.min(31, 38 - 1.5 * count);
  const columns = [...PIP_COLUMNS[count - 1]].map(Number);
  const step = (count === 10 ? 100 : 94 - size / 3) / Math.max(...columns, 2) + (count > 9 ? 0 : 4);
  return columns.flatMap((pips, column) =>
    Array.from({ length: pips }, (_, row) => ({
      x: 50 + (column - 1) * (count > 4 ? 32 : 24) - size / 2,
      y: 50 + (row - (pips - 1) / 2) * step - size / 2,
      width: size,
      height: size,
    })),
  );
}

/** Draws nothing itself: every pip on the page refers to these. */
export function SuitOutlines(): JSX.Element {
  return (
    <svg class="unseen" aria-hidden="true">
      {SUIT_OUTLINES.map((outline, suit) => (
        <symbol key={outline} id={`suit-${suit}`} viewBox="-520 -520 1040 1040">
          <path d={outline} />
        </symbol>
      ))}
    </svg>
  );
}
