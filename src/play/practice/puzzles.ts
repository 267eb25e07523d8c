import * as v from 'valibot';
import { Count, PracticeFields } from '../save-format.js';

export const PuzzleTrySchema = v.object({
  ...PracticeFields,
  kind: v.literal('puzzle'),
  /** See `rulesKey`. */
  game: v.string(),
  level: Count,
  number: Count,
  outcome: v.picklist(['solved', 'failed']),
});
