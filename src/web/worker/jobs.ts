import { type Difficulty, dailyDeal, findDeal } from '../../coach/difficulty.js';
import { type Hint, hint, type Rating, rateMoves } from '../../coach/hint.js';
import { type Outlook, outlook } from '../../coach/outlook.js';
import { findPuzzle, type Puzzle } from '../../coach/puzzle.js';
import { type Review, review } from '../../coach/review.js';
import type { Expert, Obstacle } from '../../games/expert.js';
import { createExpert } from '../../games/experts.js';
import type { Position } from '../../games/game.js';
import type { Rules } from '../../games/rules.js';
import { type ShortestWin, shortestWin } from '../../games/shortest.js';
import type { Budget } from '../../games/solver.js';
import { type Assessment, assess, type PlayedDeal } from '../../odds/assess.js';
import { type GameRecord, openingOf, replayFrom } from '../../play/record.js';
import { readBackup, writeBackup } from '../../saves/backup.js';
import type { Task } from '../../util/task.js';

/** Less memory than the command line allows itself, since this may be a phone. */
const budget: Budget = { positions: 5_000_000, bytes: 96 * 2 ** 20 };
/** A shorter win is not worth a wait. */
const toShorten: Budget = { positions: 100_000, bytes: 8 * 2 ** 20 };

/** What the worker can be asked. */
export const JOBS = {
  hint: (record: GameRecord, peek: boolean): Task<Hint> => hint(...atEnd(record), { peek, budget }),
  ratings: (record: GameRecord, peek: boolean): Task<Rating[]> =>
    rateMoves(...atEnd(record), { peek, budget }),
  win: (record: GameRecord): Task<ShortestWin> => shortestWin(...atEnd(record), budget, toShorten),
  outlook: (record: GameRecord): Task<Outlook> =>
    outlook(expertFor(record.rules), positionsOf(record), budget),
  review: ({ rules, start, moves }: GameRecord): Task<Review> =>
    review(expertFor(rules), start, moves, budget),
  /** The most that could be cleared from the start of a deal that cannot be won, in games that can tell. */
  *bestScore(record: GameRecord): Task<number | undefined> {
    const [expert, opening] = atEnd({ ...record, moves: [] });
    if (expert.game.status(opening) !== 'playing') return expert.game.score(opening);
    return expert.game.explainsLosses && expert.consolation
      ? (yield* expert.consolation(opening, budget)).bestScore
      : undefined;
  },
  *obstacle(record: GameRecord): Task<Obstacle | null> {
    const [expert, position] = atEnd(record);
    return expert.obstacle ? yield* expert.obstacle(position) : null;
  },
  findDeal: (rules: Rules, difficulty: Difficulty, from: number): Task<number | null> =>
    findDeal(expertFor(rules), difficulty, from),
  dailyDeal: (rules: Rules, day: number): Task<number | null> => dailyDeal(expertFor(rules), day),
  puzzle: (rules: Rules, level: number, number: number): Task<Puzzle> =>
    findPuzzle(expertFor(rules), level, number),
  assess: (rules: Rules, deals: readonly PlayedDeal[]): Task<Assessment[]> =>
    assess(expertFor(rules), deals, budget),
  readBackup,
  writeBackup,
};

export type Jobs = typeof JOBS;

let latest: { readonly rules: string; readonly expert: Expert } | undefined;

/** Kept from job to job, so that its solver stays warm. */
function expertFor(rules: Rules): Expert {
  const text = JSON.stringify(rules);
  if (latest?.rules !== text) latest = { rules: text, expert: createExpert(rules) };
  return latest.expert;
}

function positionsOf(record: GameRecord): Position[] {
  const { game } = expertFor(record.rules);
  return replayFrom(game, openingOf(game, record.start), record.moves);
}

function atEnd(record: GameRecord): [Expert, Position] {
  return [expertFor(record.rules), positionsOf(record)[record.moves.length]];
}
