import { type MessageAction, recordOf } from '../../session/mode.js';
import { goTo } from '../../table/input/undo.js';
import type { Page } from '../page.js';

/** `at` counts the moves before the one that lost the game. */
export function takeBackTo(page: Page, at: number): MessageAction {
  const run = async (): Promise<void> => {
    const record = recordOf(page.table.value);
    goTo(page, at);
    page.messages.say({ text: `You are back at move ${at + 1}, just before the game was lost.` });
    (await page.routes.loaded(import('./memory.js')))?.rememberTurning(page, record, at);
  };
  return { label: 'Take me back', run };
}
