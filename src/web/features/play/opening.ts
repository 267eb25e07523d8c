import { signal } from '@preact/signals';
import * as v from 'valibot';
import { parseDeal } from '../../../cards/deals.js';
import { CATALOGUE, type Entry, rulesKey } from '../../../games/catalogue.js';
import type { Status } from '../../../games/game.js';
import type { Move } from '../../../games/move.js';
import { linkKind } from '../../../links/address.js';
import { parseDailyLink } from '../../../links/daily-link.js';
import { formatLink, type Link, openableSetup, parseLink, type Setup } from '../../../links/deal-link.js';
import { historyOf, stepsOf } from '../../../play/history.js';
import { DaySchema } from '../../../progress/fields.js';
import { DEAL_KINDS } from '../../../progress/result.js';
import type { Day } from '../../../util/days.js';
import type { Message, Mode } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';
import { latestGame } from '../../storage/saved-games.js';
import type * as Dailies from './daily.js';
import { type FoundDeal, findNewDeal } from './new-deals.js';
import { createGameInHand, Play } from './play.js';
import { SavedDeal } from './saved-deal.js';

/** A finished game opens at its start, unless it is wanted `asLeft`. */
export interface LinkRequest {
  readonly link: string;
  readonly asLeft?: boolean;
}

export type PlayRequest =
  | LinkRequest
  /** `coached` moves are played for the player, unless they have an unfinished game of this deal. */
  | { readonly setup: Setup; readonly coached?: readonly Move[] }
  /** `latest` goes on with the game's last deal if that is unfinished, and otherwise deals a new one. */
  | { readonly entry: Entry; readonly deal: 'latest' | 'new' }
  /** Today's, unless a `day` is given. */
  | { readonly entry: Entry; readonly deal: 'daily'; readonly day?: Day };

const gameInHand = ({ stateOf }: Page): Play | undefined => stateOf(createGameInHand).game;

/** Most first screens have no need of it. */
const loadDailies = ({ routes }: Page): Promise<typeof Dailies | undefined> =>
  routes.loaded(import('./daily.js'));

export async function playMode(page: Page, request: PlayRequest): Promise<Mode | undefined> {
  if ('link' in request) return openLink(page, request.link, request.asLeft);
  if ('entry' in request)
    return request.deal === 'daily' ? openDaily(page, request) : openGame(page, request.entry, request.deal);
  const opened = await openDeal(page, request.setup);
  if (!request.coached) return opened;
  if (opened.isUnfinished)
    return greeted(page, opened, { text: 'You had begun this deal yourself. Here is your game.' });
  const { game, history } = opened.table.value;
  opened.noteHelp();
  opened.setHistory(historyOf(game, history.positions[0], stepsOf(request.coached)));
  return greeted(page, opened, { text: 'This is your own game now, and it is saved.' });
}

async function openLink(page: Page, link: string, asLeft = false): Promise<Play | undefined> {
  if (linkKind(link) === 'daily') return openDaily(page, parseDailyLink(link));
  const { entry, deal, moves }: Link =
    linkKind(link) === 'nothing' ? { entry: await latestEntry(page) } : parseLink(link);
  return deal ? openDeal(page, { entry, deal, moves }, asLeft) : openGame(page, entry, 'latest');
}

/** The game in hand, or else the latest, to show with a warning when what was asked for cannot be opened. */
export async function fallBackOnGame(page: Page, warning: string): Promise<Mode | undefined> {
  const opened = gameInHand(page) ?? (await openGame(page, await latestEntry(page), 'latest'));
  return opened && greeted(page, opened, { text: warning, tone: 'warning' });
}

async function openGame(page: Page, entry: Entry, deal: 'latest' | 'new'): Promise<Play | undefined> {
  if (deal === 'latest') {
    const inHand = gameInHand(page);
    if (inHand && formatLink({ entry }) === formatLink({ entry: inHand.setup.entry })) return inHand;
    const latest = await latestSetup(page, rulesKey(entry.rules));
    if (latest?.status === 'playing')
      return openDeal(page, latest.setup.moves ? latest.setup : { ...latest.setup, entry });
  }
  return openFound(
    page,
    entry,
    await findNewDeal(page, entry),
    deal === 'new' ? gameInHand(page)?.wayBack() : undefined,
  );
}

async function openDaily(page: Page, { entry, day }: { entry: Entry; day?: Day }): Promise<Play | undefined> {
  return openFound(page, entry, await (await loadDailies(page))?.findDailyDeal(page, entry, day));
}

async function openFound(
  page: Page,
  entry: Entry,
  found?: FoundDeal,
  goBack?: () => unknown,
): Promise<Play | undefined> {
  if (!found) return undefined;
  const setup = { entry, deal: parseDeal(String(found.number)) };
  page.storage.notes.set(
    DEALT,
    [{ link: formatLink(setup), kind: found.kind, daily: found.daily }, ...latelyDealt(page)].slice(
      0,
      MOST_DEALT,
    ),
  );
  return greeted(page, await openDeal(page, setup, false, goBack), found.greeting);
}

/** A deal is saved at its first move. Until then, this is how its kind and its day outlast a reload. */
const DEALT = 'dealt';
const MOST_DEALT = 10;
const DealtSchema = v.array(
  v.object({ link: v.string(), kind: v.picklist(DEAL_KINDS), daily: v.optional(DaySchema) }),
);
const latelyDealt = ({ storage }: Page): v.InferOutput<typeof DealtSchema> =>
  storage.notes.get(DEALT, DealtSchema) ?? [];

async function openDeal(page: Page, setup: Setup, asLeft = false, goBack?: () => unknown): Promise<Play> {
  const left = gameInHand(page);
  left?.deal.saveClock();
  const dealtAs =
    left && isSameSetup(left.setup, setup) ? [left.link, formatLink(setup)] : [formatLink(setup)];
  const dealt = latelyDealt(page).find(({ link }) => dealtAs.includes(link));
  const opened = new Play(page, new SavedDeal(page, setup, dealt), goBack);
  await opened.deal.load();
  // Under renamed rules the saved game has just moved to a new link. A tick since then would save it under the old again.
  if (left && left.link !== opened.link && isSameSetup(left.setup, setup))
    left.deal.seconds.value = left.deal.saved.seconds;
  if (opened.status !== 'playing' && !asLeft) opened.rewind();
  if (opened.deal.mayBeDaily) await (await loadDailies(page))?.introduce(page, opened);
  if (left?.isUnfinished && !isSameSetup(left.setup, setup)) offerWayBack(page, left.setup);
  if (!setup.moves) return opened;
  if (formatLink(opened.share(opened.history)) === opened.link)
    return greeted(page, opened, { text: 'This shared position does not count in your statistics.' });
  opened.offerAsItCame();
  return opened;
}

function greeted({ messages }: Page, opened: Play, greeting: Message | undefined): Play {
  if (greeting) messages.say(greeting, opened.table.value);
  return opened;
}

function offerWayBack({ messages, routes, mode, storage }: Page, setup: Setup): void {
  const isErased = signal(false);
  storage.changes.on('reset', () => (isErased.value = true));
  messages.offer({
    id: 'way-back',
    text: `Your unfinished game of ${setup.entry.name} is kept.`,
    action: { label: 'Go back to it', run: () => routes.openMode('play', { setup }) },
    applies: () => !isErased.value && mode.value.link !== formatLink(setup),
  });
}

function isSameSetup(first: Setup, second: Setup): boolean {
  const isSameGame = rulesKey(first.entry.rules) === rulesKey(second.entry.rules);
  return isSameGame && formatLink(first) === formatLink({ ...second, entry: first.entry });
}

const latestEntry = async (page: Page): Promise<Entry> =>
  (await latestSetup(page))?.setup.entry ?? CATALOGUE[0];

async function latestSetup(
  { storage }: Page,
  game?: string,
): Promise<{ setup: Setup; status: Status } | undefined> {
  const latest = await latestGame(storage, game);
  // It may be a game that this copy of the page leaves out.
  const setup = latest && openableSetup(String(latest.link));
  return setup && { setup, status: latest.status };
}
