/** For work that the player does not wait to see. It waits for as long as the page is hidden. */
export function afterPaint(work: () => void): void {
  requestAnimationFrame(() => setTimeout(work));
}
