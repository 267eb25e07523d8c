import { addDays, type Day, daysInMonth, weekday } from '../../../util/days.js';
import { formatDay } from '../../ui/formats.js';

const WEEK = 7;

const partsOf = (day: Day): number[] => day.split('-').map(Number);

export const monthName = (day: Day): string => formatDay(day, { month: 'long', year: 'numeric' });

/** The same date in another month, or the last of that month if it is too short. */
export function monthsOn(day: Day, months: number): Day {
  const [year, month, date] = partsOf(day);
  const last = new Date(Date.UTC(year, month + months, 0));
  last.setUTCDate(Math.min(date, last.getUTCDate()));
  return last.toJSON().slice(0, 10);
}

/** The rows of a day's month, from Monday, with gaps for the months on either side. */
export function weeksOf(day: Day): (Day | undefined)[][] {
  const [year, month, date] = partsOf(day);
  const first = addDays(day, 1 - date);
  const length = daysInMonth(year, month);
  return Array.from({ length: Math.ceil((weekday(first) + length) / WEEK) }, (_, week) =>
    Array.from({ length: WEEK }, (_, place) => {
      const days = WEEK * week + place - weekday(first);
      return days >= 0 && days < length ? addDays(first, days) : undefined;
    }),
  );
}

/** Undefined if it is not a key for moving about a calendar. */
export function dayAfterKey(key: string, from: Day): Day | undefined {
  if (key === 'PageUp' || key === 'PageDown') return monthsOn(from, key === 'PageUp' ? -1 : 1);
  const steps: Readonly<Record<string, number>> = {
    ArrowLeft: -1,
    ArrowRight: 1,
    ArrowUp: -WEEK,
    ArrowDown: WEEK,
    Home: -weekday(from),
    End: WEEK - 1 - weekday(from),
  };
  return key in steps ? addDays(from, steps[key]) : undefined;
}
