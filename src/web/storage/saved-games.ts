import * as v from 'valibot';
import { isAlongLink } from '../../links/along-link.js';
import { linkRanges, outlineOf } from '../../links/deal-link.js';
import type { Result } from '../../progress/result.js';
import { mergeGames, type SavedGame, SavedGameSchema } from '../../saves/saved-game.js';
import { AddendError } from '../../util/errors.js';
import { promptly, type Writing } from './database.js';
import { mergeGame } from './merge-records.js';
import type { Waiting } from './outbox.js';
import type { BrowserStorage } from './storage.js';

/* Each reader here includes what is still waiting in the outbox. */

/** Games as they will be once those that are waiting have been written. A damaged record is left as it is. */
export function gamesWithUnsaved(stored: readonly SavedGame[], unsaved: readonly Waiting[]): SavedGame[] {
  const all = new Map(stored.map((saved) => [saved.link, saved]));
  for (const game of unsaved.flatMap((each) => each.game ?? [])) {
    const known = v.safeParse(SavedGameSchema, all.get(game.link));
    all.set(game.link, known.success ? mergeGames(known.output, game) : game);
  }
  return [...all.values()];
}

/** Gives `take` each copy of a saved game that can be read. It may throw an AddendError to mark one as damaged. */
export async function loadGame(
  { database, outbox }: BrowserStorage,
  { game, deal, link }: Pick<Result, 'game' | 'deal' | 'link'>,
  take: (saved: SavedGame) => void,
): Promise<void> {
  // What is waiting may be written, and leave the outbox, while the database is being read.
  const unsaved = outbox.waiting().flatMap((each) => (each.game?.link === link ? each.game : []));
  const reading = database.write(async (writing) => {
    await gatherRenamed(writing, game, deal, link);
    return writing.objectStore('tables').getAll(link);
  });
  for (const record of [...((await promptly(reading).catch(outbox.reportFailure)) ?? []), ...unsaved]) {
    try {
      take(v.parse(SavedGameSchema, record));
    } catch (error) {
      if (!(error instanceof AddendError || v.isValiError(error))) throw error;
      await database.setAside('tables', [[link, error.message]]);
    }
  }
}

/** A link holds the name of its house rules, so one deal of one game may be stored under another. */
async function gatherRenamed(writing: Writing, game: string, deal: string, link: string): Promise<void> {
  if (outlineOf(link).hasMoves || isAlongLink(link)) return;
  const tables = writing.objectStore('tables');
  const found = await Promise.all(
    linkRanges(game, deal).map((range) => tables.getAll(IDBKeyRange.bound(...range))),
  );
  for (const record of found
    .flat()
    .filter((saved) => saved.game === game && saved.link !== link && !saved.told)) {
    const { success, output } = v.safeParse(SavedGameSchema, record);
    if (success) await Promise.all([mergeGame(writing, { ...output, link }), tables.delete(output.link)]);
  }
}

/** The game played last of all, or else under these rules, either on the screen or along. It reads no more than it must. */
export async function latestGame(
  { outbox, database }: BrowserStorage,
  game?: string,
  isAlong = false,
): Promise<SavedGame | undefined> {
  const fits = (saved: SavedGame): boolean =>
    game === undefined || (saved.game === game && Boolean(saved.told) === isAlong);
  const unsaved = outbox.waiting();
  const reading = database.use(async (database) => {
    const { store } = database.transaction('tables');
    let cursor = await (game === undefined
      ? store.index('playedAt').openCursor(null, 'prev')
      : store.index('byGame').openCursor(IDBKeyRange.bound([game], [game, Infinity]), 'prev'));
    while (cursor && !fits(cursor.value)) cursor = await cursor.continue();
    return cursor ? [cursor.value] : [];
  });
  return gamesWithUnsaved((await promptly(reading).catch(outbox.reportFailure)) ?? [], unsaved)
    .filter(fits)
    .sort((first, second) => second.playedAt - first.playedAt)[0];
}
