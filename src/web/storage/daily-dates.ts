import type { Result } from '../../progress/result.js';
import type { Day } from '../../util/days.js';
import { amendResults } from './results.js';
import type { BrowserStorage } from './storage.js';

/** Format 1 did not say which games were daily deals. Once one has been recognised, its result keeps its day. */
export async function storeDates(
  storage: BrowserStorage,
  dailies: readonly { result?: Result; day: Day }[],
): Promise<void> {
  const undated = dailies.flatMap(({ result, day }) =>
    result && result.daily !== day ? { ...result, day } : [],
  );
  if (undated.length > 0)
    await amendResults(storage, undated, (stored, { day }) => ({ ...stored, daily: day })).catch(
      () => undefined,
    );
}
