import { computed, effect, untracked } from '@preact/signals';
import * as v from 'valibot';
import { LAST_RANDOM_DEAL, numberedDeck } from '../../../cards/deals.js';
import type { Difficulty } from '../../../coach/difficulty.js';
import { type Entry, rulesKey } from '../../../games/catalogue.js';
import type { Game } from '../../../games/game.js';
import { createGame } from '../../../games/mechanics.js';
import { DEAL_KINDS, type DealKind } from '../../../progress/result.js';
import type { Settings } from '../../../saves/settings.js';
import type { Day } from '../../../util/days.js';
import type { Message } from '../../session/mode.js';
import { question } from '../../shared/advice/question.js';
import { kindToDeal } from '../../shared/controls/new-game.js';
import type { Page } from '../../shared/page.js';
import firstDeals from './first-deals.json' with { type: 'json' };

const MOST_SHUFFLES = 1000;
/** While there are first deals in hand, the search for the next need not compete with the first moves. */
const SEARCH_DELAY_MS = { withFirstDeals: 20_000, without: 300 };

const FoundSchema = v.object({ number: v.number(), kind: v.picklist(DEAL_KINDS) });

/** Its kind is the nearest to the one asked for that the game has. */
export type FoundDeal = v.InferOutput<typeof FoundSchema> & {
  readonly greeting?: Message;
  readonly daily?: Day;
};

type ChosenKind = Settings['deals'];
type Search = (kind: Difficulty) => Promise<number | null | undefined>;

/** Made by `npm run first-deals`, so that a new player never waits for a search. The gentlest come first. */
const FIRST_DEALS = firstDeals as Readonly<
  Record<string, { readonly kind: DealKind; readonly numbers: readonly number[] }>
>;

const randomNumber = (): number => 1 + Math.floor(Math.random() * LAST_RANDOM_DEAL);
const readyName = ({ rules }: Entry, kind: ChosenKind): string => `ready:${kind}:${rulesKey(rules)}`;

/** Of the kind that the player has chosen. Undefined if they stop the search. */
export async function findNewDeal(page: Page, entry: Entry): Promise<FoundDeal | undefined> {
  const game = createGame(entry.rules);
  const kind = kindToDeal(page, { entry, game });
  if (kind === 'any') return shuffled(game);
  const ready = page.storage.notes.get(readyName(entry, kind), FoundSchema);
  page.storage.notes.set(readyName(entry, kind), undefined);
  // When the page opens, there is no table to wait at.
  const search: Search =
    page.routes.trail.value.length > 0
      ? (each): ReturnType<Search> => question(page, 'findDeal', entry.rules, each, randomNumber())
      : quietly(page, entry);
  const found =
    ready ??
    takeFirstDeal(page, entry, game, kind) ??
    (await searchFor(game, kind, search)) ??
    (page.routes.trail.value.length > 0 ? undefined : shuffled(game));
  if (!found || found.kind === kind) return found;
  const text =
    found.kind === 'any'
      ? 'No winnable deal turned up under these rules. This one is a real shuffle.'
      : `No ${kind} deal turned up in this game. Here is one that can be won.`;
  return { ...found, greeting: { text } };
}

/** Finds the next deal while the player is busy with this one. */
export function keepDealReady(page: Page): void {
  const { routes, storage } = page;
  const wanted = computed(() => `${kindToDeal(page, page.table.value)} ${routes.trail.value[0].mode.link}`);
  effect(() => {
    wanted.value;
    const { entry, game } = routes.trail.peek()[0].mode.table.peek();
    const kind = untracked(() => kindToDeal(page, { entry, game }));
    if (kind === 'any' || storage.notes.get(readyName(entry, kind), FoundSchema)) return undefined;
    const leaving = new AbortController();
    const prepare = async (): Promise<void> => {
      const found = await searchFor(game, kind, quietly(page, entry, leaving.signal));
      if (found) storage.notes.set(readyName(entry, kind), found);
    };
    const timer = setTimeout(
      prepare,
      SEARCH_DELAY_MS[unusedFirstDeals(page, entry, game, kind).length > 2 ? 'withFirstDeals' : 'without'],
    );
    return (): void => {
      clearTimeout(timer);
      leaving.abort();
    };
  });
}

function quietly({ worker }: Page, { rules }: Entry, signal?: AbortSignal): Search {
  return (kind) => worker.runUntil(signal, 'findDeal', rules, kind, randomNumber()).catch(() => undefined);
}

/** A search answers undefined if it was stopped, and null if it found nothing. */
async function searchFor(
  game: Game,
  wanted: Exclude<ChosenKind, 'any'>,
  search: Search,
): Promise<FoundDeal | undefined> {
  for (const kind of new Set([wanted, 'winnable'] as const)) {
    const number = await search(kind);
    if (number !== null) return number === undefined ? undefined : { number, kind };
  }
  return shuffled(game);
}

/** Any deal that has a first move. */
function shuffled(game: Game): FoundDeal {
  let number = randomNumber();
  for (
    let tries = 0;
    tries < MOST_SHUFFLES && game.status(game.start(numberedDeck('', number))) !== 'playing';
    tries++
  )
    number = randomNumber();
  return { number, kind: 'any' };
}

const usedFirstDeals = ({ storage }: Page, { id }: Entry): number[] =>
  storage.notes.get(`first-deals:${id}`, v.array(v.number())) ?? [];

function unusedFirstDeals(page: Page, entry: Entry, game: Game, kind: ChosenKind): number[] {
  const used = usedFirstDeals(page, entry);
  const isUsualKind = kind === 'easy' || game.isPureChance;
  return isUsualKind ? (FIRST_DEALS[entry.id]?.numbers ?? []).filter((number) => !used.includes(number)) : [];
}

function takeFirstDeal(page: Page, entry: Entry, game: Game, kind: ChosenKind): FoundDeal | undefined {
  const [number] = unusedFirstDeals(page, entry, game, kind);
  if (number === undefined) return undefined;
  page.storage.notes.set(`first-deals:${entry.id}`, [...usedFirstDeals(page, entry), number]);
  return { number, kind: FIRST_DEALS[entry.id].kind };
}
