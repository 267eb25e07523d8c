import * as v from 'valibot';
import { DEALS_A_DAY, LAST_RANDOM_DEAL } from '../../../cards/deals.js';
import { rulesKey } from '../../../games/catalogue.js';
import type { Rules } from '../../../games/rules.js';
import { isWholeGame, openableSetup, outlineOf, type Setup } from '../../../links/deal-link.js';
import type { Result } from '../../../progress/result.js';
import { type DailyMark, markOf } from '../../../progress/streak.js';
import { type Day, dayFromNumber, dayNumber } from '../../../util/days.js';
import { distinctBy } from '../../../util/lists.js';
import { storeDates } from '../../storage/daily-dates.js';
import { localDay } from '../../storage/local-day.js';
import { loadResults } from '../../storage/results.js';
import { loadUnfinished } from '../../storage/unfinished-games.js';
import type { Page } from '../page.js';

/** Time zones put a friend's date at most this far ahead. */
const MOST_DAYS_EARLY = 2;
/** Searches for one reading of the marks, the latest days first. The next reading goes on from there. */
const MOST_SEARCHES = 100;
/** A search can take seconds. After this long the marks are given as they stand, and the rest follow. */
const PATIENCE_MS = 1000;

/** A day with no deal has null. */
type Found = Readonly<Record<Day, number | null | undefined>>;

const FoundSchema = v.record(v.string(), v.nullable(v.number()));
const foundDeals = ({ storage }: Page, game: string): Found =>
  storage.notes.get(`dailies:${game}`, FoundSchema) ?? {};

/** Null if the day has no deal, and undefined if the search was stopped. Answers are remembered. */
export async function dailyNumber(
  page: Page,
  rules: Rules,
  day: Day,
  search: (day: number) => Promise<number | null | undefined>,
): Promise<number | null | undefined> {
  const game = rulesKey(rules);
  const known = foundDeals(page, game)[day];
  if (known !== undefined) return known;
  const number = await search(dayNumber(day));
  if (number !== undefined)
    page.storage.notes.set(`dailies:${game}`, { ...foundDeals(page, game), [day]: number });
  return number;
}

/**
 * The day whose search passes through this deal. New game's numbers belong to the years 2000 to 2002, and are
 * never taken for daily ones, so nearly all of a long history is ruled out here.
 */
function suggestedDay(deal: string, playedAt: number): Day | undefined {
  const number = Number(deal);
  if (!(number > LAST_RANDOM_DEAL)) return undefined;
  const day = Math.floor((number - 1) / DEALS_A_DAY);
  return day <= dayNumber(localDay(playedAt)) + MOST_DAYS_EARLY ? dayFromNumber(day) : undefined;
}

/** The day of a daily deal that came by its number, as far as is remembered. */
export function rememberedDaily(page: Page, setup: Setup, playedAt: number): Day | undefined {
  const day = isWholeGame(setup) ? suggestedDay(setup.deal.name, playedAt) : undefined;
  return day && String(foundDeals(page, rulesKey(setup.entry.rules))[day]) === setup.deal.name
    ? day
    : undefined;
}

/** As `rememberedDaily`, after a search if that is needed. */
export async function recogniseDaily(
  page: Page,
  setup: Setup,
  playedAt: number,
  signal?: AbortSignal,
): Promise<Day | undefined> {
  const day = isWholeGame(setup) ? suggestedDay(setup.deal.name, playedAt) : undefined;
  const { rules } = setup.entry;
  if (day)
    await dailyNumber(page, rules, day, (asked) =>
      page.worker.runUntil(signal, 'dailyDeal', rules, asked).catch(() => undefined),
    );
  return rememberedDaily(page, setup, playedAt);
}

/** A game that is, or by its number may be, the daily deal of `day`. An unfinished one has no result. */
interface Candidate {
  readonly game: string;
  readonly deal: string;
  readonly link: string;
  readonly playedAt: number;
  readonly day: Day;
  readonly isDated: boolean;
  readonly result?: Result;
}

/**
 * One for each game and day that has been played; none if storage cannot be read. If old games are slow to be
 * recognised, the `results` event tells when there are more.
 */
export async function loadDailyMarks(page: Page, signal: AbortSignal): Promise<DailyMark[]> {
  const candidates = await loadCandidates(page);
  const searching = searchFor(page, candidates, signal);
  const patience = new Promise<'late'>((resolve) => setTimeout(resolve, PATIENCE_MS, 'late'));
  if ((await Promise.race([searching, patience])) === 'late')
    searching.then((hasFound) => hasFound && page.storage.changes.tell('results'));
  const found = foundFor(page, candidates);
  const dailies = candidates.filter(
    ({ isDated, game, day, deal }) => isDated || found[game][day] === Number(deal),
  );
  await storeDates(page.storage, dailies);
  const marks = dailies.map(
    ({ game, day, result }): DailyMark => (result ? markOf(result, day) : { game, day, mark: 'tried' }),
  );
  return distinctBy(marks, ({ game, day }) => `${day} ${game}`);
}

/** Results come first, since they outrank another try that is unfinished. */
async function loadCandidates({ storage }: Page): Promise<Candidate[]> {
  const [results = [], unfinished = []] = await Promise.all([loadResults(storage), loadUnfinished(storage)]);
  return [
    ...results.map((result) => ({ ...result, playedAt: result.finishedAt, result })),
    ...unfinished.flatMap((saved) => {
      const { deal, hasMoves } = outlineOf(saved.link);
      return deal && !hasMoves ? { ...saved, deal, result: undefined } : [];
    }),
  ].flatMap(({ game, deal, link, playedAt, daily, result }) => {
    const day = daily ?? suggestedDay(deal, playedAt);
    return day ? { game, deal, link, playedAt, day, isDated: day === daily, result } : [];
  });
}

function foundFor(page: Page, candidates: readonly Candidate[]): Record<string, Found> {
  const games = new Set(candidates.map(({ game }) => game));
  return Object.fromEntries([...games].map((game) => [game, foundDeals(page, game)]));
}

/** Answers whether it recognised any. */
async function searchFor(
  page: Page,
  candidates: readonly Candidate[],
  signal: AbortSignal,
): Promise<boolean> {
  const found = foundFor(page, candidates);
  const unknown = candidates.filter(({ isDated, game, day }) => !isDated && found[game][day] === undefined);
  const latestFirst = distinctBy(unknown, ({ game, day }) => `${day} ${game}`).sort(
    (first, second) => second.playedAt - first.playedAt,
  );
  let hasFound = false;
  for (const { link, playedAt } of latestFirst.slice(0, MOST_SEARCHES)) {
    const setup = openableSetup(link);
    if (setup && (await recogniseDaily(page, setup, playedAt, signal))) hasFound = true;
  }
  return hasFound;
}
