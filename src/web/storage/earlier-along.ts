import { fromEarlierAlong, SetbacksSchema } from '../../saves/along-game.js';
import { SavedAlongSchema } from '../../saves/format.js';
import { AddendError } from '../../util/errors.js';
import { ALONG_NOTE, CORRECTION_NOTE } from './notes.js';
import { latestGame } from './saved-games.js';
import type { BrowserStorage } from './storage.js';

/** It has no date, so it goes just behind the game that was played last, and the page opens where it did. */
export async function dateForEarlierAlong(storage: BrowserStorage): Promise<number> {
  const latest = (await latestGame(storage))?.playedAt;
  return latest ? latest - 1 : Date.now();
}

/** Turns the note of formats 1 and 2 into a saved game. One that cannot be read is left, and goes into any backup. */
export async function adoptEarlierAlong(storage: BrowserStorage): Promise<void> {
  const { notes, outbox } = storage;
  const date = await dateForEarlierAlong(storage);
  const earlier = notes.get(ALONG_NOTE, SavedAlongSchema);
  const corrections = notes.get(CORRECTION_NOTE, SetbacksSchema);
  try {
    const adopted = earlier && fromEarlierAlong(earlier, date, corrections?.setbacks);
    if (!adopted) return;
    outbox.post(adopted);
    if (corrections) notes.set(CORRECTION_NOTE, { link: adopted.game.link, changes: corrections.changes });
    notes.set(ALONG_NOTE, undefined);
    await outbox.flush();
  } catch (error) {
    if (!(error instanceof AddendError)) throw error;
  }
}
