import { badOption, quote } from './errors.js';
import { sum } from './lists.js';

/** A date on the player's own calendar, as `YYYY-MM-DD`. It has no time zone, and days compare as their text does. */
export type Day = string;

/** Daily deals count from the first day of this year. */
const FIRST_YEAR = 2000;
export const FIRST_DAY: Day = `${FIRST_YEAR}-01-01`;

const isLeap = (year: number): boolean => year % 4 === 0 && (year % 100 !== 0 || year % 400 === 0);

function monthLengths(year: number): number[] {
  return [31, isLeap(year) ? 29 : 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
}

/** `month` counts from 1. */
export const daysInMonth = (year: number, month: number): number => monthLengths(year)[month - 1];

function daysBefore(year: number): number {
  const years = year - FIRST_YEAR;
  return 365 * years + Math.ceil(years / 4) - Math.ceil(years / 100) + Math.ceil(years / 400);
}

/** Throws an AddendError unless it is a real date that has a daily deal. */
export function parseDay(text: string): Day {
  const [year, month, date] = text.split('-').map(Number);
  if (!/^\d{4}-\d\d-\d\d$/.test(text))
    throw badOption(`${quote(text)} is not a date. Write it as YYYY-MM-DD, such as 2026-12-25.`);
  if (!(date >= 1 && date <= daysInMonth(year, month))) throw badOption(`There is no such date as ${text}.`);
  if (text < FIRST_DAY) throw badOption(`Daily deals begin on ${FIRST_DAY}, so ${text} has none.`);
  return text;
}

/** What `dailyDeal` takes: the days since 1 January 2000. */
export function dayNumber(day: Day): number {
  const [year, month, date] = day.split('-').map(Number);
  return daysBefore(year) + sum(monthLengths(year).slice(0, month - 1)) + date - 1;
}

export function dayFromNumber(number: number): Day {
  let year = FIRST_YEAR + Math.floor(number / 365.2425) + 1;
  while (daysBefore(year) > number) year--;
  let date = number - daysBefore(year) + 1;
  let month = 1;
  while (date > daysInMonth(year, month)) date -= daysInMonth(year, month++);
  return [year, month, date].map((part) => String(part).padStart(2, '0')).join('-');
}

export const addDays = (day: Day, days: number): Day => dayFromNumber(dayNumber(day) + days);

/** From 0 for Monday to 6 for Sunday. Day 0 was a Saturday. */
export const weekday = (day: Day): number => (((dayNumber(day) + 5) % 7) + 7) % 7;
