import * as v from 'valibot';
import { causeOf, storageNotice } from './database.js';

/** Cards that are being typed in are in localStorage, where a tap is saved before the page can close. */
const PREFIX = 'addend-draft:';

/** Those that storage refused, which last until the page closes. */
const unsaved = new Map<string, unknown>();

/** Undefined if there is none, or if it is damaged. */
export function loadDraft<Draft>(name: string, schema: v.GenericSchema<unknown, Draft>): Draft | undefined {
  try {
    return v.parse(schema, unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? ''));
  } catch {
    return undefined;
  }
}

export function saveDraft(name: string, draft: unknown): void {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(draft));
    unsaved.delete(name);
  } catch (error) {
    if (unsaved.size === 0)
      storageNotice.value = { kind: 'failing', text: `Your cards are not being saved: ${causeOf(error)}` };
    unsaved.set(name, draft);
  }
}

export function eraseDrafts(): void {
  unsaved.clear();
  for (const key of Object.keys(localStorage)) if (key.startsWith(PREFIX)) localStorage.removeItem(key);
}
