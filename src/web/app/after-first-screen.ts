import type { Page } from '../shared/page.js';
import { narrate } from '../table/narration/narrator.js';
import { playSounds } from '../table/narration/sound.js';
import { listenForShortcuts } from './shortcuts.js';

/** Starts whatever draws nothing, and so is fetched once the cards are showing. */
export function afterFirstScreen(page: Page): void {
  // A screen reader speaks only changes to a region that it already knows.
  setTimeout(() => narrate(page));
  playSounds(page);
  listenForShortcuts(page);
}
