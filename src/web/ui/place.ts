import { useContext, useState } from 'preact/hooks';
import { type Place, PlaceContext } from './panel-context.js';

/* A panel is taken down while something opened from it is on screen. This is how it comes back as it was left. */

interface Spot {
  readonly scrollTop: number;
  readonly focused: string | null | undefined;
}

/** As `useState`, but the value is still there when the player returns to this panel. */
export function useKept<Value>(name: string, initial: Value): [Value, (value: Value) => void] {
  const place = useContext(PlaceContext);
  const [value, setValue] = useState(place?.has(name) ? (place.get(name) as Value) : initial);
  const keep = (next: Value): void => {
    place?.set(name, next);
    setValue(next);
  };
  return [value, keep];
}

const nameOf = (control: Element): string | null => control.getAttribute('aria-label') ?? control.textContent;

/** Restores the scrolling and the focus, as the contents arrive, until the player acts. It gives what notes them again. */
export function returnToPlace(body: HTMLElement, place: Place | undefined, title: string): () => void {
  const key = `spot in ${title}`;
  const left = place?.get(key) as Spot | undefined;
  const restore = (): void => {
    if (!left) return;
    body.scrollTop = left.scrollTop;
    const focused = [...body.querySelectorAll('button')].find((each) => nameOf(each) === left.focused);
    focused?.focus({ preventScroll: true });
    // What lies above it may have grown meanwhile.
    focused?.scrollIntoView({ block: 'nearest' });
  };
  const arrivals = new MutationObserver(restore);
  if (left) arrivals.observe(body, { subtree: true, childList: true });
  for (const type of ['pointerdown', 'keydown', 'wheel', 'click'])
    body.parentElement?.addEventListener(type, () => arrivals.disconnect(), { capture: true, passive: true });
  restore();
  return (): void => {
    arrivals.disconnect();
    const focused = body.querySelector('button:focus');
    place?.set(key, { scrollTop: body.scrollTop, focused: focused ? nameOf(focused) : undefined });
  };
}
