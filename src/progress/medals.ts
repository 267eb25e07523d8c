import type { Day } from '../util/days.js';

/** Even February can spare three days and earn gold. */
export const MEDALS = [
  { name: 'Bronze', days: 7 },
  { name: 'Silver', days: 15 },
  { name: 'Gold', days: 25 },
] as const;

export type Medal = (typeof MEDALS)[number];

export interface MonthStanding {
  readonly first: Day;
  /** Days won. */
  readonly days: number;
  readonly medal?: Medal;
  readonly next?: Medal;
}

const firstOfMonth = (day: Day): Day => `${day.slice(0, -2)}01`;

/** Of the month that holds `day`. */
export function monthStanding(won: ReadonlySet<Day>, day: Day): MonthStanding {
  const first = firstOfMonth(day);
  const days = [...won].filter((each) => firstOfMonth(each) === first).length;
  return {
    first,
    days,
    medal: MEDALS.findLast((medal) => medal.days <= days),
    next: MEDALS.find((medal) => medal.days > days),
  };
}

/** The latest first. */
export const monthsWithMedals = (won: ReadonlySet<Day>): MonthStanding[] =>
  [...new Set([...won].map(firstOfMonth))]
    .sort()
    .reverse()
    .map((first) => monthStanding(won, first))
    .filter(({ medal }) => medal);
