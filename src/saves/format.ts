import * as v from 'valibot';
import type { Rules } from '../games/rules.js';
import { PracticeFields, WholeNumber } from '../progress/fields.js';
import { HistoryFields } from './saved-game.js';

/** Of the database and of backups alike. Changing a record's shape needs a new version, a migration and a fixture. */
export const FORMAT_VERSION = 3;

/** How formats 1 and 2 kept a game that was played along. See `fromEarlierAlong`. */
export const SavedAlongSchema = v.object({ link: v.string(), ...HistoryFields });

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

export type SavedAlong = Readonly<v.InferOutput<typeof SavedAlongSchema>>;
export type Replay = Readonly<v.InferOutput<typeof ReplaySchema>>;

/** Something small that the page remembers, such as the settings. Of two with one `key`, the higher `revision` stands. */
export const NoteSchema = v.object({ key: v.string(), revision: WholeNumber, text: v.nullable(v.string()) });
export type Note = Readonly<v.InferOutput<typeof NoteSchema>>;

/** A record that could not be read, kept as it was found. */
export interface SetAside {
  readonly store: string;
  readonly record: unknown;
  readonly reason: string;
}
