import * as v from 'valibot';
import { type Note, NoteSchema } from '../../saves/format.js';
import { type LocalTexts, parsed } from './local-texts.js';
import type { Outbox } from './outbox.js';

export const SETTINGS_NOTE = 'settings';
/** Only formats 1 and 2 wrote it. */
export const ALONG_NOTE = 'along';
export const CORRECTION_NOTE = 'along-corrections';

const PREFIX = 'addend-draft:';
const keyOf = (name: string): string => (name === SETTINGS_NOTE ? 'addend-settings' : PREFIX + name);
const revisionKey = (key: string): string => `addend-revision:${key}`;

/**
 * Small things that outlast a reload: the settings, cards being typed in, the next deals. They are read at once from
 * localStorage. A browser that is killed loses the last seconds of that, so the database has a copy of each.
 */
export class Notes {
  constructor(
    private readonly texts: LocalTexts,
    private readonly outbox: Outbox,
  ) {}

  /** Undefined if there is none, or if it is damaged. */
  get<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    return parsed(this.texts.get(keyOf(name)), schema);
  }

  /** As `get`, but a component or an effect that calls it follows changes, in this tab or another. */
  watch<Value>(name: string, schema: v.GenericSchema<unknown, Value>): Value | undefined {
    return parsed(this.texts.watch(keyOf(name)), schema);
  }

  /** Undefined deletes it. */
  set(name: string, value: unknown): void {
    const key = keyOf(name);
    // The time outranks a later copy that localStorage has lost, and that the database could not give back.
    const note = {
      key,
      revision: Math.max(Date.now(), this.revisionOf(key) + 1),
      text: JSON.stringify(value) ?? null,
    };
    this.take(note);
    this.outbox.post({ note });
  }

  /** All but the settings. */
  clear(): void {
    for (const key of this.texts.keys(PREFIX)) this.set(key.slice(PREFIX.length), undefined);
  }

  /** Takes those of the database's copies that are newer. */
  restore(stored: readonly unknown[]): void {
    for (const note of stored)
      if (v.is(NoteSchema, note) && note.revision > this.revisionOf(note.key)) this.take(note);
    this.texts.refresh();
  }

  private revisionOf(key: string): number {
    return Number(this.texts.get(revisionKey(key))) || 0;
  }

  private take({ key, revision, text }: Note): void {
    this.texts.set(revisionKey(key), String(revision));
    this.texts.set(key, text);
  }
}
