import type { RefObject } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useSize } from '../../ui/use-size.js';
import { useTableSession } from '../table-session.js';

/** Each is the class of a closer setting, and adds to those before it. */
const SQUEEZES = ['snug', 'tight', 'tightest', 'alone'];

/** Sets the words in a box no closer than they must be to fit its room. The box is followed by its `More`. */
export function useFit(box: RefObject<HTMLElement | null>, room: RefObject<HTMLElement | null>): void {
  const { settings } = useTableSession();
  const refit = (): void => void (box.current && fit(box.current));
  // The box is drawn again, and so fitted again, when either of these changes.
  useSize(room);
  void settings.value.largePrint;
  useLayoutEffect(() => {
    // Measuring lays the page out, so it waits for the frame, however many times the box is drawn before it.
    const frame = requestAnimationFrame(refit);
    return (): void => cancelAnimationFrame(frame);
  });
  useLayoutEffect(() => {
    document.fonts.addEventListener('loadingdone', refit);
    return (): void => document.fonts.removeEventListener('loadingdone', refit);
  }, []);
}

function fit(box: HTMLElement): void {
  const sign = box.nextElementSibling as HTMLElement;
  const overflows = (): boolean => box.scrollHeight > box.clientHeight + sign.offsetHeight + 1;
  if (!box.classList.contains(SQUEEZES[0]) && !overflows()) return;
  const { scrollTop } = box;
  box.classList.remove(...SQUEEZES);
  for (const squeeze of SQUEEZES) if (overflows()) box.classList.add(squeeze);
  box.scrollTop = scrollTop;
}
