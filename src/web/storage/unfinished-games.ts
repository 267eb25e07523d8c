import * as v from 'valibot';
import type { Position } from '../../games/game.js';
import { createGame } from '../../games/mechanics.js';
import { parseMoves } from '../../games/move.js';
import { openableSetup } from '../../links/deal-link.js';
import { replay } from '../../play/record.js';
import { historyIn, linesPlayed, type SavedGame, SavedGameSchema } from '../../saves/saved-game.js';
import { gamesWithUnsaved } from './saved-games.js';
import type { BrowserStorage } from './storage.js';

/** Deals begun and not ended, the latest first. */
export async function loadUnfinished({ outbox, database }: BrowserStorage): Promise<SavedGame[] | undefined> {
  const unsaved = outbox.waiting();
  const records = await database
    .use((database) => database.getAllFromIndex('tables', 'status', 'playing'))
    .catch(outbox.reportFailure);
  if (!records) return undefined;
  const damaged = new Set(records.filter((record) => !v.safeParse(SavedGameSchema, record).success));
  await database.setAside(
    'tables',
    [...damaged].map(({ link }) => [link, 'It is not a table.']),
  );
  return gamesWithUnsaved(
    records.flatMap((record) => (damaged.has(record) ? [] : v.parse(SavedGameSchema, record))),
    unsaved,
  )
    .filter(isUnfinished)
    .sort((first, second) => second.playedAt - first.playedAt);
}

export const isUnfinished = (saved: SavedGame): boolean =>
  saved.status === 'playing' && linesPlayed(saved).length > 0 && !isWonAndUndone(saved);

function isWonAndUndone(saved: SavedGame): boolean {
  const { moves, at } = historyIn(saved);
  const setup = !saved.told && moves.split(' ').length > at && openableSetup(saved.link);
  if (!setup) return false;
  const game = createGame(setup.entry.rules);
  try {
    return game.status(replay(game, setup.deal, parseMoves(moves)).at(-1) as Position) === 'won';
  } catch {
    // It is set aside when it is opened.
    return false;
  }
}
