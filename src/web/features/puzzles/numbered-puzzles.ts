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
import { AddendError } from '../../../util/errors.js';
import { consult } from '../../worker/client.js';
import { faultInWords, question } from '../../shared/advice/question.js';
import { layOut, type Mode } from '../../session/mode.js';
import { openMode, trail } from '../../session/routes.js';
import { loadPractice, notePractice, practiceOf } from '../../storage/practice.js';
import type { Ruling } from '../../shared/puzzle/move-finder.js';
import { PuzzleTable } from '../../shared/puzzle/puzzle-mode.js';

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

const SHORT_DATES = new Intl.DateTimeFormat('en-GB', { timeZone: 'UTC', day: 'numeric', month: 'short' });

/** The puzzle that is likely to be asked for next. */
let ready: { readonly link: string; readonly puzzle: Puzzle } | undefined;
/** The game that puzzles took the place of. */
let gameLeft: string | undefined;

export async function puzzleMode(request: PuzzleRequest): Promise<Mode | undefined> {
  await loadPractice();
  const wanted = named(request);
  const puzzle = await fetchPuzzle(wanted, 'link' in request);
  if (!puzzle) return undefined;
  const base = trail.peek()[0]?.mode;
  if (!(base instanceof PuzzleTable)) gameLeft = base?.link;
  return pose(wanted, puzzle, 'level' in request ? request.level : undefined);
}

function named(request: PuzzleRequest): PuzzleLink {
  if ('link' in request) return parsePuzzleLink(request.link);
  return 'day' in request ? { entry: request.entry, ...dailyPuzzle(request.day) } : choose(request);
}

function choose({ entry, level: picked, after }: NextPuzzle): PuzzleLink {
  const [tries, game] = [practiceOf('puzzle'), rulesKey(entry.rules)];
  const level = picked ?? levelFor(tries, game);
  const number = nextNumber(tries, game, level, after);
  return { entry, level, number: number > LAST_PUZZLE ? nextNumber(tries, game, level) : number };
}

/** An address may be opened before there is any table on which to say "Thinking…". */
async function fetchPuzzle(wanted: PuzzleLink, isAddress: boolean): Promise<Puzzle | undefined> {
  if (ready?.link === formatPuzzleLink(wanted)) return ready.puzzle;
  const { entry, level, number } = wanted;
  if (!isAddress) return question('puzzle', entry.rules, level, number);
  return consult(new AbortController().signal, 'puzzle', entry.rules, level, number).catch((error) => {
    throw new AddendError('bad-link', faultInWords(error));
  });
}

/** If this fails, the player hears why when they ask for that puzzle. */
async function prepare(wanted: PuzzleLink, closing: AbortSignal): Promise<void> {
  const link = formatPuzzleLink(wanted);
  if (ready?.link === link) return;
  const { entry, level, number } = wanted;
  const puzzle = await consult(closing, 'puzzle', entry.rules, level, number).catch(() => undefined);
  if (puzzle) ready = { link, puzzle };
}

/** A level that was `picked` holds for the puzzles that follow. */
function pose(wanted: PuzzleLink, puzzle: Puzzle, picked: number | undefined): Mode {
  const { entry, level, number } = wanted;
  const name = { game: rulesKey(entry.rules), level, number };
  const deal = parseDeal(String(puzzle.deal));
  const day = dayOfPuzzle(wanted);
  const closing = new AbortController();
  const playersLevel = (): number => levelFor(practiceOf('puzzle'), name.game);
  const levelBefore = playersLevel();
  const following = (): NextPuzzle => ({
    entry,
    level: picked,
    // A day's puzzle leads into ordinary practice, and never to tomorrow's.
    after: !day && (picked ?? playersLevel()) === level ? number : 0,
  });
  prepare(choose(following()), closing.signal);
  return new PuzzleTable({
    title: day ? `Puzzle · ${SHORT_DATES.format(new Date(day))}` : `Puzzle ${number} · Level ${level}`,
    link: formatPuzzleLink(wanted),
    from: layOut(entry, deal, puzzle.after),
    question: QUESTIONS[puzzleStanding(practiceOf('puzzle'), name)],
    answers: puzzle.safe,
    rule: (move) => rulingOn(puzzle, move),
    onOutcome(outcome) {
      notePractice(puzzleTry(name, outcome, Date.now()));
      prepare(choose(following()), closing.signal);
    },
    afterword: () =>
      !picked && playersLevel() > levelBefore ? `You move up to level ${playersLevel()}.` : '',
    next: () => ({ label: 'Next puzzle', run: () => openMode('puzzle', following()) }),
    leave: () => openMode('play', gameLeft ? { link: gameLeft, asLeft: true } : { entry, deal: 'latest' }),
    share: () => ({ entry, deal, moves: puzzle.after }),
    close: () => closing.abort(),
  });
}

function rulingOn({ fatal }: Puzzle, move: Move): Ruling {
  const proof = fatal.find((each) => sameMove(each.move, move));
  return proof ? { kind: 'fatal', ...proof } : { kind: 'safe' };
}
