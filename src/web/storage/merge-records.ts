import * as v from 'valibot';
import { type PastGame, ResultSchema } from '../../progress/result.js';
import { type AnyPractice, AnyPracticeSchema, type SavedGame, SavedGameSchema } from '../../saves/format.js';
import { countOnce, mergeGames } from '../../saves/merging.js';
import type { Writing } from './database.js';

/* Each of these merges a record with what is stored, within a transaction. */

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
  await writing.setAside({ store, record, reason: 'It was damaged, and has been replaced.' });
  return undefined;
}
