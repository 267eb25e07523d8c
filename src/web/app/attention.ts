import type { Session } from '../session/session.js';
import { isRunning } from '../table/input/pace.js';
import { WakeLock } from '../ui/wake-lock.js';

/** Longer than anyone thinks over a move. */
const IDLE_SECONDS = 5 * 60;

/** Runs the clock and keeps the screen awake, for as long as somebody is playing. */
export function followAttention(session: Session): void {
  const { mode, routes, status } = session;
  const lock = new WakeLock();
  let idleSeconds = 0;

  const saveClocks = (): void => {
    for (const layer of routes.trail.value) layer.mode.clock?.save();
  };
  const isPresent = (): boolean => !document.hidden && idleSeconds < IDLE_SECONDS;
  const wantsScreen = (): boolean => isPresent() && status.value === 'playing';
  const notice = (): void => {
    idleSeconds = 0;
    // Asked for at a touch, since Safari may refuse at any other time.
    if (wantsScreen()) lock.hold();
  };

  setInterval(() => {
    if (isRunning(session)) idleSeconds = 0;
    // A clock runs only while the cards are in front of the player.
    if (isPresent() && !routes.panel.value) mode.value.clock?.tick();
    if (++idleSeconds === IDLE_SECONDS) saveClocks();
    if (!wantsScreen()) lock.release();
  }, 1000);
  for (const type of ['pointerup', 'click', 'keydown']) document.addEventListener(type, notice, true);
  document.addEventListener('visibilitychange', () => (document.hidden ? saveClocks() : notice()));
  // A game may also begin with no touch, or a moment after one.
  status.subscribe(() => wantsScreen() && lock.hold());
}
