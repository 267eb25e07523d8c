import { EarlierCorrectionsSchema, fromEarlierAlong } from '../../saves/along-game.js';
import { SavedAlongSchema } from '../../saves/format.js';
import { AddendError } from '../../util/errors.js';
import { type Database, promptly } from './database.js';
import { ALONG_NOTE, CORRECTION_NOTE, type Notes } from './notes.js';
import type { Outbox } from './outbox.js';

/** It has no date, so it goes just behind the game that was played last, and the page opens where it did. */
export function dateBehind(games: readonly { readonly playedAt: number }[]): number {
  const latest = games.reduce((last, { playedAt }) => Math.max(last, playedAt || 0), 0);
  return latest > 1 ? latest - 1 : Date.now();
}

/** Turns the note of formats 1 and 2 into a saved game. One that cannot be read is left, and goes into any backup. */
export async function adoptEarlierAlong(database: Database, outbox: Outbox, notes: Notes): Promise<void> {
  const date = dateBehind(await promptly(database.use((opened) => opened.getAll('tables'))).catch(() => []));
  const earlier = notes.get(ALONG_NOTE, SavedAlongSchema);
  const corrections = notes.get(CORRECTION_NOTE, EarlierCorrectionsSchema);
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
