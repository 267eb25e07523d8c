import { effect, type ReadonlySignal } from '@preact/signals';
import * as v from 'valibot';
import { statusOf, type TableState } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';
import { isGuided } from '../../table/input/moves.js';

/* The latest games that have been Traditional from their first move. The setting may change at any time. */

const UNGUIDED = 'unguided';
const MOST_KEPT = 20;
const links = ({ storage }: Page): string[] => storage.notes.get(UNGUIDED, v.array(v.string())) ?? [];

export const isUnguided = (page: Page, link: string): boolean => links(page).includes(link);

export function setUnguided(page: Page, link: string, isSo: boolean): void {
  if (isSo === isUnguided(page, link)) return;
  page.storage.notes.set(
    UNGUIDED,
    isSo ? [link, ...links(page)].slice(0, MOST_KEPT) : links(page).filter((each) => each !== link),
  );
}

/** Guided play points things out as soon as it is on, whether or not a move is made. */
export function watchForGuidance(page: Page, link: string, table: ReadonlySignal<TableState>): () => void {
  return effect(() => {
    if (isGuided(page, table.value.game) && statusOf(table.value) === 'playing')
      setUnguided(page, link, false);
  });
}
