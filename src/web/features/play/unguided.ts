import { effect } from '@preact/signals';
import * as v from 'valibot';
import { mode, status } from '../../session/mode.js';
import { drafts } from '../../storage/local-store.js';
import { isGuided } from '../../table/guided.js';

/* The latest games that have been Traditional from their first move. The setting may change at any time. */

const UNGUIDED = 'unguided';
const MOST_KEPT = 20;
const links = (): string[] => drafts.get(UNGUIDED, v.array(v.string())) ?? [];

export const isUnguided = (link: string): boolean => links().includes(link);

export function setUnguided(link: string, isSo: boolean): void {
  if (isSo === isUnguided(link)) return;
  drafts.set(
    UNGUIDED,
    isSo ? [link, ...links()].slice(0, MOST_KEPT) : links().filter((each) => each !== link),
  );
}

/** Guided play points things out as soon as it is on, whether or not a move is made. */
export function watchForGuidance(): void {
  effect(() => {
    const { link } = mode.value;
    if (link && isGuided.value && status.value === 'playing') setUnguided(link, false);
  });
}
