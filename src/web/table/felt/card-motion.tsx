import { Component, type ComponentChildren, createRef, type JSX } from 'preact';
import { type Card, cardCode } from '../../../cards/card.js';
import type { TableState } from '../../session/mode.js';
import type { Box, Layout, Spot } from '../boards/board.js';
import { boardFor } from '../boards/boards.js';

interface MotionProps {
  readonly layout: Layout;
  readonly table: TableState;
  /** Set while moves are being made automatically. */
  readonly msPerMove?: number;
  readonly children: ComponentChildren;
}

const TRAVEL_MS = 300;
const OPENING_STAGGER_MS = 9;
const EASING = 'cubic-bezier(.3, .1, .2, 1)';
/** A card in the air passes over the rest. */
const ALOFT = 5;

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Makes cards jumpTo whenever its layout changes. Only drawings move: what takes a tap is in its new place at
 * once, so input never waits.
 */
export class CardMotion extends Component<MotionProps> {
  private readonly root = createRef<HTMLDivElement>();

  /** Copies the drawings of the cards that are leaving, while they are still there. */
  override getSnapshotBeforeUpdate(before: MotionProps): Map<Spot, Node> {
    const staying = spotsOf(this.props.layout);
    const leaving = [...spotsOf(before.layout).values()].filter(({ card }) => !staying.has(card));
    return new Map(leaving.map((spot) => [spot, this.faceOf(spot.card).cloneNode(true)]));
  }

  override componentDidUpdate(before: MotionProps, _state: unknown, leaving: Map<Spot, HTMLElement>): void {
    if (prefersStillness()) return;
    const { table, layout, msPerMove = Infinity } = this.props;
    const board = boardFor(table.game);
    // Each deal is laid out with a game of its own, which a review of it shares.
    const isNewDeal = table.game !== before.table.game;
    const isBackwards = table.history.at < before.table.history.at;
    const step = table.history.steps.at(isBackwards ? table.history.at : table.history.at - 1);
    const takenTo = step?.move === 'redeal' ? 'stock' : board.takenTo;
    const source = this.anchor(isBackwards || !board.stockName ? takenTo : 'stock');
    const sink = this.anchor(isBackwards ? 'stock' : takenTo);
    const duration = Math.min(TRAVEL_MS, 1.2 * msPerMove);
    const earlier = spotsOf(before.layout);

    for (const [index, spot] of [...spotsOf(layout).values()].entries()) {
      const from = isNewDeal ? undefined : earlier.get(spot.card);
      if (from && (layout.cardWidth !== before.layout.cardWidth || (from.x === spot.x && from.y === spot.y)))
        continue;
      const zIndex = from || isNewDeal ? 'auto' : ALOFT;
      this.faceOf(spot.card).animate(
        {
          transform: [shift(spot, from ?? source), 'none'],
          zIndex: [zIndex, zIndex],
          opacity: [from ? 1 : 0, 1, 1, 1],
        },
        { duration, easing: EASING, delay: isNewDeal ? index * OPENING_STAGGER_MS : 0, fill: 'backwards' },
      );
    }
    if (!isNewDeal) for (const [spot, face] of leaving) this.sendAway(face, spot, sink, 1.5 * duration);
  }

  override render(): JSX.Element {
    return <div ref={this.root}>{this.props.children}</div>;
  }

  private sendAway(face: HTMLElement, from: Spot, to: Box, duration: number): void {
    Object.assign(face.style, { left: `${from.x}px`, top: `${from.y}px` });
    face.classList.add('leaving');
    this.root.current?.after(face);
    // At the last it slides beneath the hand, which stands higher than any card.
    const flight = face.animate(
      { transform: [face.style.transform || 'none', shift(from, to)], opacity: [1, 1, 1, 1, 1, 0] },
      { duration, easing: 'ease-in-out' },
    );
    flight.onfinish = flight.oncancel = (): void => face.remove();
  }

  private faceOf(card: Card): HTMLElement {
    return this.root.current?.querySelector(`[data-card="${cardCode(card)}"] .face`) as HTMLElement;
  }

  /** Where a part of the page lies, as seen from the cloth. */
  private anchor(name: 'stock' | 'score'): Box {
    const origin = this.root.current?.getBoundingClientRect();
    const box = document.querySelector(`[data-anchor="${name}"]`)?.getBoundingClientRect();
    if (!origin || !box) return { x: 0, y: 0, width: 0, height: 0 };
    return {
      x: box.x - origin.x,
      y: box.y - origin.y,
      width: Math.min(box.width, box.height),
      height: box.height,
    };
  }
}

function spotsOf(layout: Layout): Map<Card, Spot> {
  return new Map(layout.zones.flatMap((zone) => zone.spots.map((spot) => [spot.card, spot])));
}

function shift(from: Box, to: Box): string {
  return `translate(${to.x - from.x}px, ${to.y - from.y}px) scale(${to.width / from.width})`;
}
