import { wrap } from 'comlink';
import type { Game } from '../../../games/game.js';
import { distinctPlayers, type RankedPlayer } from '../../../odds/standings.js';
import { addTallies, NO_DEALS, type Tally } from '../../../odds/tally.js';
import type { Estimator } from './worker.js';

/** Each player's is of the deals from 1 on, with no gaps. */
export type Tallies = Readonly<Record<RankedPlayer, Tally>>;

export const NO_TALLIES: Tallies = { random: NO_DEALS, simple: NO_DEALS, fair: NO_DEALS, perfect: NO_DEALS };

/**
 * Carries the tallies on until `signal` is aborted. It has a worker of its own, which can be ended in the middle
 * of a search and gives its memory back. Rejects if the worker fails.
 */
export async function keepEstimating(
  signal: AbortSignal,
  game: Game,
  known: Tallies,
  onProgress: (tallies: Tallies) => void,
): Promise<void> {
  const worker = new Worker(new URL('./worker.ts', import.meta.url), { type: 'module' });
  const estimator = wrap<Estimator>(worker);
  const ended = new Promise<undefined>((resolve, reject) => {
    signal.addEventListener('abort', () => resolve(undefined));
    worker.addEventListener('error', reject);
  });
  const turns = distinctPlayers(game).map((player) => ({ player, spentMs: 0 }));
  let tallies = known;
  try {
    while (!signal.aborted) {
      // Equal time, not equal deals, so that a slow player does not hold back the others.
      const [turn] = turns.sort((first, second) => first.spentMs - second.spentMs);
      const { player } = turn;
      const began = performance.now();
      const batch = await Promise.race([
        ended,
        estimator.tallyBatch(game.rules, player, tallies[player].deals + 1),
      ]);
      if (!batch) return;
      turn.spentMs += performance.now() - began;
      tallies = { ...tallies, [player]: addTallies(tallies[player], batch) };
      onProgress(tallies);
    }
  } finally {
    worker.terminate();
  }
}
