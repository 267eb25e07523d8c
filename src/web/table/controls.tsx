import { GraduationCap, Lightbulb, Redo2, RotateCcw, Shuffle, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { allows, pause, table } from '../current/mode.js';
import { loaded, openMode, openPanel } from '../current/routes.js';
import { Tool } from '../ui/buttons.js';
import type * as Advice from './advice/hints.js';
import { Dealer } from './dealer.js';
import { board } from './mechanics/boards.js';
import { goTo, redo, undo } from './undo.js';

/** The controls of a mode in which the player makes moves on the screen. */
export function PlayControls(): JSX.Element {
  return (
    <>
      {board.value.stockName && <Dealer />}
      <Toolbar>
        <Tool
          icon={Lightbulb}
          label="Hint"
          disabled={!allows('hints')}
          onClick={() => askCoach('giveHint')}
        />
        <Tool icon={GraduationCap} label="Coach" onClick={() => openPanel('coach')} />
        <Tool icon={RotateCcw} label="Restart" onClick={() => goTo(0)} />
        <Tool icon={Shuffle} label="New game" onClick={newGame} />
      </Toolbar>
    </>
  );
}

/** Undo and Redo, then the mode's own tools. */
export function Toolbar({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const { at, steps } = table.value.history;
  return (
    <div class="toolbar">
      <Tool icon={Undo2} label="Undo" disabled={at === 0} onClick={undo} />
      <Tool icon={Redo2} label="Redo" disabled={at === steps.length} onClick={redo} />
      {children}
    </div>
  );
}

export const newGame = (): Promise<boolean> => openMode('play', { entry: table.value.entry, deal: 'new' });

/** The coach's advice and its worker load on the first request. */
export async function askCoach(request: keyof typeof Advice): Promise<void> {
  pause();
  await (await loaded(import('./advice/hints.js')))?.[request]();
}
