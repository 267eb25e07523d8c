import { useEffect, useState } from 'preact/hooks';
import { hasTightSpots } from '../../../coach/tight-spots.js';
import { createGame } from '../../../games/mechanics.js';
import { parseMoves } from '../../../games/move.js';
import { openableSetup } from '../../../links/deal-link.js';
import { type GameRecord, replay } from '../../../play/record.js';
import type { Result, SpotOutcome } from '../../../progress/result.js';
import { oldestFirst } from '../../../progress/statistics.js';
import { AddendError } from '../../../util/errors.js';
import { distinctBy } from '../../../util/lists.js';
import { amendResults, loadReplay } from '../../storage/results.js';
import { type Page, usePage } from '../page.js';

/** All results are read again after a batch, so a long history goes in larger ones. */
const batchSize = (waiting: number): number => Math.max(10, Math.ceil(waiting / 20));

/** The games whose tight spots are yet to be found, the oldest first. */
export function unstudiedIn(results: readonly Result[]): Result[] {
  // Without `unaided`, nothing says which moves of a helped game were the player's own.
  const waiting = results.filter(({ spots, helped, unaided }) => !spots && (!helped || unaided));
  const games = distinctBy(waiting, ({ game }) => game).flatMap(({ game, link }) => {
    const setup = openableSetup(link);
    return setup && hasTightSpots(createGame(setup.entry.rules)) ? game : [];
  });
  return oldestFirst(waiting.filter(({ game }) => games.includes(game)));
}

/** Studies the latest few. Storing them changes the results, which brings the next few. Answers whether it is at work. */
export function useStudying(unstudied: readonly Result[]): boolean {
  const page = usePage();
  const [hasFailed, setFailed] = useState(false);
  useEffect(() => {
    if (unstudied.length === 0) return undefined;
    const leaving = new AbortController();
    setFailed(false);
    study(page, unstudied.slice(-batchSize(unstudied.length)), leaving.signal).catch(() => setFailed(true));
    return (): void => leaving.abort();
  }, [unstudied]);
  return unstudied.length > 0 && !hasFailed;
}

/** Each game is stored as it is done, so leaving loses little. Throws if storage or the worker fails. */
export async function study(page: Page, results: readonly Result[], leaving: AbortSignal): Promise<void> {
  const { worker, storage } = page;
  for (const result of results.toReversed()) {
    const record = await unaidedRecord(page, result);
    const spots: SpotOutcome[] | undefined = record
      ? await worker.runUntil(leaving, 'spotOutcomes', record)
      : [];
    if (!spots || leaving.aborted) return;
    // Another tab may have won the deal with help meanwhile, and those may be the moves that were read.
    await amendResults(storage, [result], (stored) =>
      stored.helped === result.helped ? { ...stored, spots: stored.spots ?? spots } : stored,
    );
  }
  storage.changes.tell('results');
}

/** The game as far as the player went without help. Undefined if it is damaged. */
async function unaidedRecord({ storage }: Page, result: Result): Promise<GameRecord | undefined> {
  const setup = openableSetup(result.link);
  const line = result.helped ? result.unaided : await loadReplay(storage, result, (moves) => moves);
  // A failure must not be remembered as a game with no spots.
  if (line === undefined && storage.outbox.failure.peek()) throw new Error(storage.outbox.failure.peek());
  if (!setup || !line) return undefined;
  try {
    const record = { rules: setup.entry.rules, start: setup.deal, moves: parseMoves(line) };
    replay(createGame(record.rules), record.start, record.moves);
    return record;
  } catch (error) {
    if (error instanceof AddendError) return undefined;
    throw error;
  }
}
