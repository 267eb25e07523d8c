import type { Day } from '../../util/days.js';

/** The date at an instant, or some days on from it, where the player is now. */
export function localDay(instant = Date.now(), daysOn = 0): Day {
  const at = new Date(instant);
  return new Date(Date.UTC(at.getFullYear(), at.getMonth(), at.getDate() + daysOn)).toJSON().slice(0, 10);
}
