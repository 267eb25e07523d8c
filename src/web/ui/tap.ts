import type { TargetedMouseEvent, TargetedPointerEvent } from 'preact';
import { CLICK_FOLLOWS_WITHIN_MS, isMadeUp } from './tap-guard.js';

/** How far a finger may drift between landing and lifting. */
const MOST_DRIFT = 24;
/** What can be dragged follows from here, so that it does not start with a jump. */
const LEAST_DRAG = 8;

type PointerHandler = (event: TargetedPointerEvent<HTMLElement>) => void;

interface TapHandlers {
  readonly onPointerDown: PointerHandler;
  readonly onPointerMove: PointerHandler;
  readonly onPointerUp: PointerHandler;
  readonly onPointerCancel: PointerHandler;
  onTouchEnd(event: Event): void;
  onClick(event: TargetedMouseEvent<HTMLElement>): void;
}

interface Point {
  readonly x: number;
  readonly y: number;
}

export interface Drag {
  move(element: HTMLElement, by: Point): void;
  /** Unless it was dropped, it was a tap after all, or the browser took the touch. */
  end(element: HTMLElement, isDropped: boolean): void;
}

interface Press extends Point {
  readonly element: HTMLElement;
  readonly pointerId: number;
  readonly drag?: Drag;
  farthest: number;
}

/** Follows one press at a time, since its click may land on another element than it began on. */
export class Taps {
  private press?: Press;
  private liftedAt = -Infinity;

  /** Like a click, but more patient: browsers drop a click whose finger drifts, or that follows another closely. */
  on(tap: () => void, drag?: Drag): TapHandlers {
    return {
      onPointerDown: (event): void => {
        const { button, currentTarget, clientX, clientY, pointerId, isTrusted } = event;
        if (button !== 0) return;
        this.release();
        this.liftedAt = -Infinity;
        if (isMadeUp(event)) return;
        this.press = { element: currentTarget, pointerId, drag, x: clientX, y: clientY, farthest: 0 };
        if (isTrusted) currentTarget.setPointerCapture(pointerId);
      },
      onPointerMove: ({ currentTarget, clientX, clientY, pointerId }): void => {
        const { press } = this;
        if (!press?.drag || press.element !== currentTarget || press.pointerId !== pointerId) return;
        const by = { x: clientX - press.x, y: clientY - press.y };
        press.farthest = Math.max(press.farthest, Math.hypot(by.x, by.y));
        if (press.farthest > LEAST_DRAG) press.drag.move(currentTarget, by);
      },
      onPointerUp: ({ currentTarget, clientX: x, clientY: y, timeStamp }): void => {
        const { press } = this;
        if (press?.element !== currentTarget) return;
        const isTap = Math.max(press.farthest, Math.hypot(x - press.x, y - press.y)) <= MOST_DRIFT;
        this.liftedAt = timeStamp;
        this.release(!isTap);
        if (isTap) tap();
      },
      onPointerCancel: () => this.release(),
      // The browser would follow a touch with a mouse's events, the focus and a click, and paint the page twice for them.
      onTouchEnd: (event): void => {
        if (this.liftedAt > -Infinity && event.cancelable) event.preventDefault();
      },
      // Keyboards and screen readers click with no pointer, or with one that was ignored.
      onClick: ({ detail, timeStamp }): void => {
        if (detail === 0 || timeStamp - this.liftedAt > CLICK_FOLLOWS_WITHIN_MS) tap();
      },
    };
  }

  private release(isDropped = false): void {
    if (this.press && this.press.farthest > LEAST_DRAG) this.press.drag?.end(this.press.element, isDropped);
    this.press = undefined;
  }
}
