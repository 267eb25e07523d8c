import { parseDeal } from '../../../cards/deals.js';
import { linkKind } from '../../../links/address.js';
import { type Claim, splitClaim } from '../../../links/claim.js';
import { parseDailyLink } from '../../../links/daily-link.js';
import { consult } from '../../worker/client.js';
import { dailyNumber } from '../../shared/dailies/dailies.js';
import { reply, say } from '../../session/messages.js';
import { type Mode, mode, status } from '../../session/mode.js';
import { openPanel } from '../../session/routes.js';
import { sentences } from '../../table/narration/spoken-words.js';
import { type Contest, contestAt, contestKey, keepClaim, ownResult } from '../../shared/comparing/results.js';

/** Remembers the result that a link claims, and answers with the link to open. A damaged claim is dropped. */
export function takeClaim(given: string): string {
  const { link, claim } = splitClaim(given);
  // If the link cannot be opened, whatever opens it says why.
  if (claim) receive(link, claim).catch(() => undefined);
  return link;
}

async function receive(link: string, claim: Claim): Promise<void> {
  const opening = nextMode();
  const contest = linkKind(link) === 'daily' ? await opening.then(() => dailyContest(link)) : contestAt(link);
  if (!contest) return;
  keepClaim(contest, claim);
  const opened = await opening;
  const shown = contestAt(opened.link);
  if (!shown || contestKey(shown) !== contestKey(contest)) return;
  const table = opened.table.peek();
  const hasPlayed = (await ownResult(contest)) !== undefined;
  // The card of a finished game has the two results on it.
  if (mode.peek().table.peek() === table && status.peek() === 'playing') greet(hasPlayed);
}

/** A claim is kept under the deal itself, so it is found however that is come back to. Opening it found its number. */
async function dailyContest(link: string): Promise<Contest | undefined> {
  const { entry, day } = parseDailyLink(link);
  const number = await dailyNumber(entry.rules, day, (asked) =>
    consult(new AbortController().signal, 'dailyDeal', entry.rules, asked),
  );
  return typeof number === 'number' ? { entry, deal: parseDeal(String(number)) } : undefined;
}

function nextMode(): Promise<Mode> {
  const before = mode.peek();
  return new Promise((resolve) => {
    const stopListening = mode.subscribe((current) => {
      if (current === before) return;
      stopListening();
      resolve(current);
    });
  });
}

/** It says nothing of how they did. */
function greet(hasPlayed: boolean): void {
  const said = reply.peek();
  const compare = { label: 'Compare results', run: (): unknown => openPanel('shareResult') };
  if (hasPlayed) say({ text: 'You have played this one already.', actions: [compare] });
  else say({ ...said, text: sentences(said?.text ?? '', 'You will see their result at the end.') });
}
