import { linkKind } from '../../../links/address.js';
import type { Page } from '../../shared/page.js';
import { countResults } from '../../storage/record-result.js';
import { latestGame } from '../../storage/saved-games.js';

/** Ask before a game is opened. Every release has left settings, a game or a result with anyone who played it. */
export async function isFirstVisit({ settings, storage }: Page, link: string): Promise<boolean> {
  if (linkKind(link) !== 'nothing' || Object.keys(settings.chosen.peek()).length > 0) return false;
  return (
    !(await latestGame(storage)) && (await countResults(storage)) === 0 && !storage.outbox.failure.peek()
  );
}

/** The pace is stored at once, so the question is asked only once however it is answered. */
export function welcome({ settings, routes }: Page): Promise<void> {
  settings.change({ pace: 'until-trio' });
  return routes.openPanel('welcome');
}
