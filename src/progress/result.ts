import * as v from 'valibot';
import { DaySchema, Instant, WholeNumber } from './fields.js';

/** How a deal came to be played. `any` is a real shuffle. One that was picked by its number or a link has none. */
export const DEAL_KINDS = ['any', 'winnable', 'easy', 'medium', 'hard', 'daily'] as const;
export type DealKind = (typeof DEAL_KINDS)[number];

export const HowPlayed = {
  kind: v.optional(v.picklist(DEAL_KINDS)),
  /** The player ended it with moves still open, which is a loss. */
  gaveUp: v.optional(v.literal(true)),
  /** The day whose daily deal this is. */
  daily: v.optional(DaySchema),
  /** Format 2 dated a daily win with this. It is kept, and nothing reads it. */
  wonFor: v.optional(DaySchema),
};

/** Who got through one tight spot: the player, ordinary play, and the method in a game that has one. */
const SpotOutcomeSchema = v.object({
  own: v.boolean(),
  simple: v.boolean(),
  method: v.optional(v.boolean()),
});
export type SpotOutcome = Readonly<v.InferOutput<typeof SpotOutcomeSchema>>;

/** How a deal counts. There is one for each `game` and `deal`. */
export const ResultSchema = v.object({
  game: v.string(),
  deal: v.string(),
  link: v.string(),
  outcome: v.picklist(['won', 'lost', 'endless']),
  score: WholeNumber,
  seconds: WholeNumber,
  /** With undo, hints or an earlier try. */
  helped: v.boolean(),
  finishedAt: Instant,
  /** What the coach makes of the deal; null until it has been asked. */
  winnable: v.nullable(v.picklist(['winnable', 'unwinnable', 'unknown'])),
  simpleWins: v.nullable(v.boolean()),
  ...HowPlayed,
  /** It was played along with real cards. Its link is to its start, which may be a position, and it has no time. */
  along: v.optional(v.literal(true)),
  /** See `SavedGame`. Here its moves always name cards. */
  unaided: v.optional(v.string()),
  /** Those that the player met before any help. Missing until the coach has looked. */
  spots: v.optional(v.array(SpotOutcomeSchema)),
});

export type Result = Readonly<v.InferOutput<typeof ResultSchema>>;
/** A result with its moves, which are null if they were lost to damage. */
export type PastGame = Result & { readonly moves: string | null };

/** One text for each deal of each game. */
export const resultKey = ({ game, deal }: Pick<Result, 'game' | 'deal'>): string =>
  JSON.stringify([game, deal]);
