import { signal } from '@preact/signals';
import * as v from 'valibot';
import { linkRanges, outlineOf } from '../../links/deal-link.js';
import type { Result } from '../../progress/result.js';
import { type SavedGame, SavedGameSchema } from '../../saves/format.js';
import { mergeGames } from '../../saves/merging.js';
import { AddendError } from '../../util/errors.js';
import { promptly, setAside, withDatabase, write } from './database.js';
import { post, reportFailure, waiting, waitingAt } from './outbox.js';

const otherTabs = new BroadcastChannel('addend-tables');

export function onSavedElsewhere(listener: (saved: SavedGame) => void): void {
  otherTabs.addEventListener('message', ({ data }: MessageEvent<SavedGame>) => listener(data));
}

/** `isBlind` if what was stored of the deal could not be read. */
export function saveGame(game: SavedGame, isBlind: boolean): Promise<void> {
  if (!isBlind) otherTabs.postMessage(game);
  return post(game.link, { game, isBlind });
}

/**
 * Gives the saved game, if there is one, to `adopt`, which may throw an AddendError to mark it as damaged. Answers
 * false if storage could not be read, which is not to say that it holds nothing.
 */
export async function loadGame(
  { game, deal, link }: Pick<Result, 'game' | 'deal' | 'link'>,
  adopt: (saved: SavedGame) => void,
): Promise<boolean> {
  const read = (): Promise<unknown> => withDatabase((database) => database.get('tables', link));
  // What is waiting may be written, and leave the outbox, while the database is being read.
  const before = waitingAt(link);
  let stored: unknown;
  let isRead = true;
  try {
    if (!before || before.isBlind)
      stored = (await promptly(read())) ?? (await promptly(relink(game, deal, link)));
  } catch (error) {
    isRead = false;
    reportFailure(error);
  }
  const unsaved = waitingAt(link) ?? before;
  try {
    const known = stored === undefined ? undefined : v.parse(SavedGameSchema, stored);
    const saved =
      unsaved?.game && unsaved.isBlind ? mergeGames(known, unsaved.game).kept : (unsaved?.game ?? known);
    if (saved) adopt(saved);
  } catch (error) {
    if (!(error instanceof AddendError || v.isValiError(error))) throw error;
    await setAside('tables', [[link, error.message]]);
  }
  // Until a blind save has been merged, a later one must not take its place unmerged.
  return isRead && !waitingAt(link)?.isBlind;
}

/** A link holds the name of its house rules, so one deal of one game may be stored under another. This moves it. */
async function relink(game: string, deal: string, link: string): Promise<SavedGame | undefined> {
  if (outlineOf(link).hasMoves) return undefined;
  const found = await withDatabase((database) =>
    Promise.all(
      linkRanges(game, deal).map((range) => database.getAll('tables', IDBKeyRange.bound(...range))),
    ),
  );
  const twin = found.flat().find((saved) => saved.game === game && saved.link !== link);
  if (!twin) return undefined;
  await write(async (writing) => {
    await writing.objectStore('tables').put({ ...twin, link });
    await writing.objectStore('tables').delete(twin.link);
  });
  return { ...twin, link };
}

/** The game played last, under these rules or any. It reads one record, however many there are. */
export async function latestGame(game?: string): Promise<SavedGame | undefined> {
  const unsaved = waiting().flatMap((record) => record.game ?? []);
  const reading = withDatabase(async (database) => {
    const { store } = database.transaction('tables');
    const cursor = await (game === undefined
      ? store.index('playedAt').openCursor(null, 'prev')
      : store.index('byGame').openCursor(IDBKeyRange.bound([game], [game, Infinity]), 'prev'));
    return cursor ? [cursor.value] : [];
  });
  return [...unsaved, ...((await promptly(reading).catch(reportFailure)) ?? [])]
    .filter((saved) => game === undefined || saved.game === game)
    .sort((first, second) => second.playedAt - first.playedAt)[0];
}

/** Counts up whenever a game ends here, or old results are recognised as daily deals. */
export const resultsRecorded = signal(0);

export async function recordResult(result: Result, moves: string): Promise<void> {
  await post(`${result.outcome} ${result.finishedAt} ${result.link}`, { result: { ...result, moves } });
  resultsRecorded.value++;
}

export const countResults = (): Promise<number> =>
  withDatabase((database) => database.count('results')).catch(() => 0);
