import { sum } from '../../util/lists.js';
import type { PracticeOf } from './records.js';

export type Spotting = PracticeOf<'spotting'>;

export interface SpottingSummary {
  /** The trios that were there to be seen. */
  readonly seen: number;
  readonly caught: number;
  /** The share that would be caught in a game. Undefined until a trio has been seen. */
  readonly accuracy: number | undefined;
  /** Indexed as a record's counts are. */
  readonly places: readonly { readonly seen: number; readonly caught: number }[];
  /** The index of the place that is overlooked most, if any has been. */
  readonly weakest: number | undefined;
}

/** Older trios drop out of a summary, so that a player who improves can see it. */
const RECENT_TRIOS = 300;
const PLACES = [0, 1, 2, 3];
/** Every place is ranked as if it had this many more catches, so that one slip in one try is not the worst. */
const BENEFIT_OF_DOUBT = 4;

/** How the player has done lately, in the drill and in games alike. `records` are oldest first. */
export function summariseSpotting(records: readonly Spotting[]): SpottingSummary {
  const recent = latest(records);
  const places = PLACES.map((place) => ({
    seen: sum(recent.map((record) => openAt(record, place))),
    caught: sum(recent.map((record) => Math.min(record.caught[place] ?? 0, openAt(record, place)))),
  }));
  // Aimed piles would drag a plain average down, so each place counts as often as it came up by itself.
  const unaimed = recent.filter(({ isAimed }) => !isAimed);
  const weights = places.map(({ seen }, place) =>
    seen === 0 ? 0 : Math.max(1, sum(unaimed.map((record) => openAt(record, place)))),
  );
  const weighted = sum(places.map(({ seen, caught }, place) => seen && (weights[place] * caught) / seen));
  const seen = sum(places.map((place) => place.seen));
  const caught = sum(places.map((place) => place.caught));
  const weaknesses = places.map(weaknessOf);
  return {
    seen,
    caught,
    accuracy: seen === 0 ? undefined : weighted / sum(weights),
    places,
    weakest: caught === seen ? undefined : weaknesses.indexOf(Math.max(...weaknesses)),
  };
}

/** Zero for a place that has never been overlooked. */
export const weaknessOf = ({ seen, caught }: SpottingSummary['places'][number]): number =>
  (seen - caught) / (seen + BENEFIT_OF_DOUBT);

const openAt = ({ open }: Spotting, place: number): number => open[place] ?? 0;

function latest(records: readonly Spotting[]): readonly Spotting[] {
  let first = records.length;
  for (let trios = 0; first > 0 && trios < RECENT_TRIOS; ) trios += sum(records[--first].open);
  return records.slice(first);
}
