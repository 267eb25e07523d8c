import { h } from 'preact';
import { rulesKey } from '../../../games/catalogue.js';
import { publishedOdds } from '../../../odds/published.js';
import { monthStanding } from '../../../progress/medals.js';
import type { DealKind } from '../../../progress/result.js';
import { summarise } from '../../../progress/statistics.js';
import { streakOf } from '../../../progress/streak.js';
import type { Day } from '../../../util/days.js';
import { sentences } from '../../../util/words.js';
import { statusOf } from '../../session/mode.js';
import { loadDayRecords, nextDaily, wonDayInWords, wonDaysOf } from '../../shared/dailies/day-records.js';
import { Week } from '../../shared/dailies/week.js';
import type { Afterword, Figure } from '../../shared/game-end/result.js';
import type { Page } from '../../shared/page.js';
import { loadResults } from '../../storage/results.js';
import { formatDay, formatSeconds } from '../../ui/formats.js';
import { oneIn } from '../../ui/rates.js';
import type { SavedDeal } from './saved-deal.js';

/** What the player's records add to the result of a game that has ended. */
export async function afterwordOn(page: Page, deal: SavedDeal): Promise<Afterword> {
  const { daily } = deal.saved;
  const isWon = statusOf(deal.table.peek()) === 'won';
  const praise = isWon ? await praiseFor(page, deal) : {};
  if (!daily) return praise;
  const standing = await dailyStanding(page, daily, isWon);
  const isTodaysWin = isWon && daily === page.today.value;
  return {
    ...praise,
    ...standing,
    title: praise.title ?? (isTodaysWin ? `You won today’s ${deal.setup.entry.name}!` : undefined),
    text: sentences(praise.text ?? '', standing.text ?? ''),
  };
}

/** Whether a win is a first or a best. */
async function praiseFor({ storage, settings }: Page, { setup, saved }: SavedDeal): Promise<Afterword> {
  const { entry, deal } = setup;
  const { kind, seconds } = saved;
  const game = rulesKey(entry.rules);
  const wins = ((await loadResults(storage)) ?? []).filter(
    (result) => result.game === game && result.outcome === 'won',
  );
  const counted = wins.find((result) => result.deal === deal.name && result.seconds === seconds);
  const others = wins.filter((result) => result !== counted);
  if (counted && others.length === 0) {
    const title = `Your first win at ${entry.name}!`;
    return { title, text: entry.firstWin ?? rarityOf(game, kind), tone: entry.firstWin ? 'grand' : 'good' };
  }
  const { showsClock, showsStatistics } = settings.value;
  const figures = showsStatistics && wins.length > 1 ? [{ value: wins.length, label: 'wins so far' }] : [];
  const best = summarise(others).bestCleanSeconds;
  if (counted && !counted.helped && best !== null && seconds < best && showsClock && showsStatistics)
    return { title: 'Your best time!', text: `Your best before was ${formatSeconds(best)}.`, figures };
  return { text: kind === 'hard' ? 'And that was a hard deal.' : '', figures };
}

/** The odds are of real shuffles, and would belittle a deal that was picked to be winnable. */
function rarityOf(game: string, kind: DealKind = 'any'): string {
  const simple = kind === 'any' && publishedOdds(game)?.simple;
  const rate = simple ? simple.won / simple.deals : 1;
  return rate < 0.5 ? `Ordinary play wins only ${oneIn(rate)}.` : '';
}

const streakFigure = (days: number): Figure =>
  days === 1 ? { value: 'Day 1', label: 'of a streak' } : { value: days, label: 'days in a row' };

/** The streak, the week of this deal, and what today still holds. */
async function dailyStanding(page: Page, day: Day, isWon: boolean): Promise<Afterword> {
  const today = page.today.value;
  const records = await loadDayRecords(page, new AbortController().signal);
  const won = wonDaysOf(page, records);
  const next = nextDaily(page, today, records);
  const { showsStatistics } = page.settings.value;
  const { days } = streakOf(won, today);
  const month = monthStanding(won, day);
  const medal =
    showsStatistics && day <= today && month.medal?.days === month.days
      ? `${month.medal.name} for ${formatDay(day, { month: 'long' })}!`
      : '';
  return {
    text: isWon ? sentences(day === today ? '' : wonDayInWords(day, today), medal) : '',
    figures: showsStatistics && days > 0 ? [streakFigure(days)] : [],
    picture: h(Week, { day: day > today ? today : day, won }),
    next: next && { label: `Next: today’s ${next.name}`, run: next.play },
  };
}
