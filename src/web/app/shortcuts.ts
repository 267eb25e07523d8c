import { askCoach } from '../shared/advice/ask-coach.js';
import type { Page } from '../shared/page.js';
import { isStack, zoneSize } from '../table/boards/board.js';
import { boardOn } from '../table/boards/boards.js';
import { focusCard } from '../table/input/focus.js';
import { attempt } from '../table/input/moves.js';
import { dealOrPause } from '../table/input/pace.js';
import { takesShown } from '../table/input/passing.js';
import { redo, undo } from '../table/input/undo.js';
import {
  cardsByZone,
  endsInWords,
  stackInWords,
  standingInWords,
} from '../table/narration/table-in-words.js';

const DIGITS = '1234567890';
/** The keys of Undo and Redo. */
const MAY_REPEAT = /^[urz]$/i;

const letters = (page: Page): Readonly<Record<string, () => unknown>> => ({
  d: () => page.table.value.game.deals && dealOrPause(page),
  t: () => boardOn(page).pass && attempt(page, 'redeal'),
  x: () => takeTheOnly(page),
  u: () => undo(page),
  r: () => redo(page),
  h: () => page.allows('hints') && askCoach(page, 'giveHint'),
  f: () => readFreeCards(page),
  s: () => page.announcer.announce(standingInWords(page.mode.value)),
  a: () => page.announcer.repeat(),
  '?': () => page.routes.openPanel('keys'),
});

export function listenForShortcuts(page: Page): void {
  const onKey = (event: KeyboardEvent): void => {
    const isElsewhere =
      page.routes.panel.value || (event.target as Element).closest('input, select, textarea');
    const action = isElsewhere || event.defaultPrevented ? undefined : actionFor(page, event);
    if (!action) return;
    event.preventDefault();
    // A key that is held a little long must not deal past what there is to take.
    if (!event.repeat || MAY_REPEAT.test(event.key)) action();
  };
  addEventListener('keydown', onKey);
}

function actionFor(
  page: Page,
  { key, code, shiftKey, ctrlKey, metaKey, altKey }: KeyboardEvent,
): (() => unknown) | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (key.toLowerCase() !== 'z') return undefined;
    return shiftKey ? () => redo(page) : () => undo(page);
  }
  if (key === 'Escape') return () => letGo(page);
  if (!page.settings.value.shortcuts) return undefined;
  // The character comes first, since some keyboards need Shift for any digit.
  if (/^\d$/.test(key)) return () => visitZone(page, DIGITS.indexOf(key));
  if (shiftKey && /^Digit\d$/.test(code))
    return () => visitZone(page, DIGITS.length + DIGITS.indexOf(code.slice(-1)));
  return letters(page)[key.toLowerCase()];
}

function takeTheOnly(page: Page): void {
  const takes = page.allows('pace') ? takesShown(page) : [];
  if (takes.length === 1) attempt(page, takes[0]);
}

function letGo({ pause, messages }: Page): void {
  pause();
  if (messages.selection.value.length > 0) messages.select([]);
}

function visitZone({ view, pause, table, announcer }: Page, index: number): void {
  const zone = view.value.zones.at(index);
  if (!zone) return;
  pause();
  focusCard(zone.cards.at(-1));
  const words = isStack(zone)
    ? stackInWords(table.value, zone, zoneSize(view.value, zone))
    : endsInWords(table.value, zone);
  announcer.announce(words);
}

function readFreeCards({ view, announcer, table }: Page): void {
  const { inPlay } = view.value;
  focusCard(inPlay.at(0));
  announcer.announce(
    inPlay.length > 0 ? `Free: ${cardsByZone(table.value, inPlay, 'in')}.` : 'No card is free.',
  );
}
