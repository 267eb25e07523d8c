import type { JSX, RefObject } from 'preact';
import { useLayoutEffect, useRef, useState } from 'preact/hooks';

/** A page leaves a little of the last one in sight. */
const PAGE = 0.8;

/**
 * The sign, at the foot of a box that scrolls, that there is more in it. Phones show no scroll bar.
 * Keyboards and screen readers scroll the box itself.
 */
export function More({ of }: { readonly of: RefObject<HTMLElement | null> }): JSX.Element {
  const sign = useRef<HTMLDivElement>(null);
  const [leads, setLeads] = useState<'down' | 'up'>();
  useLayoutEffect(() => {
    const box = of.current as HTMLElement;
    const measure = (): void => {
      const hidden = box.scrollHeight - box.clientHeight;
      // The room that the sign takes is no reason for it.
      if (hidden <= (sign.current?.offsetHeight ?? 0) + 1) setLeads(undefined);
      else setLeads(box.scrollTop < hidden - 2 ? 'down' : 'up');
    };
    let frame = 0;
    const resizes = new ResizeObserver(measure);
    const changes = new MutationObserver(() => {
      cancelAnimationFrame(frame);
      frame = requestAnimationFrame(measure);
    });
    resizes.observe(box);
    changes.observe(box, { subtree: true, childList: true, characterData: true, attributes: true });
    box.onscroll = measure;
    return (): void => {
      cancelAnimationFrame(frame);
      resizes.disconnect();
      changes.disconnect();
    };
  }, [of]);
  const turn = (): void => {
    const box = of.current as HTMLElement;
    box.scrollTop = leads === 'up' ? 0 : box.scrollTop + PAGE * box.clientHeight;
  };
  return (
    <div
      ref={sign}
      class="more"
      data-control="more"
      data-leads={leads}
      hidden={!leads}
      aria-hidden="true"
      onClick={turn}
    >
      {leads && (leads === 'up' ? 'Back to the top' : 'More')}
    </div>
  );
}
