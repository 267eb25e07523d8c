import * as v from 'valibot';
import { linkRanges, outlineOf } from '../../links/deal-link.js';
import type { Result } from '../../progress/result.js';
import { type SavedGame, SavedGameSchema } from '../../saves/format.js';
import { mergeGames } from '../../saves/merging.js';
import { AddendError } from '../../util/errors.js';
import { promptly } from './database.js';
import type { BrowserStorage } from './storage.js';

/** It `mustMerge` if what was stored of the deal could not be read. */
export function saveGame(
  { changes, outbox }: BrowserStorage,
  game: SavedGame,
  mustMerge: boolean,
): Promise<void> {
  if (!mustMerge) changes.tellOtherTabs('savedElsewhere', game);
  return outbox.post(game.link, { game, isBlind: mustMerge });
}

/**
 * Gives the saved game, if there is one, to `adopt`, which may throw an AddendError to mark it as damaged. Answers
 * false if storage could not be read, which is not to say that it holds nothing.
 */
export async function loadGame(
  storage: BrowserStorage,
  { game, deal, link }: Pick<Result, 'game' | 'deal' | 'link'>,
  adopt: (saved: SavedGame) => void,
): Promise<boolean> {
  const { database, outbox } = storage;
  const read = (): Promise<unknown> => database.use((database) => database.get('tables', link));
  // What is waiting may be written, and leave the outbox, while the database is being read.
  const before = outbox.waitingAt(link);
  let stored: unknown;
  let isRead = true;
  try {
    if (!before || before.isBlind)
      stored = (await promptly(read())) ?? (await promptly(relink(storage, game, deal, link)));
  } catch (error) {
    isRead = false;
    outbox.reportFailure(error);
  }
  const unsaved = outbox.waitingAt(link) ?? before;
  try {
    const known = stored === undefined ? undefined : v.parse(SavedGameSchema, stored);
    const saved =
      unsaved?.game && unsaved.isBlind ? mergeGames(known, unsaved.game).kept : (unsaved?.game ?? known);
    if (saved) adopt(saved);
  } catch (error) {
    if (!(error instanceof AddendError || v.isValiError(error))) throw error;
    await database.setAside('tables', [[link, error.message]]);
  }
  // Until such a save has been merged, a later one must not take its place unmerged.
  return isRead && !outbox.waitingAt(link)?.isBlind;
}

/** A link holds the name of its house rules, so one deal of one game may be stored under another. This moves it. */
async function relink(
  { database }: BrowserStorage,
  game: string,
  deal: string,
  link: string,
): Promise<SavedGame | undefined> {
  if (outlineOf(link).hasMoves) return undefined;
  const found = await database.use((database) =>
    Promise.all(
      linkRanges(game, deal).map((range) => database.getAll('tables', IDBKeyRange.bound(...range))),
    ),
  );
  const twin = found.flat().find((saved) => saved.game === game && saved.link !== link);
  if (!twin) return undefined;
  await database.write(async (writing) => {
    await writing.objectStore('tables').put({ ...twin, link });
    await writing.objectStore('tables').delete(twin.link);
  });
  return { ...twin, link };
}

/** The game played last, under these rules or any. It reads one record, however many there are. */
export async function latestGame(
  { outbox, database }: BrowserStorage,
  game?: string,
): Promise<SavedGame | undefined> {
  const unsaved = outbox.waiting().flatMap((record) => record.game ?? []);
  const reading = database.use(async (database) => {
    const { store } = database.transaction('tables');
    const cursor = await (game === undefined
      ? store.index('playedAt').openCursor(null, 'prev')
      : store.index('byGame').openCursor(IDBKeyRange.bound([game], [game, Infinity]), 'prev'));
    return cursor ? [cursor.value] : [];
  });
  return [...unsaved, ...((await promptly(reading).catch(outbox.reportFailure)) ?? [])]
    .filter((saved) => game === undefined || saved.game === game)
    .sort((first, second) => second.playedAt - first.playedAt)[0];
}

export async function recordResult(
  { outbox, changes }: BrowserStorage,
  result: Result,
  moves: string,
): Promise<void> {
  await outbox.post(`${result.outcome} ${result.finishedAt} ${result.link}`, {
    result: { ...result, moves },
  });
  changes.tell('gameEnded');
}

export const countResults = ({ database }: BrowserStorage): Promise<number> =>
  database.use((database) => database.count('results')).catch(() => 0);
