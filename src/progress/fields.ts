import * as v from 'valibot';

const LAST_DATE = 8.64e15;
export const WholeNumber = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970. */
export const Instant = v.pipe(WholeNumber, v.maxValue(LAST_DATE));

/** A date on the player's calendar. See `Day`. */
export const DaySchema = v.pipe(v.string(), v.isoDate());

/**
 * Something that happened in practice. These are only ever added, so two devices' records merge as a union. Of two with
 * one `id`, the earlier stands. Each `kind` has fields of its own, in `practice/`.
 */
export const PracticeFields = { id: v.pipe(v.string(), v.nonEmpty()), at: Instant };
