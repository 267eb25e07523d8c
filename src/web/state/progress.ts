import { signal } from '@preact/signals';
import type { SavedGame } from '../../play/save-format.js';
import { panel } from './panel.js';
import { status, table } from './table.js';

export type Progress = Pick<SavedGame, 'seconds' | 'usedUndo' | 'usedHints'>;

export const NO_PROGRESS: Progress = { seconds: 0, usedUndo: false, usedHints: false };

/** What is known of the player's own game beside its moves. */
export const progress = signal<Progress>(NO_PROGRESS);

export function noteProgress(change: Partial<Progress>): void {
  progress.value = { ...progress.peek(), ...change };
}

/** The clock starts with the first move, and runs only while the cards are in front of the player. */
export function runClock(): void {
  setInterval(() => {
    const { history, activity } = table.value;
    const isAway = document.hidden || activity !== undefined || panel.value !== null;
    if (!isAway && history.steps.length > 0 && status.value === 'playing') {
      noteProgress({ seconds: progress.value.seconds + 1 });
    }
  }, 1000);
}

/** `4:05`, `1:02:03` */
export function formatSeconds(seconds: number): string {
  const twoDigits = (number: number): string => String(Math.floor(number) % 60).padStart(2, '0');
  const hours = Math.floor(seconds / 3600);
  return `${hours > 0 ? `${hours}:${twoDigits(seconds / 60)}` : Math.floor(seconds / 60)}:${twoDigits(seconds)}`;
}
