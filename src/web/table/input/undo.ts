import { batch, computed } from '@preact/signals';
import { type History, redone, undone } from '../../../play/history.js';
import { say } from '../../session/messages.js';
import { mode, pause, table } from '../../session/mode.js';

/** An undo of more moves than this is worth a word. */
const SHORT_RUN = 3;

export function travel(history: History): void {
  batch(() => {
    pause();
    mode.value.setHistory(history);
  });
}

export const canUndo = computed(() => table.value.history.at > 0 || mode.value.takeBack?.() !== undefined);

export function undo(): void {
  const instead = mode.value.takeBack?.();
  if (instead) return void instead();
  const { history } = table.value;
  if (history.at === 0) return;
  travel(undone(history));
  const moves = history.at - table.value.history.at;
  if (moves > SHORT_RUN)
    say({ text: `Undo went back ${moves} moves, to your last tap. Redo plays them again.` });
}

export function redo(): void {
  const { history } = table.value;
  if (history.at < history.steps.length) travel(redone(history));
}

/** To the position after this many moves. The later ones stay, to be redone. */
export const goTo = (at: number): void => travel({ ...table.value.history, at });

export function restart(): void {
  pause();
  if (mode.value.restart) mode.value.restart();
  else goTo(0);
}
