import * as v from 'valibot';
import type { Rules } from '../games/rules.js';
import { DaySchema, Instant, PracticeFields, WholeNumber } from '../progress/fields.js';
import { HowPlayed } from '../progress/result.js';

/** Of the database and of backups alike. Changing a record's shape needs a new version, a migration and a fixture. */
export const FORMAT_VERSION = 2;

/** Where a deal stands, finished or not. There is one for each link that has been played. */
export const SavedGameSchema = v.object({
  link: v.string(),
  /** See `rulesKey`. */
  game: v.string(),
  /** Separated by spaces. Those after the first `at` can be redone. */
  moves: v.string(),
  at: WholeNumber,
  /** The places, from 0, of the moves that the pace made. */
  automatic: v.array(WholeNumber),
  status: v.picklist(['playing', 'won', 'lost', 'endless']),
  seconds: WholeNumber,
  usedUndo: v.boolean(),
  usedHints: v.boolean(),
  playedAt: Instant,
  ...HowPlayed,
  /** The day of this try's first move. Like `wonFor`, it is kept only for what may be a daily deal. */
  begunOn: v.optional(DaySchema),
  /** How it stood before a restart that Undo can still take back. */
  beforeRestart: v.optional(v.object({ at: WholeNumber, usedUndo: v.boolean() })),
});

/** The game that is being played along with real cards. Its link's unseen cards are in no real order. */
export const SavedAlongSchema = v.pick(SavedGameSchema, ['link', 'moves', 'at', 'automatic']);

/** The moves of the game that counted. They are apart from the result so that statistics load quickly. */
export const ReplaySchema = v.object({ game: v.string(), deal: v.string(), moves: v.string() });

/** A record of practice of any kind, even one that a later release added. */
export const AnyPracticeSchema = v.looseObject({ ...PracticeFields, kind: v.string() });
export type AnyPractice = Readonly<v.InferOutput<typeof AnyPracticeSchema>>;

/** House rules that the player has kept. There is one for each name. */
export const SavedRulesSchema = v.object({ name: v.pipe(v.string(), v.nonEmpty()), rules: v.unknown() });

export interface SavedRules {
  readonly name: string;
  readonly rules: Rules;
}

export type SavedGame = Readonly<v.InferOutput<typeof SavedGameSchema>>;
export type SavedAlong = Readonly<v.InferOutput<typeof SavedAlongSchema>>;
export type Replay = Readonly<v.InferOutput<typeof ReplaySchema>>;
