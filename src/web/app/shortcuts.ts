import { select, selection } from '../session/messages.js';
import { allows, pause, table, view } from '../session/mode.js';
import { openPanel, panel } from '../session/routes.js';
import { settings } from '../session/settings.js';
import { isStack, zoneSize } from '../table/boards/board.js';
import { askCoach } from '../shared/controls/play-controls.js';
import { board } from '../table/boards/boards.js';
import { attempt } from '../table/input/moves.js';
import { dealOrPause } from '../table/input/pace.js';
import { redo, undo } from '../table/input/undo.js';
import { announce, announceAgain } from '../table/narration/announcer.js';
import { focusCard } from '../table/input/focus.js';
import { cardsByZone, endsInWords, stackInWords, standingInWords } from '../table/narration/table-in-words.js';

const DIGITS = '1234567890';

const LETTERS: Readonly<Record<string, () => unknown>> = {
  d: () => table.value.game.deals && dealOrPause(),
  t: () => board.value.pass && attempt('redeal'),
  u: undo,
  r: redo,
  h: () => allows('hints') && askCoach('giveHint'),
  f: readFreeCards,
  s: () => announce(standingInWords()),
  a: announceAgain,
  '?': () => openPanel('keys'),
};

/** `earlyKeys` were pressed while this was on its way. */
export function listenForShortcuts(earlyKeys: readonly KeyboardEvent[] = []): void {
  const onKey = (event: KeyboardEvent): void => {
    const isElsewhere = panel.value || (event.target as Element).closest('input, select, textarea');
    const action = isElsewhere || event.defaultPrevented ? undefined : actionFor(event);
    if (!action) return;
    event.preventDefault();
    // A key that is held a little long must not deal past what there is to take.
    if (!event.repeat || action === undo || action === redo) action();
  };
  addEventListener('keydown', onKey);
  earlyKeys.forEach(onKey);
}

function actionFor({
  key,
  code,
  shiftKey,
  ctrlKey,
  metaKey,
  altKey,
}: KeyboardEvent): (() => unknown) | undefined {
  if (altKey) return undefined;
  if (ctrlKey || metaKey) {
    if (key.toLowerCase() !== 'z') return undefined;
    return shiftKey ? redo : undo;
  }
  if (key === 'Escape') return letGo;
  if (!settings.value.shortcuts) return undefined;
  // The character comes first, since some keyboards need Shift for any digit.
  if (/^\d$/.test(key)) return () => visitZone(DIGITS.indexOf(key));
  if (shiftKey && /^Digit\d$/.test(code))
    return () => visitZone(DIGITS.length + DIGITS.indexOf(code.slice(-1)));
  return LETTERS[key.toLowerCase()];
}

function letGo(): void {
  pause();
  if (selection.value.length > 0) select([]);
}

function visitZone(index: number): void {
  const zone = view.value.zones.at(index);
  if (!zone) return;
  pause();
  focusCard(zone.cards.at(-1));
  const words = isStack(zone) ? stackInWords(zone, zoneSize(view.value, zone)) : endsInWords(zone);
  // After whatever the pause has to report.
  queueMicrotask(() => announce(words));
}

function readFreeCards(): void {
  const { inPlay } = view.value;
  focusCard(inPlay.at(0));
  announce(inPlay.length > 0 ? `Free: ${cardsByZone(inPlay, view.value, 'in')}.` : 'No card is free.');
}
