import { effect } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import { sentences } from '../../../util/words.js';
import type { Message, Mode, Offer, TableState } from '../../session/mode.js';
import { afterPaint } from '../../ui/after-paint.js';
import { isRunning } from '../input/pace.js';
import type { TableSession } from '../table-session.js';
import { changeInWords, matesInWords, messageInWords, standingInWords } from './table-in-words.js';

/** Announces each change to the table, and what is newly said of it. A run of moves is told once, when it stops. */
export function narrate(session: TableSession, later = afterPaint): void {
  const { announcer, mode, table } = session;
  const { result, prompt } = session.commentary;
  const { reply, selection, offered } = session.messages;
  let told: { readonly mode: Mode; readonly table: TableState } | undefined;
  let toldReply: Message | undefined;
  let toldWords = '';
  let toldOffer: Offer | undefined;
  let wasRunning = false;
  let toldSelection: readonly Card[] = [];

  function tell(): void {
    if (isRunning(session) && !wasRunning) announcer.announce('Playing on.');
    wasRunning = isRunning(session);
    if (wasRunning) return;
    const before = told?.mode === mode.value ? told.table : undefined;
    const change = before ? changeInWords(before, mode.value) : standingInWords(mode.value);
    const standing = result.value ?? prompt.value;
    const words = standing ? messageInWords(table.value, standing) : '';
    const isWorthSaying = !before || (!standing?.isStanding && (words !== toldWords || change !== ''));
    const letGo = toldSelection.length > 0 && selection.value.length === 0 && !change;
    const offer = offered.value === toldOffer ? undefined : offered.value;
    announcer.announce(
      sentences(
        change,
        reply.value && reply.value !== toldReply ? messageInWords(table.value, reply.value) : '',
        selection.value.length > 0 && toldSelection.length === 0
          ? matesInWords(table.value, session.mates.lit.value)
          : '',
        isWorthSaying ? words : '',
        (!before && standing?.aside) || '',
        offer ? messageInWords(table.value, { text: offer.text, actions: [offer.action] }) : '',
        letGo ? 'Nothing is selected.' : '',
      ),
    );
    told = { mode: mode.value, table: table.value };
    toldReply = reply.value;
    toldWords = words;
    toldOffer = offered.value;
    toldSelection = selection.value;
  }

  effect(() => {
    for (const heard of [table, prompt, reply, result, offered, selection]) heard.value;
    isRunning(session);
    // One action may set several signals in turn, and makes one announcement.
    // An ending is told at once, before praise or a verdict takes the place of its plain title.
    announcer.putOff(tell, result.value ? (work): void => queueMicrotask(work) : later);
  });
}
