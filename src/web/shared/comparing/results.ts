import * as v from 'valibot';
import { rulesKey } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import { parseMoves } from '../../../games/move.js';
import { linkKind } from '../../../links/address.js';
import { isAlongLink } from '../../../links/along-link.js';
import { type Claim, formatClaim, parseClaim } from '../../../links/claim.js';
import { formatLink, isWholeGame, openableSetup, type Setup } from '../../../links/deal-link.js';
import { type PuzzleLink, parsePuzzleLink } from '../../../links/puzzle-link.js';
import { replay } from '../../../play/record.js';
import { claimOfGame, claimOfPuzzle } from '../../../progress/own-claims.js';
import { puzzleStanding } from '../../../progress/practice/puzzles.js';
import { resultKey } from '../../../progress/result.js';
import type { SavedGame } from '../../../saves/saved-game.js';
import type { Day } from '../../../util/days.js';
import { AddendError } from '../../../util/errors.js';
import { counted } from '../../../util/words.js';
import { loadResults } from '../../storage/results.js';
import { loadGame } from '../../storage/saved-games.js';
import { scoreVerb } from '../../table/boards/boards.js';
import { formatSeconds } from '../../ui/formats.js';
import { recogniseDaily } from '../dailies/dailies.js';
import type { Page } from '../page.js';

/** What two people can both play from its start: a deal, a typed position or a puzzle. */
export type Contest = Setup | PuzzleLink;

export const isPuzzle = (contest: Contest): contest is PuzzleLink => 'level' in contest;

/** Undefined for a link that cannot be opened, and for one with moves or real cards, which is somebody's game already. */
export function contestAt(link: string | undefined): Contest | undefined {
  if (!link || isAlongLink(link)) return undefined;
  if (linkKind(link) !== 'puzzle') {
    const setup = openableSetup(link);
    return setup?.moves ? undefined : setup;
  }
  try {
    return parsePuzzleLink(link);
  } catch (error) {
    if (error instanceof AddendError) return undefined;
    throw error;
  }
}

/** The same under any name of its rules. */
const contestKey = (contest: Contest): string =>
  resultKey({
    game: rulesKey(contest.entry.rules),
    deal: isPuzzle(contest) ? `puzzle ${contest.level} ${contest.number}` : contest.deal.name,
  });

/* Claims are notes, not records: they are in no backup and no statistic. */
const CLAIMS = 'claims';
const MOST_CLAIMS = 500;
const ClaimsSchema = v.array(
  v.object({
    key: v.string(),
    claim: v.string(),
    sender: v.optional(v.string()),
    name: v.optional(v.string()),
  }),
);
const keptClaims = ({ storage }: Page): v.InferOutput<typeof ClaimsSchema> =>
  storage.notes.watch(CLAIMS, ClaimsSchema) ?? [];

/** Each sender has one for a contest, their latest. Those that name no sender are told apart by what they say. */
export function keepClaim(page: Page, contest: Contest, claim: Claim): void {
  const { sender, name } = claim;
  const added = { key: contestKey(contest), claim: formatClaim(claim), sender, name };
  const others = keptClaims(page).filter(
    (kept) =>
      kept.key !== added.key ||
      kept.sender !== sender ||
      (!sender && (kept.claim !== added.claim || kept.name !== name)),
  );
  page.storage.notes.set(CLAIMS, [added, ...others].slice(0, MOST_CLAIMS));
}

/** The latest first, and live. */
export function theirResults(page: Page, contest: Contest): Claim[] {
  const wanted = contestKey(contest);
  return keptClaims(page).flatMap(({ key, claim, sender, name }) => {
    const result = key === wanted && parseClaim(claim);
    return result ? { ...result, sender, name } : [];
  });
}

/** `Ann’s link says` */
export const sourceOf = ({ name }: Claim, index: number): string =>
  `${name ? `${name}’s` : index === 0 ? 'Their' : 'Another'} link says`;

/** It is live, once practice has been loaded. */
const ownPuzzleResult = ({ storage }: Page, { entry, level, number }: PuzzleLink): Claim | undefined =>
  claimOfPuzzle(
    puzzleStanding(storage.practice.of('puzzle'), { game: rulesKey(entry.rules), level, number }),
  );

export interface OwnResult {
  readonly claim: Claim;
  /** Of a daily deal. */
  readonly day?: Day;
}

/** How it counts, which need not be how it last ended. Undefined until it has been played to an end. */
export async function ownResult(page: Page, contest: Contest): Promise<OwnResult | undefined> {
  if (isPuzzle(contest)) await page.storage.practice.load();
  else if (isWholeGame(contest)) {
    const key = contestKey(contest);
    const record = (await loadResults(page.storage))?.find((result) => resultKey(result) === key);
    if (!record) return undefined;
    const day = record.daily ?? (await recogniseDaily(page, contest, record.finishedAt));
    return { claim: claimOfGame(record), day };
  }
  const claim = isPuzzle(contest) ? ownPuzzleResult(page, contest) : await positionResult(page, contest);
  return claim && { claim };
}

/** A typed position is not counted, so its saved game is all that is known of it. */
async function positionResult({ storage }: Page, setup: Setup): Promise<Claim | undefined> {
  const game = createGame(setup.entry.rules);
  let claim: Claim | undefined;
  const read = ({ status, moves, at, seconds, usedUndo, usedHints }: SavedGame): void => {
    if (status === 'playing') return;
    const score = game.score(replay(game, setup.deal, parseMoves(moves))[at]);
    claim = claimOfGame({ outcome: status, helped: usedUndo || usedHints, seconds, score });
  };
  await loadGame(
    storage,
    { game: rulesKey(setup.entry.rules), deal: setup.deal.name, link: formatLink(setup) },
    read,
  );
  return claim;
}

/** A player who hides the clock is shown no time, and sends none. */
export const asClockAllows = ({ settings }: Page, claim: Claim): Claim =>
  settings.value.showsClock ? claim : { ...claim, seconds: undefined };

const ENDINGS = { won: 'Won', lost: 'Lost', endless: 'Endless' };

/** The outcome, then what qualifies it: `Won in 4:05`, `without help`. */
export function resultInPhrases(page: Page, contest: Contest, claim: Claim): string[] {
  const { outcome, helped, seconds, score } = asClockAllows(page, claim);
  if (isPuzzle(contest))
    return outcome === 'won' ? ['Solved', helped ? 'on a later try' : 'at the first try'] : ['Not solved'];
  const game = createGame(contest.entry.rules);
  const { most, unit } = game.scoring;
  const time = seconds ? ` ${outcome === 'won' ? 'in' : 'after'} ${formatSeconds(seconds)}` : '';
  const hasScore = outcome !== 'won' && score !== undefined && score <= most;
  return [
    `${ENDINGS[outcome]}${time}`,
    ...(hasScore ? [`${counted(score, unit)} ${scoreVerb(game)}`] : []),
    helped ? 'with help' : 'without help',
  ];
}

export const resultInWords = (page: Page, contest: Contest, claim: Claim): string =>
  resultInPhrases(page, contest, claim).join(isPuzzle(contest) ? ' ' : ', ');
