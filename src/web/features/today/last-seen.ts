import * as v from 'valibot';
import type { Day } from '../../../util/days.js';
import type { Page } from '../../shared/page.js';
import { localDay } from '../../storage/local-day.js';
import { latestGame } from '../../storage/saved-games.js';

const SEEN = 'today-seen';

const lastSeen = ({ storage }: Page): Day | undefined => storage.notes.watch(SEEN, v.string());

/** The dot on Today goes once the player has looked, whether or not they play, so it never nags. */
export const isTodayUnseen = (page: Page): boolean => (lastSeen(page) ?? '') < page.today.value;

/** The player has played or looked at Today before, but has done neither since midnight. */
export async function isNewDay(page: Page): Promise<boolean> {
  if (!isTodayUnseen(page)) return false;
  const latest = await latestGame(page.storage);
  return latest ? localDay(latest.playedAt) < page.today.value : lastSeen(page) !== undefined;
}

export const noteSeen = ({ storage }: Page, day: Day): void => storage.notes.set(SEEN, day);
