import type { Result } from '../progress/result.js';
import { distinctBy } from '../util/lists.js';
import type { AnyPractice } from './format.js';

/* How two results or records of practice become one. Saved games have their merge in saved-game.ts. */

export interface Counted {
  readonly result: Result;
  /** The new game is the one that counts, so its moves are the ones to keep. */
  readonly usesNewMoves: boolean;
}

/**
 * A deal counts once, as its first ending. A later win turns a loss into a win with help. Counting the same
 * game again changes nothing, so reloads, second tabs and repeated imports are all harmless.
 */
export function countOnce(known: Result | undefined, added: Result): Counted {
  if (!known) return { result: added, usesNewMoves: true };
  // One game cannot have ended twice, so if two records of it differ in their date, the one here is trusted.
  const isSameGame =
    known.outcome === added.outcome && known.score === added.score && known.seconds === added.seconds;
  const [first, later] = added.finishedAt < known.finishedAt && !isSameGame ? [added, known] : [known, added];
  const counted = first.outcome !== 'won' && later.outcome === 'won' ? later : first;
  return {
    result: {
      ...counted,
      helped: counted.helped || counted !== first,
      finishedAt: first.finishedAt,
      winnable: known.winnable ?? added.winnable,
      simpleWins: known.simpleWins ?? added.simpleWins,
      spots: first.spots ?? (isSameGame ? later.spots : undefined),
      daily: first.daily ?? later.daily,
    },
    usesNewMoves: counted === added,
  };
}

/** One record for each id, oldest first. */
export const earliestOfEach = <Noted extends Pick<AnyPractice, 'id' | 'at'>>(
  records: readonly Noted[],
): Noted[] =>
  distinctBy(
    records.toSorted((first, second) => first.at - second.at),
    ({ id }) => id,
  );
