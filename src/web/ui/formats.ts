import type { Day } from '../../util/days.js';

const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** `5 Mar 2026`, which never breaks across lines. */
export const formatDate = (instant: number): string => DATES.format(instant).replaceAll(' ', '\u00A0');

/** `4:05`, `1:02:03` */
export function formatSeconds(seconds: number): string {
  const twoDigits = (number: number): string => String(Math.floor(number) % 60).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:${twoDigits(seconds / 60)}` : Math.floor(seconds / 60)}:${twoDigits(seconds)}`;
}

/** A date alone is read as midnight in UTC, so it is written in UTC too. */
export const formatDay = (day: Day, parts: Intl.DateTimeFormatOptions): string =>
  new Date(day).toLocaleDateString('en-GB', { timeZone: 'UTC', ...parts });

/** `25 December`, or `25 Dec 2025` in another year. */
export function dayName(day: Day): string {
  const isThisYear = day.startsWith(String(new Date().getFullYear()));
  return formatDay(day, {
    day: 'numeric',
    ...(isThisYear ? { month: 'long' } : { month: 'short', year: 'numeric' }),
  });
}
