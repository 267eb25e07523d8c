import { PUZZLE_LEVELS } from '../../games/puzzle-levels.js';
import type { Day } from '../../util/days.js';
import { mistakeEvent, type OpenMistake, openMistakes } from './mistakes.js';
import type { PracticeOf } from './records.js';

/* Every list of tries here is oldest first. */
export type PuzzleTry = PracticeOf<'puzzle'>;
export type TryOutcome = PuzzleTry['outcome'];
export type PuzzleName = Pick<PuzzleTry, 'game' | 'level' | 'number'>;

/** A puzzle whose answer was shown first stays `failed`. */
export type PuzzleStanding = 'untried' | 'failed' | 'solved' | 'solved-first-time';

export interface PuzzleSummary {
  readonly tried: number;
  readonly solved: number;
  readonly solvedFirstTime: number;
}

/** First tries running that move the player a level. */
const RUN_TO_RISE = 3;
const RUN_TO_FALL = 2;

const keyOf = ({ game, level, number }: PuzzleName): string => `${game} ${level} ${number}`;

export function puzzleTry(puzzle: PuzzleName, outcome: TryOutcome, at: number): PuzzleTry {
  const { game, level, number } = puzzle;
  return { id: `puzzle ${keyOf(puzzle)} ${outcome} ${at}`, at, kind: 'puzzle', game, level, number, outcome };
}

/** The tries at each puzzle, in the order that the puzzles were first tried. */
function byPuzzle(tries: readonly PuzzleTry[]): PuzzleTry[][] {
  const groups = new Map<string, PuzzleTry[]>();
  for (const each of tries) groups.set(keyOf(each), [...(groups.get(keyOf(each)) ?? []), each]);
  return [...groups.values()];
}

function standingAfter(tries: readonly PuzzleTry[]): PuzzleStanding {
  if (tries.length === 0) return 'untried';
  if (tries[0].outcome === 'solved') return 'solved-first-time';
  return tries.find(({ outcome }) => outcome !== 'failed')?.outcome === 'solved' ? 'solved' : 'failed';
}

export function puzzleStanding(tries: readonly PuzzleTry[], puzzle: PuzzleName): PuzzleStanding {
  return standingAfter(tries.filter((each) => keyOf(each) === keyOf(puzzle)));
}

/** Of one game, or of all. */
export function puzzleSummary(tries: readonly PuzzleTry[], game?: string): PuzzleSummary {
  const standings = byPuzzle(tries.filter((each) => game === undefined || each.game === game)).map(
    standingAfter,
  );
  return {
    tried: standings.length,
    solved: standings.filter((standing) => standing !== 'failed').length,
    solvedFirstTime: standings.filter((standing) => standing === 'solved-first-time').length,
  };
}

/** Only first tries count. Failing a harder puzzle, or solving an easier one, says nothing of the player's level. */
export function levelFor(tries: readonly PuzzleTry[], game: string): number {
  let level = 1;
  let [solved, failed] = [0, 0];
  for (const [first] of byPuzzle(tries.filter((each) => each.game === game))) {
    if (first.outcome === 'solved' && first.level >= level) [solved, failed] = [solved + 1, 0];
    else if (first.outcome !== 'solved' && first.level <= level) [solved, failed] = [0, failed + 1];
    if (solved < RUN_TO_RISE && failed < RUN_TO_FALL) continue;
    level = solved > 0 ? Math.min(level + 1, PUZZLE_LEVELS.length) : Math.max(level - 1, 1);
    [solved, failed] = [0, 0];
  }
  return level;
}

/** The player's latest first try moved them down a level. */
export function hasJustDropped(tries: readonly PuzzleTry[], game: string): boolean {
  const firsts = byPuzzle(tries.filter((each) => each.game === game)).map(([first]) => first);
  return levelFor(firsts, game) < levelFor(firsts.slice(0, -1), game);
}

export type FailedPuzzle = PuzzleName & Pick<OpenMistake, 'isDue'>;

/** A failed puzzle is open as a mistake is: until it is solved on a later day. `dayOf` gives an instant's date. */
export function failedPuzzles(
  tries: readonly PuzzleTry[],
  game: string,
  today: Day,
  dayOf: (at: number) => Day,
): FailedPuzzle[] {
  return byPuzzle(tries.filter((each) => each.game === game)).flatMap((ofOne) => {
    const [{ level, number }] = ofOne;
    const events = ofOne.map(({ outcome, at }) =>
      mistakeEvent('', outcome === 'solved' ? 'solved' : 'failed', at, dayOf(at)),
    );
    return openMistakes(events, today).map(({ isDue }) => ({ game, level, number, isDue }));
  });
}

/** The first number after `after` that has not been tried. */
export function nextNumber(tries: readonly PuzzleTry[], game: string, level: number, after = 0): number {
  const tried = new Set(tries.map(keyOf));
  let number = after + 1;
  while (tried.has(keyOf({ game, level, number }))) number++;
  return number;
}
