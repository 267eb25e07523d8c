import * as v from 'valibot';
import type { Position } from '../../games/game.js';
import { createGame } from '../../games/mechanics.js';
import { parseMoves } from '../../games/move.js';
import { openableSetup } from '../../links/deal-link.js';
import type { Assessment } from '../../odds/assess.js';
import { replay } from '../../play/record.js';
import { type PastGame, type Result, ResultSchema, resultKey } from '../../progress/result.js';
import { ReplaySchema, type SavedGame, SavedGameSchema } from '../../saves/format.js';
import { countOnce, mergeGames } from '../../saves/merging.js';
import { AddendError } from '../../util/errors.js';
import { onRecordsChange, setAside, type Writing, withDatabase, write } from './database.js';
import { flush, reportFailure, type Waiting, waiting } from './outbox.js';
import { onSavedElsewhere, resultsRecorded } from './saved-games.js';

/* Each reader here includes what is still waiting in the outbox. */

/** Results as they will be once those that are waiting have been written. */
export function withUnsaved<Past extends Result>(
  stored: readonly Past[],
  unsaved: readonly Waiting[],
): (Past | PastGame)[] {
  const all = new Map<string, Past | PastGame>(stored.map((result) => [resultKey(result), result]));
  for (const added of unsaved.flatMap(({ result }) => result ?? [])) {
    const known = all.get(resultKey(added));
    const { result, usesNewMoves } = countOnce(known, added);
    all.set(resultKey(added), { ...(usesNewMoves || !known ? added : known), ...result });
  }
  return [...all.values()];
}

export function gamesWithUnsaved(stored: readonly SavedGame[], unsaved: readonly Waiting[]): SavedGame[] {
  const all = new Map(stored.map((saved) => [saved.link, saved]));
  for (const { game, isBlind } of unsaved) {
    if (!game) continue;
    const known = all.get(game.link);
    const { kept, beside } = mergeGames(isBlind && v.is(SavedGameSchema, known) ? known : undefined, game);
    all.set(game.link, kept);
    if (beside && !all.has(beside.link)) all.set(beside.link, beside);
  }
  return [...all.values()];
}

/** Undefined if storage cannot be read. */
export async function loadResults(): Promise<Result[] | undefined> {
  const unsaved = waiting();
  const records = await withDatabase((database) => database.getAll('results')).catch(reportFailure);
  if (!records) return undefined;
  const damaged = new Set(records.filter((record) => !v.safeParse(ResultSchema, record).success));
  await setAside(
    'results',
    [...damaged].map(({ game, deal }) => [[game, deal], 'It is not a result.']),
  );
  return withUnsaved(
    records.filter((record) => !damaged.has(record)),
    unsaved,
  );
}

/** Deals begun and not ended, the latest first. */
export async function loadUnfinished(): Promise<SavedGame[] | undefined> {
  const unsaved = waiting();
  const records = await withDatabase((database) =>
    database.getAllFromIndex('tables', 'status', 'playing'),
  ).catch(reportFailure);
  if (!records) return undefined;
  const damaged = new Set(records.filter((record) => !v.safeParse(SavedGameSchema, record).success));
  await setAside(
    'tables',
    [...damaged].map(({ link }) => [link, 'It is not a table.']),
  );
  return gamesWithUnsaved(
    records.filter((record) => !damaged.has(record)),
    unsaved,
  )
    .filter((saved) => saved.status === 'playing' && saved.moves !== '' && !isWonAndUndone(saved))
    .sort((first, second) => second.playedAt - first.playedAt);
}

function isWonAndUndone({ link, moves, at }: SavedGame): boolean {
  const setup = moves.split(' ').length > at && openableSetup(link);
  if (!setup) return false;
  const game = createGame(setup.entry.rules);
  try {
    return game.status(replay(game, setup.deal, parseMoves(moves)).at(-1) as Position) === 'won';
  } catch {
    // It is set aside when it is opened.
    return false;
  }
}

/** Each result is read again, since another tab may have changed or erased it. If this fails, they are assessed again. */
export async function storeAssessments(
  results: readonly Result[],
  assessments: readonly Assessment[],
): Promise<void> {
  const store = async (writing: Writing, { game, deal }: Result, assessment: Assessment): Promise<void> => {
    const stored = await writing.objectStore('results').get([game, deal]);
    if (stored) await writing.objectStore('results').put({ ...stored, ...assessment });
  };
  await write((writing) =>
    Promise.all(results.map((result, index) => store(writing, result, assessments[index]))),
  ).catch(() => undefined);
}

/** The game that counted. `unpack` may throw an AddendError, which marks the moves as damaged. */
export async function loadReplay<Unpacked>(
  { game, deal }: Pick<Result, 'game' | 'deal'>,
  unpack: (moves: string) => Unpacked,
): Promise<Unpacked | undefined> {
  await flush();
  const unsaved = waiting().find(({ result }) => result?.game === game && result.deal === deal)?.result;
  const record =
    (await withDatabase((database) => database.get('replays', [game, deal])).catch(reportFailure)) ?? unsaved;
  try {
    return record && unpack(v.parse(ReplaySchema, record).moves);
  } catch (error) {
    if (!(error instanceof AddendError || v.isValiError(error))) throw error;
    await setAside('replays', [[[game, deal], error.message]]);
    return undefined;
  }
}

/** Another tab tells of a save just before it is stored, and automatic play saves many times a second. */
const SETTLING_MS = 250;

const listeners = new Set<() => void>();
let settling: ReturnType<typeof setTimeout> | undefined;

/**
 * Hears that results or unfinished games are worth reading again: after a game ends here, a save in another tab, an
 * import or a reset. A burst of these is told once. It gives the function that stops listening.
 */
export function onResultsChange(listener: () => void): () => void {
  listeners.add(listener);
  return () => void listeners.delete(listener);
}

function tellSoon(): void {
  if (listeners.size === 0) return;
  clearTimeout(settling);
  settling = setTimeout(() => {
    for (const listener of [...listeners]) listener();
  }, SETTLING_MS);
}

onSavedElsewhere(tellSoon);
resultsRecorded.subscribe(tellSoon);
onRecordsChange((news) => news !== 'changing' && tellSoon());
