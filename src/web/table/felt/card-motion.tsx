import type { ReadonlySignal } from '@preact/signals';
import { Component, type ComponentChildren, createRef, type JSX } from 'preact';
import type { Spot } from '../boards/board.js';
import type * as Flights from './flights.js';
import { faceOf, type Scene, spotsOf } from './scene.js';

interface MotionProps extends Scene {
  /** It tells of a move before anything is drawn for it. */
  readonly changes: ReadonlySignal<unknown>;
  readonly children: ComponentChildren;
}

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Moves the cards whenever its layout changes. Only drawings move: what takes a tap is in its new place at
 * once, so input never waits.
 */
export class CardMotion extends Component<MotionProps> {
  private readonly root = createRef<HTMLDivElement>();
  private flights?: typeof Flights;
  private cloth?: Flights.Cloth;
  private stopMeasuring?: () => void;

  /** The first screen does not need the flights, and the game can be played without them. */
  override componentDidMount(): void {
    import('./flights.js').then(
      (flights) => {
        this.flights = flights;
        this.measure();
      },
      () => undefined,
    );
    // Once the move is drawn, measuring would lay the page out an extra time.
    this.stopMeasuring = this.props.changes.subscribe(() => this.measure());
  }

  override componentWillUnmount(): void {
    this.stopMeasuring?.();
  }

  /** Keeps the drawings of the cards that are leaving, which Preact is about to let go of. */
  override getSnapshotBeforeUpdate(before: MotionProps): Map<Spot, HTMLElement> {
    const staying = spotsOf(this.props.layout);
    // Each deal is laid out with a game of its own, which a review of it shares.
    const earlier = this.props.table.game === before.table.game ? [...spotsOf(before.layout).values()] : [];
    const leaving = earlier.filter(({ card }) => !staying.has(card));
    return new Map(leaving.map((spot) => [spot, faceOf(this.root.current as HTMLElement, spot.card)]));
  }

  override componentDidUpdate(before: MotionProps, _state: unknown, leaving: Map<Spot, HTMLElement>): void {
    const now = this.props;
    const fly = (): void => {
      if (this.cloth && !prefersStillness()) this.flights?.fly(this.cloth, before, now, leaving);
    };
    if (now.table.game === before.table.game) fly();
    else {
      // Another game may have its stock elsewhere, and the tray is yet to be drawn for it.
      requestAnimationFrame(() => {
        this.measure();
        if (now.table === this.props.table) fly();
      });
    }
  }

  private measure(): void {
    const root = this.root.current;
    if (root) this.cloth = this.flights?.measureCloth(root);
  }

  override render(): JSX.Element {
    return <div ref={this.root}>{this.props.children}</div>;
  }
}
