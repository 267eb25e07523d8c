import { Component, type ComponentChildren, createRef, type JSX } from 'preact';
import type { Spot } from '../boards/board.js';
import type { fly } from './flights.js';
import { faceOf, type Scene, spotsOf } from './scene.js';

type MotionProps = Scene & { readonly children: ComponentChildren };

export const prefersStillness = (): boolean => matchMedia('(prefers-reduced-motion: reduce)').matches;

/**
 * Moves the cards whenever its layout changes. Only drawings move: what takes a tap is in its new place at
 * once, so input never waits.
 */
export class CardMotion extends Component<MotionProps> {
  private readonly root = createRef<HTMLDivElement>();
  private fly?: typeof fly;

  /** The first screen does not need the flights, and the game can be played without them. */
  override componentDidMount(): void {
    import('./flights.js').then(
      (flights) => (this.fly = flights.fly),
      () => undefined,
    );
  }

  /** Copies the drawings of the cards that are leaving, while they are still there. */
  override getSnapshotBeforeUpdate(before: MotionProps): Map<Spot, Node> {
    const staying = spotsOf(this.props.layout);
    // Each deal is laid out with a game of its own, which a review of it shares.
    const earlier = this.props.table.game === before.table.game ? [...spotsOf(before.layout).values()] : [];
    const leaving = earlier.filter(({ card }) => !staying.has(card));
    return new Map(
      leaving.map((spot) => [spot, faceOf(this.root.current as HTMLElement, spot.card).cloneNode(true)]),
    );
  }

  override componentDidUpdate(before: MotionProps, _state: unknown, leaving: Map<Spot, HTMLElement>): void {
    const now = this.props;
    // Measuring lays the page out, so it waits for the frame. By then a later move may have taken this one's place.
    requestAnimationFrame(() => {
      const root = this.root.current;
      if (root && now.table === this.props.table && !prefersStillness())
        this.fly?.(root, before, now, leaving);
    });
  }

  override render(): JSX.Element {
    return <div ref={this.root}>{this.props.children}</div>;
  }
}
