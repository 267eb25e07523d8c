import * as v from 'valibot';
import { createGame } from '../../../games/mechanics.js';
import { type Move, parseMoves } from '../../../games/move.js';
import { formatLink, openableSetup, type Setup } from '../../../links/deal-link.js';
import { movesPlayed } from '../../../play/history.js';
import {
  type MistakeEvent,
  mistakeEvent,
  type OpenMistake,
  openMistakes,
} from '../../../progress/practice/mistakes.js';
import type { Result } from '../../../progress/result.js';
import { layOut } from '../../session/mode.js';
import { localDay } from '../../storage/local-day.js';
import { loadReplay, loadResults } from '../../storage/results.js';
import type { Page } from '../page.js';

/** The latest losses are looked through, and only so many of them at one go. */
const LATEST_LOSSES = 100;
const MOST_AT_ONCE = 20;
const EXAMINED = 'examined-losses';

const keyOf = ({ finishedAt, deal }: Result): string => `${finishedAt} ${deal.slice(0, 12)}`;

export const noteMistake = (
  { storage }: Page,
  link: string,
  event: MistakeEvent['event'],
  at = Date.now(),
): Promise<void> => storage.practice.note(mistakeEvent(link, event, at, localDay(at)));

export const stillOpen = ({ storage }: Page): OpenMistake[] =>
  openMistakes(storage.practice.of('mistake'), localDay());

/** Keeps the move that lost this game, if the player could have known better. Doing so twice is harmless. */
export async function keepMistake(
  page: Page,
  { entry, deal }: Setup,
  moves: readonly Move[],
  lostAt: number,
  signal?: AbortSignal,
): Promise<void> {
  if (createGame(entry.rules).isPureChance) return;
  const turning = (await page.worker.runUntil(signal, 'review', { rules: entry.rules, start: deal, moves }))
    ?.turning;
  // To follow the method where no stage of it does better is no mistake.
  if (turning?.blame !== 'mistake' || (turning.method?.followed && !turning.method.avoided)) return;
  const link = formatLink({ entry, deal, moves: moves.slice(0, turning.losingMove) });
  await noteMistake(page, link, 'made', lostAt);
}

/** Looks through stored losses that this browser has not looked at. It rejects if the coach cannot be reached. */
export async function collectMistakes(page: Page, signal: AbortSignal): Promise<void> {
  const losses = ((await loadResults(page.storage)) ?? [])
    .filter(({ outcome, winnable }) => outcome !== 'won' && winnable !== 'unwinnable')
    .sort((first, second) => second.finishedAt - first.finishedAt)
    .slice(0, LATEST_LOSSES);
  const examined = new Set(page.storage.notes.get(EXAMINED, v.array(v.string())));
  for (const loss of losses.filter((each) => !examined.has(keyOf(each))).slice(0, MOST_AT_ONCE)) {
    const setup = openableSetup(loss.link);
    const played =
      setup &&
      (await loadReplay(page.storage, loss, (moves) => layOut(setup.entry, setup.deal, parseMoves(moves))));
    if (played) await keepMistake(page, setup, movesPlayed(played.history), loss.finishedAt, signal);
    if (signal.aborted) return;
    examined.add(keyOf(loss));
    page.storage.notes.set(
      EXAMINED,
      losses.map(keyOf).filter((key) => examined.has(key)),
    );
  }
}
