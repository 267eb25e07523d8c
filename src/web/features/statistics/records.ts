import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Deck } from '../../../cards/card.js';
import type { Rules } from '../../../games/rules.js';
import { openableSetup } from '../../../links/deal-link.js';
import type { Result } from '../../../progress/result.js';
import { oldestFirst } from '../../../progress/statistics.js';
import type { SavedGame, SavedRules } from '../../../saves/format.js';
import { gameNames } from '../../../saves/saved-rules.js';
import { usePage } from '../../shared/page.js';
import { loadHouseRules } from '../../storage/house-rules.js';
import { amendResults, loadResults, loadUnfinished } from '../../storage/results.js';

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

/** Puts results that the coach has looked at in the place of those that it was given. */
export type OnAssessed = (assessed: ReadonlyMap<Result, Result>) => void;

type Stored = { readonly games: readonly GameRecords[] } | 'loading' | 'unreadable';

/** Every game that has been played, the latest first. It follows other tabs. */
export function useRecords(): [Stored, OnAssessed] {
  const { storage } = usePage();
  const [stored, setStored] = useState<Stored>('loading');
  useEffect(() => {
    let latest = 0;
    const read = async (): Promise<void> => {
      const request = ++latest;
      const [results, unfinished, rules] = await Promise.all([
        loadResults(storage),
        loadUnfinished(storage),
        loadHouseRules(storage),
      ]);
      if (request === latest)
        setStored(results && unfinished ? { games: byGame(results, unfinished, rules) } : 'unreadable');
    };
    read();
    return storage.changes.on('results', read);
  }, []);
  const onAssessed: OnAssessed = (assessed) =>
    setStored((old) => {
      if (typeof old === 'string') return old;
      const update = (records: GameRecords): GameRecords => ({
        ...records,
        results: records.results.map((result) => assessed.get(result) ?? result),
      });
      return { games: old.games.map(update) };
    });
  return [stored, onAssessed];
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
export function useAssessing(queues: readonly (readonly Result[])[], onAssessed: OnAssessed): boolean {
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
      onAssessed(new Map(results.map((result, index) => [result, { ...result, ...assessments[index] }])));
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
  return queue.slice(-DEALS_A_BATCH).flatMap((result) => {
    const setup = openableSetup(result.link);
    return setup && 'deck' in setup.deal ? [{ result, rules: setup.entry.rules, deck: setup.deal.deck }] : [];
  });
}
