import * as v from 'valibot';
import { DaySchema, PracticeFields, WholeNumber } from '../fields.js';

/* What practice leaves in storage. The first screen checks these, and needs nothing that is worked out from them. */

/** `shown`: the player asked for the answer. */
const TRY_OUTCOMES = ['solved', 'failed', 'shown'] as const;

const PuzzleTrySchema = v.object({
  ...PracticeFields,
  kind: v.literal('puzzle'),
  /** See `rulesKey`. */
  game: v.string(),
  level: WholeNumber,
  number: WholeNumber,
  outcome: v.picklist(TRY_OUTCOMES),
});

const MistakeSchema = v.object({
  ...PracticeFields,
  kind: v.literal('mistake'),
  /** The game, up to and with the move that lost it. */
  link: v.string(),
  /** Asking for the answer is failing. */
  event: v.picklist(['made', 'failed', 'solved']),
  /** By the player's calendar at the time, so that a journey does not move it. */
  day: DaySchema,
});

const SpottingSchema = v.object({
  ...PracticeFields,
  kind: v.literal('spotting'),
  source: v.picklist(['drill', 'game']),
  /** The trios that were open, and those that were seen, by how many of their cards came from the pile's top. */
  open: v.array(WholeNumber),
  caught: v.array(WholeNumber),
  /** The pile was picked for a place that the player overlooks. */
  isAimed: v.optional(v.literal(true)),
  /** On the answer that ends a pile of the drill. */
  pile: v.optional(v.picklist(['right', 'wrong'])),
  /** On the answer that ends a timed round with every pile right. */
  roundSeconds: v.optional(WholeNumber),
});

export const PracticeSchema = v.variant('kind', [PuzzleTrySchema, MistakeSchema, SpottingSchema]);

export type PracticeRecord = Readonly<v.InferOutput<typeof PracticeSchema>>;
export type PracticeOf<Kind extends PracticeRecord['kind']> = Extract<PracticeRecord, { kind: Kind }>;
