export interface Findings {
  /** Controls and words that are sliced, covered or out of reach. */
  readonly faults: string[];
  /** What the note says, if it has to scroll. */
  readonly longNote?: string;
  /** Where the cloth lies, which with the game decides where every card does. */
  readonly cloth: string;
}

/** Runs in the page: sets the size of print as another tab would, then hit-tests every control. */
export async function inspect(largePrint: boolean): Promise<Findings> {
  const key = 'addend-settings';
  localStorage.setItem(key, JSON.stringify({ ...JSON.parse(localStorage.getItem(key) ?? '{}'), largePrint }));
  dispatchEvent(new StorageEvent('storage', { key }));
  // Frames to measure the felt, to redraw, to fit the words, and to see whether they need More.
  for (const _ of [1, 2, 3, 4]) await new Promise(requestAnimationFrame);

  const faults: string[] = [];
  const one = (css: string) => document.querySelector(css) as HTMLElement;
  const top = one('dialog[open]') ?? one('main');
  const shown = (css: string) =>
    [...top.querySelectorAll<HTMLElement>(css)].filter(
      (each) => each.checkVisibility({ visibilityProperty: true }) && !each.closest('.unseen'),
    );
  const blame = (element: Element, fault: string) =>
    faults.push(`${element.getAttribute('aria-label') ?? element.textContent.slice(0, 30)}: ${fault}`);
  const scrolls = (box: Element) =>
    box.scrollHeight > box.clientHeight + 1 && /auto|scroll/.test(getComputedStyle(box).overflowY);

  const scrollers = shown('div, section').filter(scrolls);
  for (const box of scrollers) {
    if (!box.nextElementSibling?.matches('.more:not([hidden])')) blame(box, 'scrolls with no sign of more');
  }
  const isWhole = (control: Element) => {
    const { x, y, width, height } = control.getClientRects()[0];
    const [across, down] = [width / 2 - 2, height / 2 - 2];
    return [
      [0, 0],
      [-across, 0],
      [across, 0],
      [0, -down],
      [0, down],
    ].every(([right, below]) => {
      const hit = document.elementFromPoint(x + width / 2 + right, y + height / 2 + below);
      // A result is meant to lie over the felt, and can be put aside.
      return (
        control.contains(hit) ||
        (control.closest('.felt, .on-cloth') &&
          !control.closest('[data-result]') &&
          hit?.closest('[data-result]'))
      );
    });
  };
  for (const control of shown('button, select, input, a, summary, .more, [role="button"]')) {
    if (scrollers.some((box) => box.contains(control))) control.scrollIntoView({ block: 'center' });
    if (!isWhole(control)) blame(control, 'is cut off or covered');
  }
  for (const words of shown('button, h1, .deal-name span, .toolbar, .dealer, .note, .dialog-body')) {
    if (words.scrollWidth > words.clientWidth + 1) blame(words, 'is too wide');
  }
  for (const box of scrollers) box.scrollTop = 0;
  const { scrollWidth, scrollHeight } = document.documentElement;
  if (scrollWidth > innerWidth || scrollHeight > innerHeight) faults.push('The page scrolls');
  return {
    faults,
    longNote: scrollers.find((box) => box.matches('.note, .result-body'))?.textContent,
    cloth: JSON.stringify(one('.cloth').getBoundingClientRect()),
  };
}
