import type { ComponentChildren, JSX } from 'preact';
import { useRef } from 'preact/hooks';
import { More } from './more.js';

/** A box that scrolls if it must, with its sign. */
export function Scroller(props: {
  readonly class: string;
  readonly children: ComponentChildren;
}): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  return (
    <div class="scroller">
      <div ref={box} {...props} />
      <More of={box} />
    </div>
  );
}
