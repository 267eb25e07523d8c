import { parseMoves } from '../games/move.js';
import { formatLink, openableSetup } from '../links/deal-link.js';
import type { Result } from '../progress/result.js';
import { distinctBy } from '../util/lists.js';
import type { AnyPractice, SavedGame } from './format.js';

/* How two records of one deal become one. Merging the same record again changes nothing. */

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
      ...dailyDates(first, later),
    },
    usesNewMoves: counted === added,
  };
}

/** The win that does most for the streak stands, whichever game counts: one on the day, or else the earliest. */
function dailyDates(first: Result, later: Result): Pick<Result, 'daily' | 'wonFor'> {
  const daily = first.daily ?? later.daily;
  const days = [first.wonFor, later.wonFor].sort();
  // A win in format 1 is dated later, from its instant. Playing it again must not take that away.
  const earliest = first.outcome === 'won' && !first.wonFor ? undefined : days[0];
  return { daily, wonFor: daily && days.includes(daily) ? daily : earliest };
}

type Line = Pick<SavedGame, 'moves' | 'at'>;

const allMoves = ({ moves }: Line): string[] =>
  moves
    .split(' ')
    .filter(Boolean)
    .map((move) => move.split('+').sort().join('+'));
const playedMoves = (line: Line): string[] => allMoves(line).slice(0, line.at);
const startsWith = (whole: readonly string[], part: readonly string[]): boolean =>
  part.every((move, at) => move === whole[at]);

/** Every move that stands in `other` is in `line`, played or to be redone. */
const holds = (line: Line, other: Line): boolean => startsWith(allMoves(line), playedMoves(other));

/** It has all the moves of `other`, and more. */
export const goesOnFrom = (line: Line, other: Line): boolean =>
  allMoves(line).length > allMoves(other).length && startsWith(allMoves(line), allMoves(other));

export interface MergedGames {
  readonly kept: SavedGame;
  /** The other game, if it went its own way and is unfinished. It becomes a position, with a link of its own. */
  readonly beside?: SavedGame;
}

/** No move that was played is lost, however lately the other game was touched. Help given in either counts. */
export function mergeGames(known: SavedGame | undefined, added: SavedGame): MergedGames {
  if (!known) return { kept: added };
  const merits = (game: SavedGame, rival: SavedGame): number[] => {
    const isApart = !holds(game, rival) && !holds(rival, game);
    // A finished game is safe among the results, so of two that went different ways an unfinished one comes first.
    return isApart
      ? [Number(game.status === 'playing'), game.at, game.playedAt]
      : [Number(holds(game, rival)), Number(game.at > 0), Number(goesOnFrom(game, rival)), game.playedAt];
  };
  const ofKnown = merits(known, added);
  const lead =
    merits(added, known)
      .map((merit, rank) => merit - ofKnown[rank])
      .find((gap) => gap !== 0) ?? 0;
  const [better, other] = lead > 0 ? [added, known] : [known, added];
  const kept = {
    ...better,
    usedUndo: known.usedUndo || added.usedUndo,
    usedHints: known.usedHints || added.usedHints,
    daily: better.daily ?? other.daily,
  };
  const setup = other.status === 'playing' && !holds(better, other) && openableSetup(other.link);
  if (!setup) return { kept };
  return {
    kept,
    beside: {
      ...other,
      daily: undefined,
      link: formatLink({ ...setup, moves: parseMoves(other.moves).slice(0, other.at) }),
    },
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
