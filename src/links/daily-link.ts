import type { Entry } from '../games/catalogue.js';
import { type Day, parseDay } from '../util/days.js';
import { quote } from '../util/errors.js';
import { badLink, linkAt, parseLink } from './deal-link.js';

export interface DailyLink {
  readonly entry: Entry;
  readonly day: Day;
}

/** `#/daily/GAME/YYYY-MM-DD`, with house rules in the query as a deal's link has them. */
export function formatDailyLink(entry: Entry, day: Day): string {
  return linkAt(['daily', entry.id, day], entry);
}

/** Throws an AddendError unless it names a game and a date. */
export function parseDailyLink(link: string): DailyLink {
  // A link that ends a sentence is often copied with the full stop.
  const match = /^#\/daily\/([^/?]+)\/([^/?]+?)\/?[.,;:!)]{0,3}(\?.*)?$/s.exec(link);
  if (!match)
    throw badLink(`${quote(link)} is not a link to a daily deal, which is #/daily/GAME/YYYY-MM-DD.`);
  const [, id, date, query = ''] = match;
  return { entry: parseLink(`#/${id}${query}`).entry, day: parseDay(date) };
}
