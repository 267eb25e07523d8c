import type { Result } from '../../progress/result.js';
import type { BrowserStorage } from './storage.js';

/* A game in play only adds results and counts them. Their readers are in results.ts, which loads later. */

export async function recordResult(
  { outbox, changes }: BrowserStorage,
  result: Result,
  moves: string,
): Promise<void> {
  await outbox.post({
    result: { ...result, moves },
  });
  changes.tell('gameEnded');
}

export const countResults = ({ database }: BrowserStorage): Promise<number> =>
  database.use((database) => database.count('results')).catch(() => 0);
