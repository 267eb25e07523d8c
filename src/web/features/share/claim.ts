import type { Claim } from '../../../links/claim.js';
import { sentences } from '../../../util/words.js';
import { type Mode, statusOf } from '../../session/mode.js';
import { contestAt, keepClaim, ownResult } from '../../shared/comparing/results.js';
import type { Page } from '../../shared/page.js';

/** Remembers the result that came with a mode's link. It is kept under the deal, however that is come back to. */
export async function receiveClaim(page: Page, opened: Mode, claim: Claim): Promise<void> {
  const contest = contestAt(opened.link);
  if (!contest) return;
  const table = opened.table.peek();
  if (claim.sender === page.settings.peek().senderId)
    return page.messages.say({ text: 'That link is one of your own.' }, table);
  keepClaim(page, contest, claim);
  const hasPlayed = (await ownResult(page, contest)) !== undefined;
  // The card of a finished game has the two results on it.
  if (opened.table.peek() !== table || statusOf(table) !== 'playing') return;
  const said = page.messages.replyTo(table);
  const compare = { label: 'Compare results', run: (): unknown => page.routes.openPanel('shareResult') };
  // It says nothing of how they did.
  if (hasPlayed) page.messages.say({ text: 'You have played this one already.', actions: [compare] }, table);
  else
    page.messages.say(
      { ...said, text: sentences(said?.text ?? '', 'You will see their result at the end.') },
      table,
    );
}
