import type { Result } from '../../progress/result.js';
import type { Day } from '../../util/days.js';
import { localDay } from './local-day.js';
import { amendResults } from './results.js';
import type { BrowserStorage } from './storage.js';

/* Format 1 did not say which games were daily deals. They are dated once they have been recognised. */

/** A win in format 1 has only an instant and the time on its clock, which give the day on which it was begun. */
export function dated(result: Result, daily: Day): Result {
  const { outcome, wonFor, finishedAt, seconds } = result;
  if (outcome !== 'won' || wonFor) return { ...result, daily };
  return { ...result, daily, wonFor: localDay(Math.max(0, finishedAt - seconds * 1000)) };
}

/** So that later jumpTo cannot move them. */
export async function storeDates(
  storage: BrowserStorage,
  dailies: readonly { result?: Result; day: Day }[],
): Promise<void> {
  const undated = dailies.flatMap(({ result, day }) =>
    result && (result.daily !== day || (result.outcome === 'won' && !result.wonFor))
      ? { ...result, day }
      : [],
  );
  if (undated.length > 0)
    await amendResults(storage, undated, (stored, { day }) => dated(stored, day)).catch(() => undefined);
}
