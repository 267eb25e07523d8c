import { HOUSE_ID } from '../../../games/house/house-rules.js';
import { plainName, withClaim } from '../../../links/claim.js';
import { formatDailyLink } from '../../../links/daily-link.js';
import { formatLink, setupTitle } from '../../../links/deal-link.js';
import { isTyped } from '../../../links/named-deal.js';
import { formatPuzzleLink } from '../../../links/puzzle-link.js';
import { dayOfPuzzle } from '../../../progress/practice/daily-puzzle.js';
import {
  asClockAllows,
  type Contest,
  isPuzzle,
  type OwnResult,
  resultInWords,
} from '../../shared/comparing/results.js';
import type { Page } from '../../shared/page.js';
import { dayName } from '../../ui/formats.js';

export const PRIVATE_CAUTION =
  "A friend elsewhere can't open this link: its address is private to your computer or network.";

const nameOf = (contest: Contest): string =>
  isPuzzle(contest)
    ? `puzzle ${contest.number}, level ${contest.level}`
    : setupTitle({ ...contest, moves: [] }).toLowerCase();

/** What finds the same cards in another copy of Addend. Typed cards and house rules need their link. */
export function numberOf(contest: Contest | undefined): string | undefined {
  if (!contest || contest.entry.id === HOUSE_ID) return undefined;
  return isPuzzle(contest) || !isTyped(contest.deal) ? nameOf(contest) : undefined;
}

/** A line that names no card or move, and a link to the start. Where that `isPrivate`, a date has its number too. */
export function resultMessage(
  page: Page,
  contest: Contest,
  { claim, day }: OwnResult,
  isPrivate: boolean,
): { readonly line: string; readonly hash: string } {
  const date = isPuzzle(contest) ? dayOfPuzzle(contest) : day;
  const name = date
    ? `${isPuzzle(contest) ? 'puzzle for ' : ''}${dayName(date)}${isPrivate ? ` (${nameOf(contest)})` : ''}`
    : nameOf(contest);
  const plainLink = isPuzzle(contest) ? formatPuzzleLink(contest) : formatLink(contest);
  const { senderId, senderName } = page.settings.value;
  const signed = { ...asClockAllows(page, claim), sender: senderId, name: plainName(senderName) };
  return {
    line: `${contest.entry.name}, ${name}: ${resultInWords(page, contest, claim)}.`,
    hash: withClaim(day ? formatDailyLink(contest.entry, day) : plainLink, signed),
  };
}
