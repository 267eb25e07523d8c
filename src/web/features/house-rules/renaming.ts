import type { Entry } from '../../../games/catalogue.js';
import { HOUSE_ID } from '../../../games/house/house-rules.js';
import { linkKind } from '../../../links/address.js';
import { isAlongLink } from '../../../links/along-link.js';
import { formatLink, openableSetup } from '../../../links/deal-link.js';
import { formatPuzzleLink, parsePuzzleLink } from '../../../links/puzzle-link.js';
import type { SavedRules } from '../../../saves/format.js';
import { sameRules } from '../../../saves/saved-rules.js';
import type { Page } from '../../shared/page.js';

/** A link holds its rules' name, so the game is opened again under the new one. A game of other rules is left alone. */
export async function renameGameInHand(
  { routes, storage }: Page,
  before: SavedRules,
  entry: Entry,
): Promise<void> {
  const { link, table } = routes.trail.value[0].mode;
  const inHand = table.value.entry;
  const isRenamed = inHand.name === before.name && entry.name !== before.name;
  if (!link || inHand.id !== HOUSE_ID || !isRenamed || !sameRules(inHand.rules, entry.rules)) return;
  const renamed = linkUnder(entry, link);
  if (!renamed) return;
  await storage.outbox.flush();
  await routes.openMode('address', { link: renamed, asLeft: true });
}

/** Undefined for a shared position or a game played along, whose saved moves would not follow it to another link. */
function linkUnder(entry: Entry, link: string): string | undefined {
  if (linkKind(link) === 'puzzle') return formatPuzzleLink({ ...parsePuzzleLink(link), entry });
  const setup = isAlongLink(link) ? undefined : openableSetup(link);
  return setup && !setup.moves?.length ? formatLink({ ...setup, entry }) : undefined;
}
