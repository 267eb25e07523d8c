import { movesPlayed } from '../../play/history.js';
import type { GameRecord } from '../../play/record.js';
import { say } from '../state/note.js';
import { noteProgress } from '../state/progress.js';
import { type Table, table } from '../state/table.js';
import { type Answer, COACH_FAILED, consult } from './client.js';
import type { Jobs } from './jobs.js';

/** A quick answer needs no notice that it is coming. */
const PATIENCE_MS = 250;

let pending: AbortController | undefined;

/** Whatever the coach says of the player's game is help, so asking about it is noted. */
export function recordToAskAbout({ game, setup, history }: Table, at = history.at): GameRecord {
  noteProgress({ usedHints: true });
  return { rules: game.rules, start: setup.deal, moves: movesPlayed({ ...history, at }) };
}

/**
 * Asks about the table as it is now. The answer is undefined if the table changes first, if the player stops
 * it, or if another question is asked.
 */
export async function question<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Answer<Name> | undefined> {
  pending?.abort();
  const asking = new AbortController();
  pending = asking;
  const about = table.value;
  const unsubscribe = table.subscribe((now) => now !== about && asking.abort());
  const stop = (): void => {
    asking.abort();
    say(null);
  };
  const notice = setTimeout(() => {
    if (!asking.signal.aborted) say({ text: 'Thinking…', actions: [{ label: 'Stop', run: stop }] });
  }, PATIENCE_MS);
  try {
    return await consult(asking.signal, name, ...args);
  } catch {
    say({ text: COACH_FAILED, tone: 'warning' });
    return undefined;
  } finally {
    clearTimeout(notice);
    unsubscribe();
  }
}
