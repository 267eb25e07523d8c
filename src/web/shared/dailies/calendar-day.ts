import { signal } from '@preact/signals';
import type { Day } from '../../../util/days.js';

/** The date at an instant, or some days on from it, where the player is now. */
export function localDay(instant = Date.now(), daysOn = 0): Day {
  const at = new Date(instant);
  return new Date(Date.UTC(at.getFullYear(), at.getMonth(), at.getDate() + daysOn)).toJSON().slice(0, 10);
}

export const today = signal(localDay());

// A timer set for midnight would be wrong after sleep, or a change of clock or time zone, and no event tells of those.
setInterval(() => {
  today.value = localDay();
}, 1000);

/** `25 December`, or `25 Dec 2025` in another year. */
export function dayName(day: Day): string {
  const isThisYear = day.startsWith(today.value.slice(0, 4));
  return new Date(day).toLocaleDateString('en-GB', {
    timeZone: 'UTC',
    day: 'numeric',
    ...(isThisYear ? { month: 'long' } : { month: 'short', year: 'numeric' }),
  });
}
