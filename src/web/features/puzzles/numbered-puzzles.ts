import { parseDeal } from '../../../cards/deals.js';
import type { Puzzle } from '../../../coach/puzzle.js';
import { type Entry, rulesKey } from '../../../games/catalogue.js';
import { type Move, sameMove } from '../../../games/move.js';
import { LAST_PUZZLE } from '../../../games/puzzle-levels.js';
import { formatPuzzleLink, type PuzzleLink, parsePuzzleLink } from '../../../links/puzzle-link.js';
import { dailyPuzzle, dayOfPuzzle } from '../../../progress/practice/daily-puzzle.js';
import {
  levelFor,
  nextNumber,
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

export type PuzzleRequest =
  { readonly link: string } | { readonly entry: Entry; readonly day: Day } | NextPuzzle;

/** The first that has not been tried, after the number `after`. Without a level, it follows the player's results. */
interface NextPuzzle {
  readonly entry: Entry;
  readonly level?: number;
  readonly after?: number;
}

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
  return puzzle && pose(page, wanted, puzzle, 'level' in request ? request.level : undefined);
}

function named(page: Page, request: PuzzleRequest): PuzzleLink {
  if ('link' in request) return parsePuzzleLink(request.link);
  return 'day' in request ? { entry: request.entry, ...dailyPuzzle(request.day) } : choose(page, request);
}

function choose({ storage }: Page, { entry, level: picked, after }: NextPuzzle): PuzzleLink {
  const [tries, game] = [storage.practice.of('puzzle'), rulesKey(entry.rules)];
  const level = picked ?? levelFor(tries, game);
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

/** A level that was `picked` holds for the puzzles that follow. */
function pose(page: Page, wanted: PuzzleLink, puzzle: Puzzle, picked: number | undefined): Mode {
  const { routes, storage } = page;
  const { entry, level, number } = wanted;
  const name = { game: rulesKey(entry.rules), level, number };
  const deal = parseDeal(String(puzzle.deal));
  const day = dayOfPuzzle(wanted);
  const gameLink = routes.trail.peek()[0]?.mode.gameLink;
  let closed: AbortSignal | undefined;
  const playersLevel = (): number => levelFor(storage.practice.of('puzzle'), name.game);
  const levelBefore = playersLevel();
  const following = (): NextPuzzle => ({
    entry,
    level: picked,
    // A day's puzzle leads into the numbered ones, and never to tomorrow's.
    after: !day && (picked ?? playersLevel()) === level ? number : 0,
  });
  return new PuzzleMode(page, {
    title: day
      ? `Puzzle · ${formatDay(day, { day: 'numeric', month: 'short' })}`
      : `Puzzle ${number} · Level ${level}`,
    link: formatPuzzleLink(wanted),
    gameLink,
    from: layOut(entry, deal, puzzle.after),
    question: QUESTIONS[puzzleStanding(storage.practice.of('puzzle'), name)],
    answers: puzzle.safe,
    rule: (move) => rulingOn(puzzle, move),
    onOutcome(outcome) {
      storage.practice.note(puzzleTry(name, outcome, Date.now()));
      prepare(page, choose(page, following()), closed);
    },
    afterword: () =>
      sentences(
        day && puzzleStanding(storage.practice.of('puzzle'), name) !== 'failed'
          ? wonDayInWords(day, page.today.value)
          : '',
        !picked && playersLevel() > levelBefore ? `You move up to level ${playersLevel()}.` : '',
      ),
    next: () => ({ label: 'Next puzzle', run: () => routes.openMode('puzzle', following()) }),
    leave: () =>
      routes.openMode('play', gameLink ? { link: gameLink, asLeft: true } : { entry, deal: 'latest' }),
    share: () => wanted,
    open(signal) {
      closed = signal;
      prepare(page, choose(page, following()), closed);
    },
  });
}

function rulingOn({ fatal }: Puzzle, move: Move): Ruling {
  const proof = fatal.find((each) => sameMove(each.move, move));
  return proof ? { kind: 'fatal', ...proof } : { kind: 'safe' };
}
