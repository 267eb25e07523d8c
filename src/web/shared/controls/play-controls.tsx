import { GraduationCap, Lightbulb, Redo2, RotateCcw, Shuffle, SlidersHorizontal, Undo2 } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import type { DealKind } from '../../../progress/result.js';
import type { Settings } from '../../../saves/settings.js';
import { allows, pause, type Table, table } from '../../session/mode.js';
import { loaded, openMode, openPanel } from '../../session/routes.js';
import { chosen, settings } from '../../session/settings.js';
import { Tool } from '../../ui/buttons.js';
import type * as Advice from '../advice/hints.js';
import { Dealer } from '../../table/tray/dealer.js';
import { board } from '../../table/boards/boards.js';
import { canUndo, redo, restart, undo } from '../../table/input/undo.js';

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
        <Tool icon={RotateCcw} label="Restart" onClick={restart} />
        <Tool icon={Shuffle} label="New game" onClick={newGame} />
        <Tool
          icon={SlidersHorizontal}
          label={KIND_NAMES[kindToDeal(table.value)]}
          detail="The kind of deal that New game gives"
          onClick={() => openPanel('dealKinds')}
        />
      </Toolbar>
    </>
  );
}

/** Undo and Redo, then the mode's own tools. */
export function Toolbar({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const { at, steps } = table.value.history;
  return (
    <div class="toolbar">
      <Tool icon={Undo2} label="Undo" disabled={!canUndo.value} onClick={undo} />
      <Tool icon={Redo2} label="Redo" disabled={at === steps.length} onClick={redo} />
      {children}
    </div>
  );
}

export const KIND_NAMES: Readonly<Record<DealKind, string>> = {
  any: 'Shuffle',
  winnable: 'Winnable',
  easy: 'Easy',
  medium: 'Medium',
  hard: 'Hard',
  daily: 'Daily',
};

/** What New game gives. House rules may have no easy deals at all, so they are shuffled unless the player asks. */
export function kindToDeal({ entry, game }: Pick<Table, 'entry' | 'game'>): Settings['deals'] {
  const kind = entry.id === HOUSE_ID ? (chosen.value.deals ?? 'any') : settings.value.deals;
  return game.isPureChance && kind !== 'any' ? 'winnable' : kind;
}

export const newGame = (): Promise<boolean> => openMode('play', { entry: table.value.entry, deal: 'new' });

/** The coach's advice and its worker load on the first request. */
export async function askCoach(request: keyof typeof Advice): Promise<void> {
  pause();
  await (await loaded(import('../advice/hints.js')))?.[request]();
}
