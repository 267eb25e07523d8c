import * as v from 'valibot';
import type { Day } from '../../../util/days.js';
import type { Page } from '../../shared/page.js';

const SEEN = 'today-seen';

/** The dot on Today goes once the player has looked, whether or not they play, so it never nags. */
export const isTodayUnseen = ({ storage, today }: Page): boolean =>
  (storage.notes.watch(SEEN, v.string()) ?? '') < today.value;

export const noteSeen = ({ storage }: Page, day: Day): void => storage.notes.set(SEEN, day);
