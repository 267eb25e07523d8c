import { signal } from '@preact/signals';
import * as v from 'valibot';
import { type PastGame, ResultSchema } from '../../progress/result.js';
import { type AnyPractice, AnyPracticeSchema, type SavedGame, SavedGameSchema } from '../../saves/format.js';
import { countOnce, mergeGames } from '../../saves/merging.js';
import { causeOf, hasSetAside, promptly, type Writing, write } from './database.js';
import { drafts, Shelf } from './local-store.js';

/*
 * Every save goes to the outbox first, at once, and leaves it only when the database has it. So a database that is
 * slow, full or gone loses nothing, and whatever a closed page left here is written by the next one.
 */
const WaitingSchema = v.object({
  game: v.optional(SavedGameSchema),
  /** What was stored of this deal could not be read, so this must be merged with it, and not written over it. */
  isBlind: v.optional(v.boolean()),
  result: v.optional(v.object({ ...ResultSchema.entries, moves: v.string() })),
  practice: v.optional(AnyPracticeSchema),
});

export type Waiting = v.InferOutput<typeof WaitingSchema>;

const RETRY_MS = 2000;

const outbox = new Shelf('addend-unsaved:');
let flushing: Promise<void> | undefined;
let retry: ReturnType<typeof setTimeout> | undefined;

/** Why the database is out of use, until all that was waiting has been written. */
export const storageFailure = signal<string | undefined>(undefined);

export const waiting = (): Waiting[] =>
  outbox.names().flatMap((name) => outbox.get(name, WaitingSchema) ?? []);
export const waitingAt = (name: string): Waiting | undefined => outbox.get(name, WaitingSchema);
export const emptyOutbox = (): void => outbox.clear();

/** It replaces whatever was waiting under the same name. */
export function post(name: string, record: Waiting): Promise<void> {
  outbox.set(name, record);
  return flush();
}

/** Settles when the outbox is empty, or storage has failed again. */
export function flush(): Promise<void> {
  clearTimeout(retry);
  flushing ??= writeAll();
  return flushing;
}

/** Tells the player, and keeps trying. */
export function reportFailure(error: unknown): undefined {
  storageFailure.value = causeOf(error);
  clearTimeout(retry);
  retry = setTimeout(flush, RETRY_MS);
  return undefined;
}

async function writeAll(): Promise<void> {
  drafts.storeHeld();
  outbox.storeHeld();
  try {
    do {
      const written = await promptly(write(writeWaiting));
      for (const [name, text] of written) if (outbox.text(name) === text) outbox.delete(name);
    } while (outbox.names().length > 0);
    storageFailure.value = undefined;
  } catch (error) {
    reportFailure(error);
  } finally {
    flushing = undefined;
  }
}

async function writeWaiting(writing: Writing): Promise<Map<string, string | undefined>> {
  // The outbox is read once the transaction has its turn, so no tab can write an older save over a newer one.
  await writing.objectStore('houseRules').count();
  const texts = new Map(outbox.names().map((name) => [name, outbox.text(name)]));
  for (const { game, isBlind, result, practice } of waiting()) {
    if (practice) await mergePractice(writing, practice);
    if (result) await mergeResult(writing, result);
    if (game) await (isBlind ? mergeGame(writing, game) : writing.objectStore('tables').put(game));
  }
  return texts;
}

/** Answers whether anything changed. Reading and writing in one transaction, two tabs cannot both be first. */
export async function mergeResult(writing: Writing, { moves, ...added }: PastGame): Promise<boolean> {
  const { game, deal } = added;
  const [results, replays] = [writing.objectStore('results'), writing.objectStore('replays')];
  const known = await soundOrSetAside(writing, 'results', ResultSchema, await results.get([game, deal]));
  const { result, usesNewMoves } = countOnce(known, added);
  if (JSON.stringify(result) === JSON.stringify(known)) return false;
  await results.put(result);
  if (usesNewMoves)
    await (moves === null ? replays.delete([game, deal]) : replays.put({ game, deal, moves }));
  return true;
}

/** Answers whether it was new. */
export async function mergePractice(writing: Writing, added: AnyPractice): Promise<boolean> {
  const practice = writing.objectStore('practice');
  const known = await soundOrSetAside(writing, 'practice', AnyPracticeSchema, await practice.get(added.id));
  if (!known || added.at < known.at) await practice.put(added);
  return !known;
}

export async function mergeGame(
  writing: Writing,
  added: SavedGame,
): Promise<'taken' | 'beside' | 'behind' | 'same'> {
  const tables = writing.objectStore('tables');
  const known = await soundOrSetAside(writing, 'tables', SavedGameSchema, await tables.get(added.link));
  const { kept, beside } = mergeGames(known, added);
  if (JSON.stringify(kept) !== JSON.stringify(known)) await tables.put(kept);
  const isNewBeside = beside !== undefined && (await tables.count(beside.link)) === 0;
  if (isNewBeside) await tables.put(beside);
  const isLike = (other?: SavedGame): boolean => other?.moves === added.moves && other.at === added.at;
  if (isLike(known)) return 'same';
  return isNewBeside ? 'beside' : isLike(kept) ? 'taken' : 'behind';
}

async function soundOrSetAside<Shape>(
  writing: Writing,
  store: string,
  schema: v.GenericSchema<Shape>,
  record: unknown,
): Promise<Shape | undefined> {
  if (record === undefined || v.is(schema, record)) return record;
  await writing
    .objectStore('setAside')
    .add({ store, record, reason: 'It was damaged, and has been replaced.' });
  hasSetAside.value = true;
  return undefined;
}
