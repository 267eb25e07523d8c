import { rulesKey } from '../../../games/catalogue.js';
import type { Setup } from '../../../links/deal-link.js';
import { publishedOdds } from '../../../odds/published.js';
import type { DealKind } from '../../../progress/result.js';
import { summarise } from '../../../progress/statistics.js';
import { sentences } from '../../../util/words.js';
import type { Message } from '../../session/mode.js';
import type { Page } from '../../shared/page.js';
import { loadResults } from '../../storage/results.js';
import { formatSeconds, oneIn } from '../../ui/formats.js';

/** How rare a win was, and whether it is a first or a best. */
export async function praiseFor(
  { storage, settings }: Page,
  { entry, deal }: Setup,
  kind: DealKind | undefined,
  seconds: number,
): Promise<Message> {
  const game = rulesKey(entry.rules);
  const wins = ((await loadResults(storage)) ?? []).filter(
    (result) => result.game === game && result.outcome === 'won',
  );
  const counted = wins.find((result) => result.deal === deal.name && result.seconds === seconds);
  const others = wins.filter((result) => result !== counted);
  const rarity = rarityOf(game, kind);
  if (counted && others.length === 0) {
    const title = `Your first win at ${entry.name}!`;
    return { title, text: sentences(rarity, entry.firstWin ?? ''), tone: entry.firstWin ? 'grand' : 'good' };
  }
  const { showsClock, showsStatistics } = settings.value;
  const best = summarise(others).bestCleanSeconds;
  if (counted && !counted.helped && best !== null && seconds < best && showsClock && showsStatistics) {
    const text = `It took ${formatSeconds(seconds)}, and your best was ${formatSeconds(best)}.`;
    return { title: 'Your best time!', text: sentences(text, rarity) };
  }
  return { text: rarity };
}

/** The odds are of real shuffles, so a deal that was chosen says so. */
function rarityOf(game: string, kind: DealKind | undefined): string {
  const simple = publishedOdds(game)?.simple;
  if (!simple) return '';
  const odds = oneIn(simple.won / simple.deals);
  if (kind === 'any') return `Ordinary play wins ${odds}.`;
  const chosen = kind === 'easy' || kind === 'medium' || kind === 'hard' ? `This deal was ${kind}. ` : '';
  return `${chosen}With a real shuffle, ordinary play wins ${odds}.`;
}
