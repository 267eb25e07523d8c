import * as v from 'valibot';
import { type PastGame, type Result, ResultSchema, resultKey } from '../../progress/result.js';
import { ReplaySchema } from '../../saves/format.js';
import { countOnce } from '../../saves/merging.js';
import { AddendError } from '../../util/errors.js';
import { promptly } from './database.js';
import type { Waiting } from './outbox.js';
import type { BrowserStorage } from './storage.js';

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

/** Those of the deals that were played on the screen. Undefined if storage cannot be read. */
export const loadResults = async (storage: BrowserStorage): Promise<Result[] | undefined> =>
  (await loadAllResults(storage))?.filter(({ along }) => !along);

/** With the games that were played along. */
export async function loadAllResults({ outbox, database }: BrowserStorage): Promise<Result[] | undefined> {
  const unsaved = outbox.waiting();
  const records = await database.use((database) => database.getAll('results')).catch(outbox.reportFailure);
  if (!records) return undefined;
  const damaged = new Set(records.filter((record) => !v.safeParse(ResultSchema, record).success));
  await database.setAside(
    'results',
    [...damaged].map(({ game, deal }) => [[game, deal], 'It is not a result.']),
  );
  return withUnsaved(
    records.filter((record) => !damaged.has(record)),
    unsaved,
  );
}

/** Each is read again, since another tab may have changed or erased it. Throws if storage fails. */
export async function amendResults<Known extends Pick<Result, 'game' | 'deal'>>(
  { database }: BrowserStorage,
  known: readonly Known[],
  amend: (stored: Result, known: Known, index: number) => Result,
): Promise<void> {
  await database.write(async (writing) => {
    const results = writing.objectStore('results');
    for (const [index, each] of known.entries()) {
      const stored = await results.get([each.game, each.deal]);
      if (stored) await results.put(amend(stored, each, index));
    }
  });
}

/** The result of one deal. Undefined if it has none, or if storage keeps the player waiting. */
export async function loadResult(
  { outbox, database }: BrowserStorage,
  game: string,
  deal: string,
): Promise<Result | undefined> {
  const unsaved = outbox.waiting();
  const stored = await promptly(database.use((database) => database.getAll('results', [game, deal]))).catch(
    () => [],
  );
  const sound = stored.filter((record) => v.is(ResultSchema, record));
  return withUnsaved(sound, unsaved).find((result) => result.game === game && result.deal === deal);
}

/** The game that counted. `unpack` may throw an AddendError, which marks the moves as damaged. */
export async function loadReplay<Unpacked>(
  { outbox, database }: BrowserStorage,
  { game, deal }: Pick<Result, 'game' | 'deal'>,
  unpack: (moves: string) => Unpacked,
): Promise<Unpacked | undefined> {
  await outbox.flush();
  const unsaved = outbox
    .waiting()
    .find(({ result }) => result?.game === game && result.deal === deal)?.result;
  const record =
    (await database.use((database) => database.get('replays', [game, deal])).catch(outbox.reportFailure)) ??
    unsaved;
  try {
    return record && unpack(v.parse(ReplaySchema, record).moves);
  } catch (error) {
    if (!(error instanceof AddendError || v.isValiError(error))) throw error;
    await database.setAside('replays', [[[game, deal], error.message]]);
    return undefined;
  }
}
