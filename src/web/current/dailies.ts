import * as v from 'valibot';
import { DEALS_A_DAY, LAST_RANDOM_DEAL } from '../../cards/deals.js';
import { distinctBy } from '../../cards/lists.js';
import { rulesKey } from '../../games/catalogue.js';
import type { Rules } from '../../games/rules.js';
import { type Day, dayFromNumber, dayNumber } from '../../play/days.js';
import { isWholeGame, openableSetup, type Setup } from '../../play/link.js';
import type { Result } from '../../play/save-format.js';
import { type DailyMark, markOf } from '../../play/streak.js';
import { write } from '../storage/database.js';
import { drafts } from '../storage/drafts.js';
import { loadResults, loadUnfinished } from '../storage/results.js';
import { consult } from './coach/client.js';
import { localDay } from './today.js';

export type { DailyMark };

/** Time zones put a friend's date at most this far ahead. */
const MOST_DAYS_EARLY = 2;
/** Searches for one reading of the marks. The next reading goes on from there. */
const MOST_SEARCHES = 400;

const FoundSchema = v.record(v.string(), v.nullable(v.number()));
const foundName = (rules: Rules): string => `dailies:${rulesKey(rules)}`;
const foundDeals = (rules: Rules): Record<Day, number | null | undefined> =>
  drafts.get(foundName(rules), FoundSchema) ?? {};

/** Null if the day has no deal, and undefined if the search was stopped. Answers are remembered. */
export async function dailyNumber(
  rules: Rules,
  day: Day,
  search: (day: number) => Promise<number | null | undefined>,
): Promise<number | null | undefined> {
  const known = foundDeals(rules)[day];
  if (known !== undefined) return known;
  const number = await search(dayNumber(day));
  if (number !== undefined) drafts.set(foundName(rules), { ...foundDeals(rules), [day]: number });
  return number;
}

/**
 * The day whose search passes through this deal. New game's numbers belong to the years 2000 to 2002, and are
 * taken for ordinary deals, so nearly all of a long history is ruled out here.
 */
function suggestedDay(deal: string, playedAt: number): Day | undefined {
  const number = Number(deal);
  if (!(number > LAST_RANDOM_DEAL)) return undefined;
  const day = Math.floor((number - 1) / DEALS_A_DAY);
  return day <= dayNumber(localDay(playedAt)) + MOST_DAYS_EARLY ? dayFromNumber(day) : undefined;
}

/** The day of a daily deal that was opened by its number. `mayAsk` is called before each search. */
export async function recogniseDaily(
  signal: AbortSignal,
  setup: Setup,
  playedAt: number,
  mayAsk = (): boolean => true,
): Promise<Day | undefined> {
  const day = isWholeGame(setup) ? suggestedDay(setup.deal.name, playedAt) : undefined;
  if (!day) return undefined;
  const { rules } = setup.entry;
  const number = await dailyNumber(rules, day, async (asked) =>
    mayAsk() ? consult(signal, 'dailyDeal', rules, asked).catch(() => undefined) : undefined,
  );
  return String(number) === setup.deal.name ? day : undefined;
}

/** One for each game and day that has been played. It is empty if storage cannot be read. */
export async function loadDailyMarks(signal: AbortSignal): Promise<DailyMark[]> {
  const [results = [], unfinished = []] = await Promise.all([loadResults(), loadUnfinished()]);
  let searches = 0;
  const recognise = async (link: string, playedAt: number): Promise<Day | undefined> => {
    const setup = suggestedDay(link.split(/[/?]/)[2], playedAt) && openableSetup(link);
    return setup ? recogniseDaily(signal, setup, playedAt, () => searches++ < MOST_SEARCHES) : undefined;
  };
  const marks: DailyMark[] = [];
  const newlyDated: Result[] = [];
  const candidates = results.filter(({ daily, deal }) => daily || Number(deal) > LAST_RANDOM_DEAL);
  for (const result of candidates.sort((first, second) => second.finishedAt - first.finishedAt)) {
    const day = result.daily ?? (await recognise(result.link, result.finishedAt));
    if (!day) continue;
    const withDates = dated(result, day);
    if (withDates.daily !== result.daily || withDates.wonFor !== result.wonFor) newlyDated.push(withDates);
    marks.push(markOf(withDates, day));
  }
  for (const { game, link, daily, playedAt } of unfinished) {
    const day = daily ?? (await recognise(link, playedAt));
    if (day) marks.push({ game, day, mark: 'tried', countsForStreak: false });
  }
  if (newlyDated.length > 0) await storeDates(newlyDated);
  return distinctBy(marks, ({ game, day }) => `${day} ${game}`);
}

/** A win in format 1 has only an instant and the time on its clock, which give the day on which it was begun. */
function dated(result: Result, daily: Day): Result {
  const { outcome, wonFor, finishedAt, seconds } = result;
  if (outcome !== 'won' || wonFor) return { ...result, daily };
  return { ...result, daily, wonFor: localDay(Math.max(0, finishedAt - seconds * 1000)) };
}

/** So that later travel cannot move them. Each is read again, since another tab may have changed or erased it. */
async function storeDates(results: readonly Result[]): Promise<void> {
  await write(async (writing) => {
    const store = writing.objectStore('results');
    for (const { game, deal, daily, wonFor } of results) {
      const stored = await store.get([game, deal]);
      if (stored) await store.put({ ...stored, daily, wonFor: stored.wonFor ?? wonFor });
    }
  }).catch(() => undefined);
}
