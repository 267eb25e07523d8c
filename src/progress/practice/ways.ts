import * as v from 'valibot';
import { PracticeFields, WholeNumber } from '../fields.js';

/** A finished try at a deal, noted when other moves take its place in the saved game. See `tried-choices.ts`. */
export const WaySchema = v.object({
  ...PracticeFields,
  kind: v.literal('way'),
  /** The deal's, with no moves. */
  link: v.string(),
  /** The way taken at each choice, by its place among the ways there. The moves between are forced. */
  turns: v.array(WholeNumber),
  /** The last way was not followed to its end: a take was missed, or the game was given up. */
  isCutShort: v.boolean(),
});
