import * as v from 'valibot';
import type { Rules } from '../games/rules.js';

/** Of the database and of backups alike. Changing a record's shape needs a new version, a migration and a fixture. */
export const FORMAT_VERSION = 2;

const LAST_DATE = 8.64e15;
export const Count = v.pipe(v.number(), v.safeInteger(), v.minValue(0));
/** Milliseconds since 1970. */
const Instant = v.pipe(Count, v.maxValue(LAST_DATE));

/** A date on the player's calendar. See `Day`. */
export const DaySchema = v.pipe(v.string(), v.isoDate());

/** How a deal came to be played. `any` is a real shuffle. One that was picked by its number or a link has none. */
export const DEAL_KINDS = ['any', 'winnable', 'easy', 'medium', 'hard', 'daily'] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

const HowPlayed = {
  kind: v.optional(v.picklist(DEAL_KINDS)),
  /** The player ended it with moves still open, which is a loss. */
  gaveUp: v.optional(v.literal(true)),
  /** The day whose daily deal this is. */
  daily: v.optional(DaySchema),
  /** The day that a win is credited to: when the game was begun, but no earlier than the eve of the win. */
  wonFor: v.optional(DaySchema),
};

/** Where a deal stands, finished or not. There is one for each link that has been played. */
export const SavedGameSchema = v.object({
  link: v.string(),
  /** See `rulesKey`. */
  game: v.string(),
  /** Separated by spaces. Those after the first `at` can be redone. */
  moves: v.string(),
  at: Count,
  /** The places, from 0, of the moves that the pace made. */
  automatic: v.array(Count),
  status: v.picklist(['playing', 'won', 'lost', 'endless']),
  seconds: Count,
  usedUndo: v.boolean(),
  usedHints: v.boolean(),
  playedAt: Instant,
  ...HowPlayed,
  /** The day of this try's first move. Like `wonFor`, it is kept only for what may be a daily deal. */
  begunOn: v.optional(DaySchema),
  /** How it stood before a restart that Undo can still take back. */
  beforeRestart: v.optional(v.object({ at: Count, usedUndo: v.boolean() })),
});

/** The game that is being played along with real cards. Its link's unseen cards are in no real order. */
export const SavedAlongSchema = v.pick(SavedGameSchema, ['link', 'moves', 'at', 'automatic']);

/** How a deal counts. There is one for each `game` and `deal`. */
export const ResultSchema = v.object({
  game: v.string(),
  deal: v.string(),
  link: v.string(),
  outcome: v.picklist(['won', 'lost', 'endless']),
  score: Count,
  seconds: Count,
  /** With undo, hints or an earlier try. */
  helped: v.boolean(),
  finishedAt: Instant,
  /** What the coach makes of the deal; null until it has been asked. */
  winnable: v.nullable(v.picklist(['winnable', 'unwinnable', 'unknown'])),
  simpleWins: v.nullable(v.boolean()),
  ...HowPlayed,
});

/** The moves of the game that counted. They are apart from the result so that statistics load quickly. */
export const ReplaySchema = v.object({ game: v.string(), deal: v.string(), moves: v.string() });

/**
 * Something that happened in practice. These are only ever added, so two devices' records merge as a union. Of two with
 * one `id`, the earlier stands. Each `kind` has fields of its own, in `practice/`.
 */
export const PracticeFields = { id: v.pipe(v.string(), v.nonEmpty()), at: Instant };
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
/** A result with its moves, which are null if they were lost to damage. */
export type PastGame = Result & { readonly moves: string | null };
export type Result = Readonly<v.InferOutput<typeof ResultSchema>>;
export type Replay = Readonly<v.InferOutput<typeof ReplaySchema>>;
