import { effect } from '@preact/signals';
import type { Card } from '../../../cards/card.js';
import { offers, reply, selection } from '../../session/messages.js';
import { type Message, type Mode, mode, type Offer, type Table, table, view } from '../../session/mode.js';
import { prompt, result } from './commentary.js';
import { mates } from '../input/mates.js';
import { isRunning } from '../input/pace.js';
import { announce } from './announcer.js';
import { sentences } from './spoken-words.js';
import { changeInWords, matesInWords, messageInWords, standingInWords } from './table-in-words.js';

/** Announces each change to the table, and what is newly said of it. A run of moves is told once, when it stops. */
export function narrate(): void {
  let told: { readonly mode: Mode; readonly table: Table } | undefined;
  let toldReply: Message | undefined;
  let toldWords = '';
  let toldOffers: readonly Offer[] = [];
  let wasRunning = false;
  let toldSelection: readonly Card[] = [];
  let isDue = false;

  function tell(): void {
    isDue = false;
    if (isRunning.value && !wasRunning) announce('Playing on.');
    wasRunning = isRunning.value;
    if (wasRunning) return;
    const before = told?.mode === mode.value ? told.table : undefined;
    const change = before ? changeInWords(before, table.value) : standingInWords();
    const standing = result.value ?? prompt.value;
    const words = standing ? messageInWords(standing) : '';
    const isWorthSaying = !before || (!standing?.isStanding && (words !== toldWords || change !== ''));
    const letGo = toldSelection.length > 0 && selection.value.length === 0 && !change;
    announce(
      sentences(
        change,
        reply.value && reply.value !== toldReply ? messageInWords(reply.value) : '',
        selection.value.length > 0 && toldSelection.length === 0 ? matesInWords(mates.value, view.value) : '',
        isWorthSaying ? words : '',
        ...offers.value
          .filter((each) => !toldOffers.includes(each))
          .map(({ text, action }) => messageInWords({ text, actions: [action] })),
        letGo ? 'Nothing is selected.' : '',
      ),
    );
    told = { mode: mode.value, table: table.value };
    toldReply = reply.value;
    toldWords = words;
    toldOffers = offers.value;
    toldSelection = selection.value;
  }

  effect(() => {
    for (const heard of [table, prompt, reply, result, offers, selection, isRunning]) heard.value;
    // One action may set several signals in turn, and makes one announcement.
    if (!isDue) queueMicrotask(tell);
    isDue = true;
  });
}
