import type { Claim } from '../links/claim.js';
import type { PuzzleStanding } from './practice/puzzles.js';
import type { Result } from './result.js';

/* How the player's own games and puzzles are told in a link. */

export function claimOfGame({
  outcome,
  helped,
  seconds,
  score,
}: Pick<Result, 'outcome' | 'helped' | 'seconds' | 'score'>): Claim {
  return { outcome, helped, seconds, score: outcome === 'won' ? undefined : score };
}

/** Undefined for a puzzle that has not been tried. */
export function claimOfPuzzle(standing: PuzzleStanding): Claim | undefined {
  if (standing === 'untried') return undefined;
  return { outcome: standing === 'failed' ? 'lost' : 'won', helped: standing === 'solved' };
}
