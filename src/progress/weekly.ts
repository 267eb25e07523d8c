import { addDays, type Day, weekday } from '../util/days.js';
import { sum } from '../util/lists.js';

/** So many chances, such as tight spots or puzzles, and how many of them were taken. */
export interface Tally {
  readonly chances: number;
  readonly taken: number;
}

export interface DatedTally extends Tally {
  readonly day: Day;
  /** Chances of one group are about as hard as each other. */
  readonly group: string;
}

export interface Week extends Tally {
  readonly monday: Day;
}

/** `unclear`: luck could explain the difference. */
export type Comparison = 'better' | 'worse' | 'unclear';

const MOST_WEEKS = 12;
/** In standard errors. Luck goes so far one way about once in 100, which is strict since a player looks often. */
const BEYOND_LUCK = 2.33;
/** With fewer, no change could be beyond luck. See `compare`. */
export const FEWEST_DAYS = Math.ceil(BEYOND_LUCK ** 2);

const mondayOf = (day: Day): Day => addDays(day, -weekday(day));

export const totalOf = (tallies: readonly Tally[]): Tally => ({
  chances: sum(tallies.map(({ chances }) => chances)),
  taken: sum(tallies.map(({ taken }) => taken)),
});

export const daysIn = (tallies: readonly { readonly day: Day }[]): Day[] =>
  [...new Set(tallies.map(({ day }) => day))].sort();

/** Those of the latest weeks that have any. */
export function inLatestWeeks<Dated extends { readonly day: Day }>(all: readonly Dated[]): Dated[] {
  const first = [...new Set(daysIn(all).map(mondayOf))].at(-MOST_WEEKS) ?? '';
  return all.filter(({ day }) => day >= first);
}

/** The oldest first. A week without play is left out. */
export const weeksOf = (tallies: readonly DatedTally[]): Week[] =>
  [...groupedBy(tallies, ({ day }) => mondayOf(day))]
    .map(([monday, ofWeek]) => ({ monday, ...totalOf(ofWeek) }))
    .sort((first, second) => (first.monday < second.monday ? -1 : 1));

/**
 * Whether the share taken rises from day to day: Mantel's test for a trend, with a variance that is robust to clusters.
 * Each chance is set against its own group, so a move to easier deals is no gain. Each day is one piece of evidence, so
 * neither is one good evening.
 */
export function trendOf(tallies: readonly DatedTally[]): Comparison {
  const days = daysIn(tallies);
  const order = new Map(days.map((day, index) => [day, index]));
  const timeOf = ({ day }: DatedTally): number => order.get(day) ?? 0;
  const scores = days.map(() => 0);
  for (const alike of groupedBy(tallies, ({ group }) => group).values()) {
    const { chances, taken } = totalOf(alike);
    const middle = sum(alike.map((each) => timeOf(each) * each.chances)) / chances;
    for (const each of alike)
      scores[timeOf(each)] += (timeOf(each) - middle) * (each.taken - (each.chances * taken) / chances);
  }
  return compare(scores);
}

/** McNemar's test, of two players who had the same chances in the same order. */
export const leadOver = (own: readonly Tally[], other: readonly Tally[]): Comparison =>
  compare(own.map(({ taken }, index) => taken - other[index].taken));

/** By luck alone, each score averages 0. Their sum is never more standard errors than the root of their number. */
function compare(scores: readonly number[]): Comparison {
  const lead = sum(scores);
  const luck = BEYOND_LUCK * Math.sqrt(sum(scores.map((score) => score ** 2)));
  // The margin keeps out what is only rounding.
  if (Math.abs(lead) <= luck + 1e-9) return 'unclear';
  return lead > 0 ? 'better' : 'worse';
}

function groupedBy<Item>(items: readonly Item[], keyOf: (item: Item) => string): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    const key = keyOf(item);
    if (!groups.get(key)?.push(item)) groups.set(key, [item]);
  }
  return groups;
}
