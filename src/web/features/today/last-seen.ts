import { effect, signal } from '@preact/signals';
import * as v from 'valibot';
import type { Day } from '../../../util/days.js';
import { hasNewsToday } from '../../session/messages.js';
import { today } from '../../shared/dailies/calendar-day.js';
import { drafts } from '../../storage/local-store.js';

const SEEN = 'today-seen';
const storedDay = (): Day => drafts.get(SEEN, v.string()) ?? '';
const lastSeen = signal(storedDay());

/** The dot goes once the player has looked, whether or not they play, so it never nags. */
export function watchForNews(): void {
  drafts.follow(SEEN, () => (lastSeen.value = storedDay()), new AbortController().signal);
  effect(() => {
    hasNewsToday.value = lastSeen.value < today.value;
  });
}

export function noteSeen(day: Day): void {
  lastSeen.value = day;
  drafts.set(SEEN, day);
}
