import { movesPlayed } from '../../../play/history.js';
import type { GameRecord } from '../../../play/record.js';
import { reply, say } from '../../session/messages.js';
import { type Message, mode, type Table, table } from '../../session/mode.js';
import { type Answer, COACH_FAILED, consult } from '../../worker/client.js';
import type { Jobs } from '../../worker/jobs.js';

/** A quick answer needs no notice that it is coming. */
const PATIENCE_MS = 250;

let pending: AbortController | undefined;

export const recordOf = ({ game, start, history }: Table): GameRecord => ({
  rules: game.rules,
  start,
  moves: movesPlayed(history),
});

/** The cards on screen. Whatever the coach says of them is help, so the mode hears of it. */
export function cardsToAskAbout(): GameRecord {
  mode.value.noteHelp?.();
  return recordOf(table.value);
}

/** An error loses its class on the way from the worker, but keeps its name. */
export const faultInWords = (error: unknown): string =>
  error instanceof Error && error.name === 'AddendError' ? error.message : COACH_FAILED;

/** The answer is undefined if the table changes first, if the player stops it, or if another question is asked. */
export async function question<Name extends keyof Jobs>(
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Answer<Name> | undefined> {
  pending?.abort();
  const asking = new AbortController();
  pending = asking;
  const about = table.value;
  const unsubscribe = table.subscribe((now) => now !== about && asking.abort());
  const thinking: Message = { text: 'Thinking…', actions: [{ label: 'Stop', run: () => asking.abort() }] };
  const notice = setTimeout(() => say(thinking), PATIENCE_MS);
  const stopThinking = (): void => {
    clearTimeout(notice);
    if (reply.peek() === thinking) say(undefined);
  };
  asking.signal.addEventListener('abort', stopThinking);
  try {
    return await consult(asking.signal, name, ...args);
  } catch (error) {
    say({ text: faultInWords(error), tone: 'warning' });
    return undefined;
  } finally {
    stopThinking();
    unsubscribe();
  }
}
