import * as v from 'valibot';
import type { Day } from '../../../util/days.js';
import type { Page } from '../../shared/page.js';
import { localDay } from '../../storage/local-day.js';
import { latestGame } from '../../storage/saved-games.js';

const SEEN = 'today-seen';

/** The dot on Today goes once the player has looked, whether or not they play, so it never nags. */
export const isTodayUnseen = ({ storage, today }: Page): boolean =>
  (storage.notes.watch(SEEN, v.string()) ?? '') < today.value;

/** The player has played before, but has neither played nor looked at Today since midnight. */
export async function isNewDay(page: Page): Promise<boolean> {
  const latest = isTodayUnseen(page) && (await latestGame(page.storage));
  return latest ? localDay(latest.playedAt) < page.today.value : false;
}

export const noteSeen = ({ storage }: Page, day: Day): void => storage.notes.set(SEEN, day);
