import type { Day } from '../util/days.js';
import { distinctBy } from '../util/lists.js';
import type { PuzzleTry } from './practice/puzzles.js';
import type { Spotting } from './practice/spotting.js';
import type { Result, SpotOutcome } from './result.js';
import { oldestFirst } from './statistics.js';
import { type DatedTally, inLatestWeeks, type Tally } from './weekly.js';

/* What the record charts. Each gives the tallies of the latest weeks. */

/** The date of an instant on the player's calendar. */
type DayOf = (instant: number) => Day;

/** Three players at the same spots, in the same order. */
export interface SpotTallies {
  readonly own: readonly DatedTally[];
  readonly simple: readonly DatedTally[];
  /** Undefined unless every one of the games has a method. */
  readonly method?: readonly DatedTally[];
}

export function tightSpotTallies(results: readonly Result[], dayOf: DayOf): SpotTallies {
  const spots = inLatestWeeks(
    results.flatMap(({ game, spots = [], finishedAt }) =>
      spots.map((spot) => ({ ...spot, game, day: dayOf(finishedAt) })),
    ),
  );
  const talliesOf = (player: keyof SpotOutcome): DatedTally[] =>
    spots.map((spot) => ({
      day: spot.day,
      // How the automatic players fare says how hard a spot is.
      group: `${spot.game} ${spot.simple} ${spot.method}`,
      chances: 1,
      taken: Number(spot[player]),
    }));
  const hasMethod = spots.every(({ method }) => method !== undefined);
  return {
    own: talliesOf('own'),
    simple: talliesOf('simple'),
    ...(hasMethod && { method: talliesOf('method') }),
  };
}

/** The latest games, as far back as the last `count` tight spots that are known. */
export function gamesOfLatestSpots(results: readonly Result[], count: number): Result[] {
  const ordered = oldestFirst(results);
  let first = ordered.length;
  for (let spots = 0; first > 0 && spots < count; ) spots += ordered[--first].spots?.length ?? 0;
  return ordered.slice(first);
}

/** The last `count` tight spots, or all if there are fewer. */
export function latestSpots(results: readonly Result[], count: number): Tally {
  const latest = oldestFirst(results)
    .flatMap(({ spots = [] }) => spots)
    .slice(-count);
  return { chances: latest.length, taken: latest.filter(({ own }) => own).length };
}

/** `tries` are oldest first. */
export const firstTryTallies = (tries: readonly PuzzleTry[], dayOf: DayOf): DatedTally[] =>
  inLatestWeeks(
    distinctBy(tries, ({ game, level, number }) => `${game} ${level} ${number}`).map((first) => ({
      day: dayOf(first.at),
      group: `${first.game} ${first.level}`,
      chances: 1,
      taken: Number(first.outcome === 'solved'),
    })),
  );

export const trioTallies = (records: readonly Spotting[], dayOf: DayOf): DatedTally[] =>
  inLatestWeeks(
    records
      .flatMap(({ at, source, open, caught }) =>
        open.map((chances, place) => ({
          day: dayOf(at),
          group: `${source} ${place}`,
          chances,
          taken: Math.min(caught[place] ?? 0, chances),
        })),
      )
      .filter(({ chances }) => chances > 0),
  );
