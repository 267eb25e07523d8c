import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Deck } from '../../../cards/card.js';
import type { Rules } from '../../../games/rules.js';
import { openableSetup } from '../../../links/deal-link.js';
import type { Result } from '../../../progress/result.js';
import { oldestFirst } from '../../../progress/statistics.js';
import type { SavedRules } from '../../../saves/format.js';
import { gameNames } from '../../../saves/game-names.js';
import type { SavedGame } from '../../../saves/saved-game.js';
import { usePage } from '../../shared/page.js';
import { loadHouseRules } from '../../storage/house-rules.js';
import { amendResults, loadAllResults } from '../../storage/results.js';
import type { BrowserStorage } from '../../storage/storage.js';
import { loadUnfinished } from '../../storage/unfinished-games.js';

/** All that is stored of one game or set of house rules. */
export interface GameRecords {
  /** See `rulesKey`. */
  readonly game: string;
  readonly name: string;
  /** The oldest first. */
  readonly results: readonly Result[];
  /** The latest first. */
  readonly unfinished: readonly SavedGame[];
}

/** The same games, with their figures for those played on the screen alone. */
export const withoutRealCards = (games: readonly GameRecords[]): GameRecords[] =>
  games
    .map((records) => ({ ...records, results: records.results.filter(({ along }) => !along) }))
    .filter(({ results, unfinished }) => results.length + unfinished.length > 0);

/** Every game that has been played, the latest first. Null if storage cannot be read. */
export async function loadGameRecords(storage: BrowserStorage): Promise<GameRecords[] | null> {
  const [results, unfinished, rules] = await Promise.all([
    loadAllResults(storage),
    loadUnfinished(storage),
    loadHouseRules(storage),
  ]);
  return results && unfinished ? byGame(results, unfinished, rules) : null;
}

function byGame(
  results: readonly Result[],
  unfinished: readonly SavedGame[],
  rules: readonly SavedRules[],
): GameRecords[] {
  const ordered = oldestFirst(results);
  const lastPlayed = (records: GameRecords): number =>
    Math.max(records.results.at(-1)?.finishedAt ?? 0, records.unfinished[0]?.playedAt ?? 0);
  return [...gameNames([...unfinished, ...ordered.toReversed()], rules)]
    .map(([game, name]) => ({
      game,
      name,
      results: ordered.filter((result) => result.game === game),
      unfinished: unfinished.filter((saved) => saved.game === game),
    }))
    .sort((first, second) => lastPlayed(second) - lastPlayed(first));
}

const DEALS_A_BATCH = 25;

/**
 * Has the coach look at a batch from the end of the first queue that has any. Its answer makes new queues, and so the
 * next batch. Each queue is of one game. Answers whether the coach is at work.
 */
export function useAssessing(queues: readonly (readonly Result[])[]): boolean {
  const { worker, storage } = usePage();
  const [hasFailed, setFailed] = useState(false);
  const batch = useMemo(() => queues.map(lastBatch).find((deals) => deals.length > 0), [queues]);
  useEffect(() => {
    if (!batch) return undefined;
    const leaving = new AbortController();
    const assess = async (): Promise<void> => {
      const deals = batch.map(({ result, deck }) => ({ deck, wasWon: result.outcome === 'won' }));
      const assessments = await worker.runUntil(leaving.signal, 'assess', batch[0].rules, deals);
      if (!assessments) return;
      const results = batch.map(({ result }) => result);
      await amendResults(storage, results, (stored, _, index) => ({ ...stored, ...assessments[index] }));
      storage.changes.tell('results');
    };
    setFailed(false);
    assess().catch(() => setFailed(true));
    return (): void => leaving.abort();
  }, [batch]);
  return batch !== undefined && !hasFailed;
}

interface ToAssess {
  readonly result: Result;
  readonly rules: Rules;
  readonly deck: Deck;
}

function lastBatch(queue: readonly Result[]): ToAssess[] {
  const known = queue.filter(({ along, link }) => !along || 'deck' in (openableSetup(link)?.deal ?? {}));
  return known.slice(-DEALS_A_BATCH).flatMap((result) => {
    const setup = openableSetup(result.link);
    return setup && 'deck' in setup.deal ? [{ result, rules: setup.entry.rules, deck: setup.deal.deck }] : [];
  });
}
