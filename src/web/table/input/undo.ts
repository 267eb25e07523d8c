import { batch } from '@preact/signals';
import { type History, redone, undone } from '../../../play/history.js';
import type { Session } from '../../session/session.js';

/** An undo of more moves than this is worth a word. */
const SHORT_RUN = 3;

export function jumpTo({ pause, mode }: Session, history: History): void {
  batch(() => {
    pause();
    mode.value.setHistory(history);
  });
}

export const canUndo = ({ table, mode }: Session): boolean =>
  table.value.history.at > 0 || mode.value.takeBack?.() !== undefined;

export function undo(session: Session): void {
  const instead = session.mode.value.takeBack?.();
  if (instead) return void instead();
  const { history } = session.table.value;
  if (history.at === 0) return;
  jumpTo(session, undone(history));
  const moves = history.at - session.table.value.history.at;
  if (moves > SHORT_RUN)
    session.messages.say({ text: `Undo went back ${moves} moves, to your last tap. Redo plays them again.` });
}

export function redo(session: Session): void {
  const { history } = session.table.value;
  if (history.at < history.steps.length) jumpTo(session, redone(history));
}

/** To the position after this many moves. The later ones stay, to be redone. */
export const goTo = (session: Session, at: number): void =>
  jumpTo(session, { ...session.table.value.history, at });

export function restart(session: Session): void {
  session.pause();
  if (session.mode.value.restart) session.mode.value.restart();
  else goTo(session, 0);
}
