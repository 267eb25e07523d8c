import { CATALOGUE, type Entry, rulesKey } from '../../../games/catalogue.js';
import { createGame } from '../../../games/mechanics.js';
import { hasPuzzles } from '../../../games/puzzle-levels.js';
import { openableSetup } from '../../../links/deal-link.js';
import type { PuzzleLink } from '../../../links/puzzle-link.js';
import { dailyPuzzle } from '../../../progress/practice/daily-puzzle.js';
import { type PuzzleStanding, puzzleStanding } from '../../../progress/practice/puzzles.js';
import type { Result } from '../../../progress/result.js';
import { type DailyMark, daysWon } from '../../../progress/streak.js';
import type { SavedGame } from '../../../saves/saved-game.js';
import type { Day } from '../../../util/days.js';
import { distinctBy } from '../../../util/lists.js';
import { loadResults } from '../../storage/results.js';
import { loadUnfinished } from '../../storage/unfinished-games.js';
import { dayName } from '../../ui/formats.js';
import type { Page } from '../page.js';
import { loadDailyMarks } from './dailies.js';

/* What a day holds, and how each part of it went. */

export type DayMark = DailyMark['mark'];

export interface DayRecords {
  readonly marks: readonly DailyMark[];
  readonly results: readonly Result[];
  /** The latest first. */
  readonly unfinished: readonly SavedGame[];
  /** The games that the player has played, the latest first. */
  readonly played: readonly Entry[];
}

export interface DayDeal {
  readonly entry: Entry;
  /** It is a main game or the one on the table, which stand first and are offered in turn. */
  readonly isFeatured: boolean;
  readonly mark?: DayMark;
  /** There is none until the game has ended. */
  readonly result?: Result;
}

const MAIN = CATALOGUE.filter(({ isMain }) => isMain);
const PUZZLE_GAME = MAIN.find(({ rules }) => hasPuzzles(createGame(rules)));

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
  return { marks, results, unfinished, played };
}

const entryOnTable = ({ routes }: Page): Entry => routes.trail.value[0].mode.table.value.entry;

/** The main games, then the one on the table, then the others that the player plays. */
export function dealsOf(page: Page, day: Day, records: DayRecords | undefined): DayDeal[] {
  const featured = [...MAIN, entryOnTable(page)];
  const entries = [...featured, ...(records?.played ?? [])];
  return distinctBy(entries, ({ rules }) => rulesKey(rules)).map((entry) => {
    const game = rulesKey(entry.rules);
    return {
      entry,
      isFeatured: featured.includes(entry),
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

export const wonDaysOf = ({ storage, today }: Page, records: DayRecords | undefined): Set<Day> =>
  daysWon(records?.marks ?? [], storage.practice.of('puzzle'), today.value);

export const wonDayInWords = (day: Day, today: Day): string =>
  `${dayName(day)} ${day > today ? 'will count as won when it comes' : 'counts as won'}.`;

/** One of a day's deals, or its puzzle. */
export interface NextDaily {
  readonly name: string;
  readonly isBegun: boolean;
  play(): unknown;
}

/** The first that has not been played to an end: of the game on the table, then the main games, then the puzzle. */
export function nextDaily(page: Page, day: Day, records: DayRecords): NextDaily | undefined {
  const { routes } = page;
  const open = dealsOf(page, day, records).filter(({ isFeatured, result }) => isFeatured && !result);
  const deal =
    open.find(({ entry }) => rulesKey(entry.rules) === rulesKey(entryOnTable(page).rules)) ?? open[0];
  if (deal) {
    const { entry, mark } = deal;
    const play = (): unknown => routes.openMode('play', { entry, deal: 'daily', day });
    return { name: entry.name, isBegun: mark !== undefined, play };
  }
  const puzzle = puzzleOf(page, day);
  if (puzzle?.standing !== 'untried') return undefined;
  return {
    name: 'puzzle',
    isBegun: false,
    play: () => routes.openMode('puzzle', { entry: puzzle.entry, day }),
  };
}
