import type { MessageAction } from '../../session/mode.js';
import { goTo } from '../../table/input/undo.js';
import type { Page } from '../page.js';

/** `at` counts the moves before the one that lost the game. */
export function takeBackTo(page: Page, at: number): MessageAction {
  const run = (): void => {
    goTo(page, at);
    page.messages.say({ text: `You are back at move ${at + 1}, just before the game was lost.` });
  };
  return { label: 'Take me back', run };
}
