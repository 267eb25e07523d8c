import { narrate } from './narrator.js';
import { listenForShortcuts } from '../../app/shortcuts.js';
import { playSounds } from './sound.js';

/** Speech, keys and sound. They draw nothing, so the first screen does not wait for them. */
export function startAids(earlyKeys: readonly KeyboardEvent[]): void {
  narrate();
  playSounds();
  listenForShortcuts(earlyKeys);
}
