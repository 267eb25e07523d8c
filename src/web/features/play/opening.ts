import * as v from 'valibot';
import { parseDeal } from '../../../cards/deals.js';
import { CATALOGUE, type Entry, rulesKey } from '../../../games/catalogue.js';
import type { Status } from '../../../games/game.js';
import type { Move } from '../../../games/move.js';
import { linkKind } from '../../../links/address.js';
import { formatLink, type Link, openableSetup, parseLink, type Setup } from '../../../links/deal-link.js';
import { historyOf, stepsOf } from '../../../play/history.js';
import { DaySchema } from '../../../progress/fields.js';
import { DEAL_KINDS } from '../../../progress/result.js';
import type { Day } from '../../../util/days.js';
import { AddendError } from '../../../util/errors.js';
import { offer, say } from '../../session/messages.js';
import { type Message, type Mode, mode, pause } from '../../session/mode.js';
import { NOT_LOADED, openMode, trail } from '../../session/routes.js';
import { onRecordsChange } from '../../storage/database.js';
import { drafts } from '../../storage/local-store.js';
import { flush, storageFailure } from '../../storage/outbox.js';
import { latestGame, onSavedElsewhere } from '../../storage/saved-games.js';
import type * as Daily from './daily.js';
import { type FoundDeal, findNewDeal } from './new-deals.js';
import { Play } from './play.js';

export type PlayRequest =
  /** Whatever an address names. A finished game opens at its start, unless it is wanted `asLeft`. */
  | { readonly link: string; readonly asLeft?: boolean }
  /** `coached` moves are played for the player, unless they have an unfinished game of this deal. */
  | { readonly setup: Setup; readonly coached?: readonly Move[] }
  /** `latest` goes on with the game's last deal if that is unfinished, and otherwise deals a new one. */
  | { readonly entry: Entry; readonly deal: 'latest' | 'new' }
  /** Today's, unless a `day` is given. */
  | { readonly entry: Entry; readonly deal: 'daily'; readonly day?: Day };

const loadDaily = (): Promise<typeof Daily> =>
  import('./daily.js').catch(() => {
    throw new AddendError('bad-option', NOT_LOADED);
  });

/** The game that has the address, whether or not another mode lies over it. */
function gameInHand(): Play | undefined {
  const base = trail.peek()[0]?.mode;
  return base instanceof Play ? base : undefined;
}

export async function playMode(request: PlayRequest): Promise<Mode | undefined> {
  if ('link' in request) return openLink(request.link, request.asLeft);
  if ('entry' in request)
    return request.deal === 'daily' ? openDaily(request) : openGame(request.entry, request.deal);
  const opened = await openDeal(request.setup);
  if (!request.coached) return opened;
  if (opened.isUnfinished)
    return greeted(opened, { text: 'You had begun this deal yourself. Here is your game.' });
  const { game, history } = opened.table.value;
  opened.noteHelp();
  opened.setHistory(historyOf(game, history.positions[0], stepsOf(request.coached)));
  return greeted(opened, { text: 'This is your own game now, and it is saved.' });
}

async function openLink(link: string, asLeft = false): Promise<Play | undefined> {
  try {
    if (linkKind(link) === 'daily') return await openDaily((await loadDaily()).parseDailyLink(link));
    const { entry, deal, moves }: Link =
      linkKind(link) === 'nothing' ? { entry: await latestEntry() } : parseLink(link);
    return await (deal ? openDeal({ entry, deal, moves }, asLeft) : openGame(entry, 'latest'));
  } catch (error) {
    if (!(error instanceof AddendError)) throw error;
    const opened = gameInHand() ?? (await openGame(await latestEntry(), 'latest'));
    return (
      opened && greeted(opened, { text: `That link could not be opened. ${error.message}`, tone: 'warning' })
    );
  }
}

async function openGame(entry: Entry, deal: 'latest' | 'new'): Promise<Play | undefined> {
  if (deal === 'latest') {
    const inHand = gameInHand();
    if (inHand && formatLink({ entry }) === formatLink({ entry: inHand.setup.entry })) return inHand;
    const latest = await latestSetup(rulesKey(entry.rules));
    if (latest?.status === 'playing')
      return openDeal(latest.setup.moves ? latest.setup : { ...latest.setup, entry });
  }
  return openFound(entry, await findNewDeal(entry), deal === 'new' ? gameInHand()?.wayBack() : undefined);
}

async function openDaily({ entry, day }: { entry: Entry; day?: Day }): Promise<Play | undefined> {
  return openFound(entry, await (await loadDaily()).findDailyDeal(entry, day));
}

async function openFound(entry: Entry, found?: FoundDeal, goBack?: () => unknown): Promise<Play | undefined> {
  if (!found) return undefined;
  const setup = { entry, deal: parseDeal(String(found.number)) };
  drafts.set(
    DEALT,
    [{ link: formatLink(setup), kind: found.kind, daily: found.daily }, ...latelyDealt()].slice(
      0,
      MOST_DEALT,
    ),
  );
  return greeted(await openDeal(setup, false, goBack), found.greeting);
}

/** A deal is saved at its first move. Until then, this is how its kind and its day outlast a reload. */
const DEALT = 'dealt';
const MOST_DEALT = 10;
const DealtSchema = v.array(
  v.object({ link: v.string(), kind: v.picklist(DEAL_KINDS), daily: v.optional(DaySchema) }),
);
const latelyDealt = (): v.InferOutput<typeof DealtSchema> => drafts.get(DEALT, DealtSchema) ?? [];

async function openDeal(setup: Setup, asLeft = false, goBack?: () => unknown): Promise<Play> {
  const left = gameInHand();
  left?.close();
  const opened = new Play(
    setup,
    latelyDealt().find(({ link }) => link === formatLink(setup)),
    goBack,
  );
  await opened.load();
  if (opened.status !== 'playing' && !asLeft) opened.rewind();
  // The deal can be played without its introduction.
  if (opened.mayBeDaily)
    await loadDaily().then(
      ({ introduce }) => introduce(opened),
      () => undefined,
    );
  if (left?.isUnfinished && !isSameSetup(left.setup, setup)) offerWayBack(left.setup);
  if (!setup.moves) return opened;
  if (formatLink(opened.share(opened.history)) === opened.link)
    return greeted(opened, { text: 'This shared position does not count in your statistics.' });
  offer({
    id: 'as-it-came',
    text: 'You have played on from this shared position.',
    action: { label: 'Show it as it came', run: () => opened.setHistory(opened.asItCame()) },
    applies: () => mode.value === opened,
  });
  return opened;
}

function greeted(opened: Play, greeting: Message | undefined): Play {
  if (greeting) say(greeting, opened.table.value);
  return opened;
}

function offerWayBack(setup: Setup): void {
  offer({
    id: 'way-back',
    text: `Your unfinished game of ${setup.entry.name} is kept.`,
    action: { label: 'Go back to it', run: () => openMode('play', { setup }) },
    applies: () => mode.value.link !== formatLink(setup),
  });
}

function isSameSetup(first: Setup, second: Setup): boolean {
  const isSameGame = rulesKey(first.entry.rules) === rulesKey(second.entry.rules);
  return isSameGame && formatLink(first) === formatLink({ ...second, entry: first.entry });
}

const latestEntry = async (): Promise<Entry> => (await latestSetup())?.setup.entry ?? CATALOGUE[0];

async function latestSetup(game?: string): Promise<{ setup: Setup; status: Status } | undefined> {
  const latest = await latestGame(game);
  // It may be a game that this copy of the page leaves out.
  const setup = latest && openableSetup(String(latest.link));
  return setup && { setup, status: latest.status };
}

/** Keeps the game in hand in step with storage, or its next move would write an old game back. */
export function followStorage(): void {
  // An earlier visit may have left saves waiting.
  flush();
  storageFailure.subscribe(() => gameInHand()?.recover());
  onSavedElsewhere((saved) => {
    const inHand = gameInHand();
    if (!inHand || saved.link !== inHand.link) return;
    if (mode.value === inHand) pause();
    inHand.adopt(saved);
  });
  onRecordsChange((news) => {
    pause();
    return news === 'reset' ? gameInHand()?.forget() : news === 'imported' && gameInHand()?.load();
  });
}

export const saveClock = (): void => gameInHand()?.close();
