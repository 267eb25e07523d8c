import type { GameRecord } from '../../../play/record.js';
import { AddendError } from '../../../util/errors.js';
import { type Message, recordOf } from '../../session/mode.js';
import { type Answer, faultInWords } from '../../worker/client.js';
import type { Jobs } from '../../worker/jobs.js';
import type { Page } from '../page.js';

/** A quick answer needs no notice that it is coming. */
const PATIENCE_MS = 250;

const createPending = (): { asking?: AbortController } => ({});

/** The cards on screen. Whatever the coach says of them is help, so the mode hears of it. */
export function cardsToAskAbout({ mode, table }: Page): GameRecord {
  mode.value.noteHelp?.();
  return recordOf(table.value);
}

/** As `search`, but the table says why if it fails. */
export function question<Name extends keyof Jobs>(
  page: Page,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Answer<Name> | undefined> {
  return search(page, name, ...args).catch(
    ({ message }: AddendError) => void page.messages.say({ text: message, tone: 'warning' }),
  );
}

/**
 * Runs a job that the player waits for. The answer is undefined if the table changes first, if the player stops it, or if
 * another is begun. Throws an AddendError if it fails.
 */
export async function search<Name extends keyof Jobs>(
  { stateOf, table, messages, worker }: Page,
  name: Name,
  ...args: Parameters<Jobs[Name]>
): Promise<Answer<Name> | undefined> {
  const pending = stateOf(createPending);
  pending.asking?.abort();
  const asking = new AbortController();
  pending.asking = asking;
  const about = table.value;
  const unsubscribe = table.subscribe((now) => now !== about && asking.abort());
  const thinking: Message = { text: 'Thinking…', actions: [{ label: 'Stop', run: () => asking.abort() }] };
  const notice = setTimeout(() => messages.say(thinking), PATIENCE_MS);
  const stopThinking = (): void => {
    clearTimeout(notice);
    if (messages.reply.peek() === thinking) messages.say(undefined);
  };
  asking.signal.addEventListener('abort', stopThinking);
  try {
    return await worker.runUntil(asking.signal, name, ...args);
  } catch (error) {
    throw new AddendError('bad-option', faultInWords(error));
  } finally {
    stopThinking();
    unsubscribe();
  }
}
