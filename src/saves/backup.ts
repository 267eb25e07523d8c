import { sha256 } from '@noble/hashes/sha2.js';
import { bytesToHex, utf8ToBytes } from '@noble/hashes/utils.js';
import * as v from 'valibot';
import { type PracticeRecord, PracticeSchema } from '../progress/practice/records.js';
import type { PastGame } from '../progress/result.js';
import { decodeText, isGarbled, NOT_TEXT } from '../util/decode-text.js';
import { AddendError } from '../util/errors.js';
import { jsonFaultLine } from '../util/json-fault.js';
import type { Task } from '../util/task.js';
import { grouped } from '../util/words.js';
import { checkAlong, checkPastGame, checkSavedGame, checkShape } from './check-records.js';
import { FORMAT_VERSION, type SavedAlong, type SavedRules } from './format.js';
import type { SavedGame } from './saved-game.js';
import { checkSavedRules } from './saved-rules.js';
import { type Settings, SettingsSchema } from './settings.js';
import { gameOfTriedWay, isTriedWay, unplayableWay } from './tried-ways.js';

const FORMAT = 'addend-backup';

const HeadSchema = v.looseObject({ format: v.literal(FORMAT) });
const ContentsSchema = v.object({
  version: v.picklist([1, 2, FORMAT_VERSION]),
  along: v.optional(v.unknown()),
  settings: SettingsSchema,
  houseRules: v.array(v.unknown()),
  tables: v.array(v.unknown()),
  results: v.array(v.unknown()),
  practice: v.optional(v.array(v.unknown())),
  setAside: v.array(v.object({ store: v.string(), record: v.unknown(), reason: v.string() })),
});

/** What storage holds, damage and all. */
export type Unchecked = Readonly<Omit<v.InferOutput<typeof ContentsSchema>, 'version'>>;

export interface Backup {
  readonly settings: Settings;
  readonly along?: SavedAlong;
  readonly houseRules: readonly SavedRules[];
  readonly tables: readonly SavedGame[];
  readonly results: readonly PastGame[];
  readonly practice: readonly PracticeRecord[];
  readonly setAside: Unchecked['setAside'];
}

const checkPractice = (record: unknown): PracticeRecord => checkShape(PracticeSchema, record);

type OnDamage = (record: unknown, reason: string, index: number) => void;

/** A damaged record goes among those set aside, so that the file can always be imported. */
export function* writeBackup(stored: Unchecked): Task<string> {
  const setAside = [...stored.setAside];
  const keepFrom =
    (store: string): OnDamage =>
    (record, reason) =>
      setAside.push({ store, record, reason });
  const houseRules = yield* soundOf(stored.houseRules, checkSavedRules, keepFrom('houseRules'));
  const tables = yield* soundOf(stored.tables, checkSavedGame, keepFrom('tables'));
  const withoutMoves: unknown[] = [];
  const whole = yield* soundOf(stored.results, checkPastGame, (record, reason, index) => {
    keepFrom('results')(record, reason, index);
    withoutMoves.push({ ...(record as object), moves: null });
  });
  // A result still counts when only its moves are damaged.
  const results = whole.concat(yield* soundOf(withoutMoves, checkPastGame, () => undefined));
  const [along] = yield* soundOf(stored.along ? [stored.along] : [], checkAlong, keepFrom('along'));
  const practice = yield* soundOf(stored.practice ?? [], checkPractice, keepFrom('practice'));
  const contents = {
    format: FORMAT,
    version: FORMAT_VERSION,
    settings: stored.settings,
    along,
    houseRules,
    tables,
    results,
    practice,
    setAside,
  };
  return `${JSON.stringify({ checksum: checksumOf(contents), ...contents })}\n`;
}

/** Replays every game. Throws an AddendError that says why, unless the whole file is sound. */
export function* readBackup(bytes: Uint8Array): Task<Backup> {
  const contents = withWaysAsGames(readContents(bytes));
  const refuse =
    (kind: string): OnDamage =>
    (_, reason, index) => {
      throw damaged(`, at ${kind} ${grouped(index + 1)}. ${reason}`);
    };
  return {
    settings: contents.settings,
    along: (yield* soundOf(
      contents.along ? [contents.along] : [],
      checkAlong,
      refuse('played-along game'),
    ))[0],
    houseRules: yield* soundOf(contents.houseRules, checkSavedRules, refuse('house rule')),
    tables: yield* soundOf(contents.tables, checkSavedGame, refuse('table')),
    results: yield* soundOf(contents.results, checkPastGame, refuse('result')),
    practice: yield* soundOf(contents.practice ?? [], checkPractice, refuse('practice record')),
    setAside: contents.setAside,
  };
}

function withWaysAsGames(contents: Unchecked): Unchecked {
  const { tables, practice = [], setAside } = contents;
  const ways = practice.filter(isTriedWay).map((record) => ({ record, game: gameOfTriedWay(record) }));
  return {
    ...contents,
    tables: [...tables, ...ways.flatMap(({ game }) => game ?? [])],
    practice: practice.filter((record) => !isTriedWay(record)),
    setAside: [...setAside, ...ways.flatMap(({ record, game }) => (game ? [] : unplayableWay(record)))],
  };
}

function readContents(bytes: Uint8Array): Unchecked {
  const text = decodeText(bytes);
  const file = parseJson(text);
  if (file === undefined && isGarbled(text)) throw refusal(`That file ${NOT_TEXT}`);
  if (file === undefined && text.includes(`"${FORMAT}"`))
    throw damaged(`: it is cut short or garbled, on line ${grouped(jsonFaultLine(text))}.`);
  if (!v.is(HeadSchema, file)) throw refusal('That file is not an Addend backup.');
  if (typeof file.version === 'number' && file.version > FORMAT_VERSION) {
    throw new AddendError(
      'bad-option',
      `That backup is from a newer Addend (format ${file.version}). Update this one, and try again.`,
    );
  }
  const { checksum, ...contents } = file;
  if ((file.version !== 1 || checksum !== undefined) && checksum !== checksumOf(contents))
    throw damaged(': it has been changed since it was made.');
  try {
    return checkShape(ContentsSchema, file);
  } catch (error) {
    throw damaged(`. ${(error as AddendError).message}`);
  }
}

/** Of the data, not its text, so spacing, escapes and the order of keys make no difference. */
function checksumOf(contents: object): string {
  const inKeyOrder = (_: string, value: unknown): unknown =>
    typeof value === 'object' && value !== null && !Array.isArray(value)
      ? Object.fromEntries(Object.entries(value).sort(([first], [second]) => (first < second ? -1 : 1)))
      : value;
  return bytesToHex(sha256(utf8ToBytes(JSON.stringify(contents, inKeyOrder))));
}

function* soundOf<Item>(
  records: readonly unknown[],
  check: (record: unknown) => Item,
  onDamage: OnDamage,
): Task<Item[]> {
  const items: Item[] = [];
  for (const [index, record] of records.entries()) {
    try {
      items.push(check(record));
    } catch (error) {
      if (!(error instanceof AddendError)) throw error;
      onDamage(record, error.message, index);
    }
    yield;
  }
  return items;
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

const refusal = (cause: string): AddendError =>
  new AddendError('bad-option', `${cause} Choose a file made by "Save a backup".`);

const damaged = (how: string): AddendError =>
  new AddendError('bad-option', `That backup is damaged${how} Try another copy.`);
