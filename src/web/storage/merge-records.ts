import * as v from 'valibot';
import { type PastGame, ResultSchema } from '../../progress/result.js';
import { type AnyPractice, AnyPracticeSchema, type Note } from '../../saves/format.js';
import { countOnce } from '../../saves/merging.js';
import { mergeGames, type SavedGame, SavedGameSchema } from '../../saves/saved-game.js';
import { gameOfTriedWay, unplayableWay } from '../../saves/tried-ways.js';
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
): Promise<{ known?: SavedGame; merged: SavedGame }> {
  const tables = writing.objectStore('tables');
  const known = await soundOrSetAside(writing, 'tables', SavedGameSchema, await tables.get(added.link));
  const merged = mergeGames(known ?? added, added);
  await tables.put(merged);
  return { known, merged };
}

export async function mergeNote(writing: Writing, added: Note): Promise<void> {
  const notes = writing.objectStore('notes');
  if (added.revision > ((await notes.get(added.key))?.revision ?? 0)) await notes.put(added);
}

/** Turns the tries that format 2 kept among the records of practice into part of their deals' games. */
export async function mergeTriedWays(writing: Writing): Promise<void> {
  const practice = writing.objectStore('practice');
  for (const record of await practice.getAll(IDBKeyRange.bound('way ', 'way \uffff'))) {
    const game = gameOfTriedWay(record);
    await (game ? mergeGame(writing, game) : writing.setAside(unplayableWay(record)));
    await practice.delete(record.id);
  }
}

async function soundOrSetAside<Shape>(
  writing: Writing,
  store: string,
  schema: v.GenericSchema<unknown, Shape>,
  record: unknown,
): Promise<Shape | undefined> {
  if (record === undefined) return undefined;
  const { success, output } = v.safeParse(schema, record);
  if (success) return output;
  await writing.setAside({ store, record, reason: 'It was damaged, and has been replaced.' });
  return undefined;
}
