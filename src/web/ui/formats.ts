import type { Day } from '../../util/days.js';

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

/** A rate as a person would say it: `about 1 game in 50`, `about 3 games in 5`, `nearly every game`. */
export function oneIn(rate: number): string {
  if (rate <= 0) return 'hardly any game';
  if (rate >= 0.95) return 'nearly every game';
  if (rate < 0.22) {
    const games = 1 / rate;
    // A round number is easier to hold, and "about" covers the difference.
    const scale = 10 ** Math.floor(Math.log10(games));
    const step = games < 3 * scale ? Math.max(1, scale / 10) : games < 10 ? 1 : scale / 2;
    return `about 1 game in ${(Math.round(games / step) * step).toLocaleString('en-GB')}`;
  }
  const miss = (of: number): number => Math.abs(Math.round(rate * of) / of - rate);
  const of = [2, 3, 4, 5, 10].reduce((best, next) => (miss(next) < miss(best) - 1e-9 ? next : best));
  const won = Math.round(rate * of);
  return `about ${won} ${won === 1 ? 'game' : 'games'} in ${of}`;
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
