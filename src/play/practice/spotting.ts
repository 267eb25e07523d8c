import * as v from 'valibot';
import { Count, PracticeFields } from '../save-format.js';

export const SpottingSchema = v.object({
  ...PracticeFields,
  kind: v.literal('spotting'),
  source: v.picklist(['drill', 'game']),
  /** The trios that were open, and those that were seen, by place. */
  open: v.array(Count),
  caught: v.array(Count),
});
