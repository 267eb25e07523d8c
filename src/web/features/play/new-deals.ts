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
import { consult } from '../../worker/client.js';
import { question } from '../../shared/advice/question.js';
import { type Message, table } from '../../session/mode.js';
import { trail } from '../../session/routes.js';
import { drafts } from '../../storage/local-store.js';
import { kindToDeal } from '../../shared/controls/play-controls.js';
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

type Kind = Settings['deals'];
type Search = (kind: Difficulty) => Promise<number | null | undefined>;

/** Made by `npm run first-deals`, so that a new player never waits for a search. */
const FIRST_DEALS = firstDeals as Readonly<
  Record<string, { readonly kind: DealKind; readonly numbers: readonly number[] }>
>;

const randomNumber = (): number => 1 + Math.floor(Math.random() * LAST_RANDOM_DEAL);
const readyName = ({ rules }: Entry, kind: Kind): string => `ready:${kind}:${rulesKey(rules)}`;

/** Of the kind that the player has chosen. Undefined if they stop the search. */
export async function findNewDeal(entry: Entry): Promise<FoundDeal | undefined> {
  const game = createGame(entry.rules);
  const kind = kindToDeal({ entry, game });
  if (kind === 'any') return shuffled(game);
  const ready = drafts.get(readyName(entry, kind), FoundSchema);
  drafts.delete(readyName(entry, kind));
  // When the page opens, there is no table to wait at.
  const search: Search =
    trail.value.length > 0
      ? (each): ReturnType<Search> => question('findDeal', entry.rules, each, randomNumber())
      : quietly(entry, new AbortController().signal);
  const found =
    ready ??
    takeFirstDeal(entry, game, kind) ??
    (await searchFor(game, kind, search)) ??
    (trail.value.length > 0 ? undefined : shuffled(game));
  if (!found || found.kind === kind) return found;
  const text =
    found.kind === 'any'
      ? 'No winnable deal turned up under these rules. This one is an ordinary shuffle.'
      : `No ${kind} deal turned up in this game. Here is one that can be won.`;
  return { ...found, greeting: { text } };
}

/** Finds the next deal while the player is busy with this one. */
export function keepDealReady(): void {
  const wanted = computed(() => `${kindToDeal(table.value)} ${trail.value[0].mode.link}`);
  effect(() => {
    wanted.value;
    const { entry, game } = trail.peek()[0].mode.table.peek();
    const kind = untracked(() => kindToDeal({ entry, game }));
    if (kind === 'any' || drafts.get(readyName(entry, kind), FoundSchema)) return undefined;
    const leaving = new AbortController();
    const prepare = async (): Promise<void> => {
      const found = await searchFor(game, kind, quietly(entry, leaving.signal));
      if (found) drafts.set(readyName(entry, kind), found);
    };
    const timer = setTimeout(
      prepare,
      SEARCH_DELAY_MS[unusedFirstDeals(entry, game, kind).length > 2 ? 'withFirstDeals' : 'without'],
    );
    return (): void => {
      clearTimeout(timer);
      leaving.abort();
    };
  });
}

function quietly({ rules }: Entry, signal: AbortSignal): Search {
  return (kind) => consult(signal, 'findDeal', rules, kind, randomNumber()).catch(() => undefined);
}

/** A search answers undefined if it was stopped, and null if it found nothing. */
async function searchFor(
  game: Game,
  wanted: Exclude<Kind, 'any'>,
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

const usedFirstDeals = ({ id }: Entry): number[] =>
  drafts.get(`first-deals:${id}`, v.array(v.number())) ?? [];

function unusedFirstDeals(entry: Entry, game: Game, kind: Kind): number[] {
  const used = usedFirstDeals(entry);
  const isUsualKind = kind === 'easy' || game.isPureChance;
  return isUsualKind ? (FIRST_DEALS[entry.id]?.numbers ?? []).filter((number) => !used.includes(number)) : [];
}

function takeFirstDeal(entry: Entry, game: Game, kind: Kind): FoundDeal | undefined {
  const unused = unusedFirstDeals(entry, game, kind);
  if (unused.length === 0) return undefined;
  const number = unused[randomNumber() % unused.length];
  drafts.set(`first-deals:${entry.id}`, [...usedFirstDeals(entry), number]);
  return { number, kind: FIRST_DEALS[entry.id].kind };
}
