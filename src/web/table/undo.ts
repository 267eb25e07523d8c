import { batch } from '@preact/signals';
import type { History } from '../../play/history.js';
import { redone, undone } from '../../play/history.js';
import { mode, pause, table } from '../current/mode.js';
export function travel(history: History): void {
  batch(() => {
    pause();
    mode.value.setHistory(history);
  });
}

export const undo = (): void => travel(undone(table.value.history));
export const redo = (): void => travel(redone(table.value.history));
/** To the position after this many moves. The later ones stay, to be redone. */
export const goTo = (at: number): void => travel({ ...table.value.history, at });
