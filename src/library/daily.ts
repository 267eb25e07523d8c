import { dailyDeal } from '../coach/difficulty.js';
import type { Expert } from '../games/expert.js';
import { dayNumber, parseDay } from '../util/days.js';
import { runToEnd, type Task } from '../util/task.js';
import { demand, entryFor, expertFor } from './arguments.js';
import type { Daily, GameChoice } from './types.js';

/** The daily deal of a date, written `YYYY-MM-DD`. It is the same on the page and the command line. */
export function daily(game: GameChoice, date: string): Daily {
  demand(typeof date === 'string', 'bad-option', "Give the date as text, such as '2026-12-25'.");
  return runToEnd(findDaily(expertFor(entryFor(game).rules), date));
}

export function* findDaily(expert: Expert, date: string): Task<Daily> {
  const number = yield* dailyDeal(expert, dayNumber(parseDay(date)));
  demand(
    number !== null,
    'bad-game',
    'No winnable deal turned up under these rules, so there is no daily one.',
  );
  return { date, deal: String(number) };
}
