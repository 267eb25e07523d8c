import { parseDeal } from '../../../cards/deals.js';
import type { Puzzle } from '../../../coach/puzzle.js';
import { type Entry, rulesKey } from '../../../games/catalogue.js';
import { type Move, sameMove } from '../../../games/move.js';
import { LAST_PUZZLE } from '../../../games/puzzle-levels.js';
import { formatPuzzleLink, type PuzzleLink, parsePuzzleLink } from '../../../links/puzzle-link.js';
import { dailyPuzzle, dayOfPuzzle } from '../../../progress/practice/daily-puzzle.js';
import {
  hasJustDropped,
  nextNumber,
  type PuzzleName,
  type PuzzleStanding,
  puzzleStanding,
  puzzleTry,
} from '../../../progress/practice/puzzles.js';
import type { Day } from '../../../util/days.js';
import { sentences } from '../../../util/words.js';
import { layOut, type Mode } from '../../session/mode.js';
import { search } from '../../shared/advice/question.js';
import { wonDayInWords } from '../../shared/dailies/day-records.js';
import type { Page } from '../../shared/page.js';
import type { Ruling } from '../../shared/puzzle/move-finder.js';
import { PuzzleMode } from '../../shared/puzzle/puzzle-mode.js';
import { formatDay } from '../../ui/formats.js';
import { duePuzzles, pickedLevel, playersLevel, stillFailed } from './progress.js';

/** With no link or day, it is the player's next. */
export type PuzzleRequest = { readonly link: string } | { readonly entry: Entry; readonly day?: Day };

const QUESTIONS: Readonly<Record<PuzzleStanding, string>> = {
  untried: 'Find the move that keeps the win.',
  failed: 'You have tried this one before. Find the move that keeps the win.',
  solved: 'You have solved this one before. Find the move that keeps the win.',
  'solved-first-time': 'You have solved this one before. Find the move that keeps the win.',
};

/** The puzzle that is likely to be asked for next. */
const createReady = (): { link?: string; puzzle?: Puzzle } => ({});

export async function puzzleMode(page: Page, request: PuzzleRequest): Promise<Mode | undefined> {
  await page.storage.practice.load();
  const wanted = named(page, request);
  const { link, puzzle: prepared } = page.stateOf(createReady);
  const puzzle =
    link === formatPuzzleLink(wanted)
      ? prepared
      : await search(page, 'puzzle', wanted.entry.rules, wanted.level, wanted.number);
  return puzzle && pose(page, wanted, puzzle);
}

function named(page: Page, request: PuzzleRequest): PuzzleLink {
  if ('link' in request) return parsePuzzleLink(request.link);
  const { entry, day } = request;
  return day ? { entry, ...dailyPuzzle(day) } : choose(page, entry);
}

/** The first at the player's level that has not been tried, after the number `after`. */
function choose(page: Page, entry: Entry, after = 0): PuzzleLink {
  const [tries, game] = [page.storage.practice.of('puzzle'), rulesKey(entry.rules)];
  const level = playersLevel(page, entry);
  const number = nextNumber(tries, game, level, after);
  return { entry, level, number: number > LAST_PUZZLE ? nextNumber(tries, game, level) : number };
}

/** If this fails, the player hears why when they ask for that puzzle. */
async function prepare({ stateOf, worker }: Page, wanted: PuzzleLink, closed?: AbortSignal): Promise<void> {
  const link = formatPuzzleLink(wanted);
  const ready = stateOf(createReady);
  if (ready.link === link) return;
  const { entry, level, number } = wanted;
  const puzzle = await worker.runUntil(closed, 'puzzle', entry.rules, level, number).catch(() => undefined);
  if (puzzle) Object.assign(ready, { link, puzzle });
}

function pose(page: Page, wanted: PuzzleLink, puzzle: Puzzle): Mode {
  const { routes, storage } = page;
  const { entry, level, number } = wanted;
  const name = { game: rulesKey(entry.rules), level, number };
  const isThis = (other: PuzzleName): boolean => other.level === level && other.number === number;
  const standing = (): PuzzleStanding => puzzleStanding(storage.practice.of('puzzle'), name);
  const day = dayOfPuzzle(wanted);
  const due = duePuzzles(page, entry);
  const hasComeBack = due.some(isThis);
  const levelBefore = pickedLevel(page) ? undefined : playersLevel(page, entry);
  const isEasier =
    level === levelBefore &&
    standing() === 'untried' &&
    !day &&
    hasJustDropped(storage.practice.of('puzzle'), name.game);
  let closed: AbortSignal | undefined;
  const following = (): PuzzleLink => {
    const nextDue = hasComeBack && due.at(due.findIndex(isThis) + 1);
    if (nextDue) return { entry, level: nextDue.level, number: nextDue.number };
    // A day's puzzle leads into the numbered ones, and never to tomorrow's.
    return choose(page, entry, !day && playersLevel(page, entry) === level ? number : 0);
  };
  const fate = (): string => {
    if (stillFailed(page, entry).some(isThis)) return 'This puzzle will come back on a later day.';
    return hasComeBack ? 'This puzzle is put away.' : '';
  };
  return new PuzzleMode(page, {
    title: day
      ? `Puzzle · ${formatDay(day, { day: 'numeric', month: 'short' })}`
      : `Puzzle ${number} · Level ${level}`,
    link: formatPuzzleLink(wanted),
    from: layOut(entry, parseDeal(String(puzzle.deal)), puzzle.after),
    question: sentences(isEasier ? `You are back at level ${level}.` : '', QUESTIONS[standing()]),
    answers: puzzle.safe,
    rule: (move) => rulingOn(puzzle, move),
    onOutcome(outcome) {
      storage.practice.note(puzzleTry(name, outcome, Date.now()));
      prepare(page, following(), closed);
    },
    afterword: () =>
      sentences(
        day && standing() !== 'failed' ? wonDayInWords(day, page.today.value) : '',
        fate(),
        levelBefore && !pickedLevel(page) ? levelChangeInWords(levelBefore, playersLevel(page, entry)) : '',
      ),
    next: () => ({
      label: 'Next puzzle',
      run: () => routes.openMode('puzzle', { link: formatPuzzleLink(following()) }),
    }),
    share: () => wanted,
    open(signal) {
      closed = signal;
      prepare(page, following(), closed);
    },
  });
}

const levelChangeInWords = (before: number, now: number): string =>
  now === before ? '' : `You move ${now > before ? 'up' : 'down'} to level ${now}.`;

function rulingOn({ fatal }: Puzzle, move: Move): Ruling {
  const proof = fatal.find((each) => sameMove(each.move, move));
  return proof ? { kind: 'fatal', ...proof } : { kind: 'safe' };
}
