import { type Difficulty, dailyDeal, findDeal } from '../../coach/difficulty.js';
import { type Forecast, forecast } from '../../coach/forecast.js';
import { findEasyDeal } from '../../coach/gentle-deals.js';
import { type Hint, hint, type Rating, rateMoves } from '../../coach/hint.js';
import { type Outlook, outlook } from '../../coach/outlook.js';
import { findPuzzle, type Puzzle } from '../../coach/puzzle.js';
import { type Review, review } from '../../coach/review.js';
import { spotOutcomes } from '../../coach/spot-outcomes.js';
import { type TightSpots, tightSpots } from '../../coach/tight-spots.js';
import type { Expert, Obstacle } from '../../games/expert.js';
import { createExpert } from '../../games/experts.js';
import type { Position } from '../../games/game.js';
import type { Rules } from '../../games/rules.js';
import { type ShortestWin, shortestWin } from '../../games/shortest.js';
import type { Budget } from '../../games/solver.js';
import { type Assessment, assess, type PlayedDeal } from '../../odds/assess.js';
import { type GameRecord, replay } from '../../play/record.js';
import type { SpotOutcome } from '../../progress/result.js';
import { readBackup, writeBackup } from '../../saves/backup.js';
import type { Task } from '../../util/task.js';

/** Less memory than the command line allows itself, since this may be a phone. */
const budget: Budget = { positions: 5_000_000, bytes: 96 * 2 ** 20 };
/** A shorter win is not worth a wait. */
const toShorten: Budget = { positions: 100_000, bytes: 8 * 2 ** 20 };

/** What the worker can be asked. */
export class Jobs {
  readonly readBackup = readBackup;
  readonly writeBackup = writeBackup;
  private latest?: { readonly rules: string; readonly expert: Expert };

  hint(record: GameRecord, peek: boolean): Task<Hint> {
    return hint(...this.atEnd(record), { peek, budget });
  }

  ratings(record: GameRecord, peek: boolean): Task<Rating[]> {
    return rateMoves(...this.atEnd(record), { peek, budget });
  }

  /** The verdict at the end of a game, which may have unseen cards. */
  forecast(record: GameRecord): Task<Forecast> {
    return forecast(...this.atEnd(record), budget);
  }

  win(record: GameRecord): Task<ShortestWin> {
    return shortestWin(...this.atEnd(record), budget, toShorten);
  }

  outlook({ rules, start, moves }: GameRecord): Task<Outlook> {
    const expert = this.expertFor(rules);
    return outlook(expert, replay(expert.game, start, moves), budget);
  }

  review({ rules, start, moves }: GameRecord): Task<Review> {
    return review(this.expertFor(rules), start, moves, budget);
  }

  tightSpots({ rules, start, moves }: GameRecord): Task<TightSpots | null> {
    return tightSpots(this.expertFor(rules), start, moves, budget);
  }

  /** The most that could be cleared from the start of a deal that cannot be won, in games that can tell. */
  *bestScore(record: GameRecord): Task<number | undefined> {
    const [expert, opening] = this.atEnd({ ...record, moves: [] });
    if (expert.game.status(opening) !== 'playing') return expert.game.score(opening);
    return expert.game.explainsLosses && expert.consolation
      ? (yield* expert.consolation(opening, budget)).bestScore
      : undefined;
  }

  *obstacle(record: GameRecord): Task<Obstacle | null> {
    const [expert, position] = this.atEnd(record);
    return expert.obstacle ? yield* expert.obstacle(position) : null;
  }

  findDeal(rules: Rules, difficulty: Difficulty, from: number): Task<number | null> {
    const expert = this.expertFor(rules);
    return difficulty === 'easy' ? findEasyDeal(expert, from) : findDeal(expert, difficulty, from);
  }

  dailyDeal(rules: Rules, day: number): Task<number | null> {
    return dailyDeal(this.expertFor(rules), day);
  }

  puzzle(rules: Rules, level: number, number: number): Task<Puzzle> {
    return findPuzzle(this.expertFor(rules), level, number);
  }

  assess(rules: Rules, deals: readonly PlayedDeal[]): Task<Assessment[]> {
    return assess(this.expertFor(rules), deals, budget);
  }

  spotOutcomes({ rules, start, moves }: GameRecord): Task<SpotOutcome[]> {
    return spotOutcomes(this.expertFor(rules), start, moves, budget);
  }

  /** Kept from job to job, so that its solver stays warm. */
  private expertFor(rules: Rules): Expert {
    const text = JSON.stringify(rules);
    if (this.latest?.rules !== text) this.latest = { rules: text, expert: createExpert(rules) };
    return this.latest.expert;
  }

  private atEnd({ rules, start, moves }: GameRecord): [Expert, Position] {
    const expert = this.expertFor(rules);
    return [expert, replay(expert.game, start, moves)[moves.length]];
  }
}
