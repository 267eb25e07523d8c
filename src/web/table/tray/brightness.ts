import { stockSize } from '../boards/board.js';
import { isRunning } from '../input/pace.js';
import type { TableSession } from '../table-session.js';

/** Whether Deal is the next thing to do. It goes only by what the player has been shown, so it gives nothing away. */
export function isDealNext(session: TableSession): boolean {
  const { commentary, messages } = session;
  if (isRunning(session)) return true;
  if (session.status.value !== 'playing' || stockSize(session.view.value) === 0) return false;
  if (commentary.marks.value?.size) return commentary.marks.value.has('deal');
  return (
    !commentary.turn.value?.isDue &&
    messages.selection.value.length === 0 &&
    !commentary.prompt.value?.actions?.some(({ tone }) => tone === 'primary')
  );
}
