const DATES = new Intl.DateTimeFormat('en-GB', { dateStyle: 'medium' });

/** `5 Mar 2026`, which never breaks across lines. */
export const formatDate = (instant: number): string => DATES.format(instant).replaceAll(' ', '\u00A0');

/** Never rounds a few to none, or most to all. */
export function percent(part: number, whole: number): string {
  const rounded = Math.round((100 * part) / whole);
  if (rounded === 0 && part > 0) return 'under 1%';
  return rounded === 100 && part < whole ? 'over 99%' : `${rounded}%`;
}

/** `4:05`, `1:02:03` */
export function formatSeconds(seconds: number): string {
  const twoDigits = (number: number): string => String(Math.floor(number) % 60).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:${twoDigits(seconds / 60)}` : Math.floor(seconds / 60)}:${twoDigits(seconds)}`;
}
