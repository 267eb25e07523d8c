import { signal } from '@preact/signals';
import type { Entry } from '../../../games/catalogue.js';
import type { ColumnPosition } from '../../../games/columns/game.js';
import { PartGame } from '../../../games/columns/part-game.js';
import type { ColumnRules } from '../../../games/rules.js';
import { type History, historyOf } from '../../../play/history.js';
import type { MessageAction, Mode, TableState } from '../../session/mode.js';
import { PlayControls } from '../../shared/controls/play-controls.js';
import type { Page } from '../../shared/page.js';

export const leave = ({ routes }: Page): MessageAction => ({
  label: 'Leave the lesson',
  run: routes.leaveMode,
});
export const back = ({ routes }: Page): MessageAction => ({
  label: 'Back to my game',
  run: routes.leaveMode,
});

/** What a lesson says depends on its history alone, so Undo and Redo carry the lesson with them. */
export function lessonOn(opening: TableState): Pick<Mode, 'title' | 'table' | 'Controls' | 'setHistory'> {
  const shown = signal(opening);
  const setHistory = (history: History): void => {
    shown.value = { ...opening, history };
  };
  return { title: 'Lesson', table: shown, Controls: PlayControls, setHistory };
}

/** A table that counts only these cards. */
export function smallTable(entry: Entry, position: ColumnPosition): TableState & { readonly game: PartGame } {
  const game = new PartGame(entry.rules as ColumnRules, position);
  return { entry, game, start: { position }, history: historyOf(game, position, []) };
}
