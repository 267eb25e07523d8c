import { CATALOGUE, type Entry, rulesKey } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import { hasPuzzles } from '../../../games/puzzle-levels.js';
import { openableSetup } from '../../../links/deal-link.js';
import type { PuzzleLink } from '../../../links/puzzle-link.js';
import { dailyPuzzle } from '../../../progress/practice/daily-puzzle.js';
import { type PuzzleStanding, puzzleStanding } from '../../../progress/practice/puzzles.js';
import type { Result } from '../../../progress/result.js';
import type { DailyMark } from '../../../progress/streak.js';
import type { Day } from '../../../util/days.js';
import { distinctBy } from '../../../util/lists.js';
import { loadDailyMarks } from '../../shared/dailies/dailies.js';
import type { Page } from '../../shared/page.js';
import { loadResults } from '../../storage/results.js';
import { loadUnfinished } from '../../storage/saved-games.js';

/* What a day holds, and how each part of it went. */

export type DayMark = DailyMark['mark'];

export interface DayRecords {
  readonly marks: readonly DailyMark[];
  readonly results: readonly Result[];
  /** The games that the player has played, the latest first. */
  readonly played: readonly Entry[];
}

export interface DayDeal {
  readonly entry: Entry;
  readonly mark?: DayMark;
  /** There is none until the game has ended. */
  readonly result?: Result;
}

const MAIN = CATALOGUE.filter(({ isMain }) => isMain);
const PUZZLE_GAME = MAIN.find(({ rules }) => hasPuzzles(createGame(rules)));
const BEST_FIRST: readonly DayMark[] = ['clean', 'helped', 'tried'];

export async function loadDayRecords(page: Page, signal: AbortSignal): Promise<DayRecords> {
  // This comes first, since it writes dates into the results that lack them.
  const marks = await loadDailyMarks(page, signal);
  const [results = [], unfinished = []] = await Promise.all([
    loadResults(page.storage),
    loadUnfinished(page.storage),
    page.storage.practice.load(),
  ]);
  const games = [
    ...unfinished,
    ...results.map(({ game, link, finishedAt }) => ({ game, link, playedAt: finishedAt })),
  ];
  games.sort((first, second) => second.playedAt - first.playedAt);
  const played = distinctBy(games, ({ game }) => game).flatMap(
    ({ link }) => openableSetup(link)?.entry ?? [],
  );
  return { marks, results, played };
}

/** The main games, then the one on the table, then the others that the player plays. */
export function dealsOf({ routes }: Page, day: Day, records: DayRecords | undefined): DayDeal[] {
  const entries = [...MAIN, routes.trail.value[0].mode.table.value.entry, ...(records?.played ?? [])];
  return distinctBy(entries, ({ rules }) => rulesKey(rules)).map((entry) => {
    const game = rulesKey(entry.rules);
    return {
      entry,
      mark: records?.marks.find((each) => each.game === game && each.day === day)?.mark,
      result: records?.results.find((each) => each.game === game && each.daily === day),
    };
  });
}

/** Undefined in a build that leaves its game out. */
export function puzzleOf(
  { storage }: Page,
  day: Day,
): (PuzzleLink & { readonly standing: PuzzleStanding }) | undefined {
  if (!PUZZLE_GAME) return undefined;
  const puzzle = dailyPuzzle(day);
  const standing = puzzleStanding(storage.practice.of('puzzle'), {
    ...puzzle,
    game: rulesKey(PUZZLE_GAME.rules),
  });
  return { ...puzzle, entry: PUZZLE_GAME, standing };
}

/** The best that any of the day's deals went. */
export function bestMark(marks: readonly DailyMark[], day: Day): DayMark | undefined {
  const ofDay = marks.filter((each) => each.day === day);
  return BEST_FIRST.find((best) => ofDay.some(({ mark }) => mark === best));
}
