import { type Card, cardCode } from '../../../cards/card.js';
import { isUnseen } from '../../../cards/unseen.js';
import type { TableState } from '../../session/mode.js';
import type { Layout, Spot } from '../boards/board.js';

/** The cards as they are drawn at one moment. */
export interface Scene {
  readonly layout: Layout;
  readonly table: TableState;
  /** Set while moves are being made automatically. */
  readonly msPerMove?: number;
}

export const spotsOf = ({ zones }: Layout): Map<Card, Spot> =>
  new Map(zones.flatMap((zone) => zone.spots.map((spot) => [spot.card, spot])));

export const faceOf = (root: HTMLElement, card: Card): HTMLElement =>
  root.querySelector(
    `${isUnseen(card) ? `[data-unseen="${card}"]` : `[data-card="${cardCode(card)}"]`} .face`,
  ) as HTMLElement;
