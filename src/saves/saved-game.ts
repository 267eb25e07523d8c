import * as v from 'valibot';
import type { ToldCard } from '../play/along.js';
import type { PackedHistory } from '../play/history.js';
import { DaySchema, Instant, WholeNumber } from '../progress/fields.js';
import { HowPlayed } from '../progress/result.js';
import { distinctBy } from '../util/lists.js';

/*
 * All that is known of one deal. Any two copies can be merged, in any order and any number of times, so no writer has to
 * know whether its own copy is the latest.
 */

/** Beyond this many, the shortest tries are dropped. To drop the oldest would make a merge depend on its order. */
export const MOST_TRIES = 200;

/** A line of play from the start. `automatic` has the places, from 0, of the moves that the pace made. */
export const LineSchema = v.object({ moves: v.string(), automatic: v.array(WholeNumber) });
/** The moves after the first `at` can be redone. */
export const HistoryFields = { ...LineSchema.entries, at: WholeNumber };

/** Where the player stands. These fields are kept or replaced together. */
const StandSchema = v.object({
  /** Only a player's own action raises it. Formats 1 and 2 had none. */
  revision: v.optional(WholeNumber, 1),
  ...HistoryFields,
  status: v.picklist(['playing', 'won', 'lost', 'endless']),
  playedAt: Instant,
  gaveUp: HowPlayed.gaveUp,
  wonFor: HowPlayed.wonFor,
  /** Like `wonFor`, it is only kept. */
  begunOn: v.optional(DaySchema),
  /** The `at` before a restart that Undo can still take back. */
  restartedFrom: v.optional(WholeNumber),
});

const ToldCardSchema = v.object({
  place: WholeNumber,
  rank: v.pipe(WholeNumber, v.minValue(1), v.maxValue(13)),
  suit: v.optional(v.pipe(WholeNumber, v.maxValue(3))),
  revision: WholeNumber,
});

const Fields = v.object({
  link: v.string(),
  /** See `rulesKey`. */
  game: v.string(),
  ...StandSchema.entries,
  /** The other lines that have been played, the longest first. None begins another. */
  tries: v.optional(v.array(LineSchema), []),
  seconds: WholeNumber,
  usedUndo: v.boolean(),
  usedHints: v.boolean(),
  /** The moves that stood at the first undo or help. Formats 1 and 2 did not keep them. */
  unaided: v.optional(v.string()),
  kind: HowPlayed.kind,
  daily: HowPlayed.daily,
  /** Only a game that is played along with real cards has it. Its moves then name places, and not cards. */
  told: v.optional(v.array(ToldCardSchema)),
});

export type SavedLine = Readonly<v.InferOutput<typeof LineSchema>>;
export type Stand = Readonly<v.InferOutput<typeof StandSchema>>;
export type SavedGame = Readonly<v.InferOutput<typeof Fields>>;

/** It reads every format. Format 2 counted a restart as an undo at once, and kept what to put back. */
export const SavedGameSchema: v.GenericSchema<unknown, SavedGame> = v.pipe(
  v.object({
    ...Fields.entries,
    beforeRestart: v.optional(v.object({ at: WholeNumber, usedUndo: v.boolean() })),
  }),
  v.transform(({ beforeRestart: before, ...saved }) =>
    before ? { ...saved, restartedFrom: before.at, usedUndo: before.usedUndo } : saved,
  ),
);

/** A deal in which the player has done nothing. */
export const untouched = (link: string, game: string): SavedGame => ({
  link,
  game,
  revision: 0,
  moves: '',
  automatic: [],
  at: 0,
  status: 'playing',
  playedAt: 0,
  tries: [],
  seconds: 0,
  usedUndo: false,
  usedHints: false,
});

export function mergeGames(first: SavedGame, second: SavedGame): SavedGame {
  const [stand] = [standOf(first), standOf(second)].sort(
    (one, other) => other.revision - one.revision || other.playedAt - one.playedAt || byText(one, other),
  );
  const standing = lineOf(stand);
  const daily = either(first.daily, second.daily);
  return {
    link: first.link,
    game: either(first.game, second.game),
    ...stand,
    tries: unionOf([...linesPlayed(first), ...linesPlayed(second)]).filter(
      (line) => byText(line, standing) !== 0,
    ),
    seconds: Math.max(first.seconds, second.seconds),
    usedUndo: first.usedUndo || second.usedUndo,
    usedHints: first.usedHints || second.usedHints,
    unaided: either(first.unaided, second.unaided),
    kind: daily ? 'daily' : either(first.kind, second.kind),
    daily,
    ...((first.told || second.told) && {
      told: latestOfEach([...(first.told ?? []), ...(second.told ?? [])]),
    }),
  };
}

/** What `unaided` becomes if the player now undoes a move or is helped. */
export const unaidedIn = (saved: SavedGame): string | undefined =>
  saved.usedUndo || saved.usedHints
    ? saved.unaided
    : movesIn(saved.moves)
        .slice(0, saved.restartedFrom ?? saved.at)
        .join(' ');

function latestOfEach(told: readonly ToldCard[]): ToldCard[] {
  const latestFirst = told.toSorted(
    (one, other) =>
      one.place - other.place ||
      other.revision - one.revision ||
      one.rank - other.rank ||
      (one.suit ?? -1) - (other.suit ?? -1),
  );
  return distinctBy(latestFirst, ({ place }) => place);
}

export function standOf(saved: Stand): Stand {
  const { revision, moves, automatic, at, status, playedAt, gaveUp, wonFor, begunOn, restartedFrom } = saved;
  return { revision, moves, automatic, at, status, playedAt, gaveUp, wonFor, begunOn, restartedFrom };
}

/** The line on which the player stands. Redo follows it as far as any try has gone. */
export function historyIn({ moves, automatic, at, tries }: SavedGame): PackedHistory {
  const standing = inStandardForm(moves);
  const longer = tries.find((line) => line.moves !== standing && beginsWith(line.moves, standing));
  if (!longer) return { moves, automatic, at };
  const beyond = longer.automatic.filter((place) => place >= movesIn(moves).length);
  return { moves: longer.moves, automatic: [...automatic, ...beyond], at };
}

/** Every line that has been played, the longest first. */
export const linesPlayed = (saved: SavedGame): SavedLine[] => unionOf([lineOf(saved), ...saved.tries]);

const lineOf = ({ moves, automatic }: SavedLine): SavedLine => ({ moves: inStandardForm(moves), automatic });

/** Every move that stands in `earlier` stands in `later` too. */
export function goesOnFrom(later: PackedHistory, earlier: PackedHistory): boolean {
  const played = ({ moves, at }: PackedHistory): string =>
    inStandardForm(movesIn(moves).slice(0, at).join(' '));
  return beginsWith(played(later), played(earlier));
}

function unionOf(lines: readonly SavedLine[]): SavedLine[] {
  const kept: SavedLine[] = [];
  const longestFirst = lines.toSorted(
    (one, other) =>
      other.moves.length - one.moves.length ||
      byText(one.moves, other.moves) ||
      byText(one.automatic, other.automatic),
  );
  for (const line of longestFirst) {
    if (line.moves !== '' && !kept.some(({ moves }) => beginsWith(moves, line.moves))) kept.push(line);
  }
  return kept.slice(0, MOST_TRIES);
}

const movesIn = (moves: string): string[] => moves.split(' ').filter(Boolean);

/** A move's cards may be tapped in any order. */
const inStandardForm = (moves: string): string =>
  movesIn(moves)
    .map((move) => move.split('+').sort().join('+'))
    .join(' ');

const beginsWith = (whole: string, part: string): boolean =>
  part === '' || `${whole} `.startsWith(`${part} `);

/** Whichever is given. Of two that differ, it is always the same one, and of a text and its beginning it is the beginning. */
const either = <Value extends string | undefined>(first: Value, second: Value): Value =>
  [first, second].sort()[0];

/** It settles a tie in the same way everywhere. */
function byText(first: unknown, second: unknown): number {
  const [one, other] = [first, second].map((each) =>
    typeof each === 'string' ? each : JSON.stringify(each),
  );
  return Number(one > other) - Number(one < other);
}
