import { signal } from '@preact/signals';
import type * as Parts from './finale-parts.js';

/** All that the end of a game needs. It is no part of the first screen, and is fetched as soon as that is up. */
export const finale = signal<typeof Parts | undefined>(undefined);

export async function loadFinale(): Promise<typeof Parts> {
  const parts = await import('./finale-parts.js');
  if (!finale.peek()) {
    finale.value = parts;
    parts.studyEndings();
  }
  return parts;
}
