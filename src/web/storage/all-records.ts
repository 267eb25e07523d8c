import * as v from 'valibot';
import { resultKey } from '../../progress/result.js';
import type { Backup, Unchecked } from '../../saves/backup.js';
import { type Replay, type SavedAlong, SavedAlongSchema } from '../../saves/format.js';
import { earliestOfEach, goesOnFrom } from '../../saves/merging.js';
import { rulesToAdd } from '../../saves/saved-rules.js';
import { AddendError } from '../../util/errors.js';
import { distinctBy } from '../../util/lists.js';
import { causeOf, STORES, type Writing } from './database.js';
import { ALONG_DRAFT } from './local-store.js';
import { mergeGame, mergePractice, mergeResult } from './merge-records.js';
import { gamesWithUnsaved, withUnsaved } from './results.js';
import type { BrowserStorage } from './storage.js';

/** What an import did. */
export interface Merged {
  readonly results: number;
  readonly houseRules: number;
  readonly practice: number;
  readonly setAside: number;
  readonly games: readonly Awaited<ReturnType<typeof mergeGame>>[];
}

interface AllRecords {
  readonly records: Omit<Unchecked, 'settings'>;
  /** Why there is only what was waiting to be saved. */
  readonly failure?: string;
}

/** Everything that is stored, or is waiting to be. */
export async function readAllRecords({ outbox, database, local }: BrowserStorage): Promise<AllRecords> {
  const unsaved = outbox.waiting();
  let failure: string | undefined;
  const [houseRules, tables, results, replays, setAside, practice] = await database
    .use((database) => {
      const reading = database.transaction(STORES);
      return Promise.all([
        reading.objectStore('houseRules').getAll(),
        reading.objectStore('tables').getAll(),
        reading.objectStore('results').getAll(),
        reading.objectStore('replays').getAll(),
        reading.objectStore('setAside').getAll(),
        reading.objectStore('practice').getAll(),
      ]);
    })
    .catch((error) => {
      if (unsaved.length === 0) throw error;
      failure = causeOf(error);
      return [[], [], [], [], [], []] as [never[], never[], never[], Replay[], never[], never[]];
    });
  const moves = new Map(replays.map((replay) => [resultKey(replay), replay.moves]));
  const pastGames = results.map((result) => ({ ...result, moves: moves.get(resultKey(result)) ?? null }));
  const along = local.get(ALONG_DRAFT, v.unknown());
  return {
    records: {
      along,
      houseRules,
      tables: gamesWithUnsaved(tables, unsaved),
      results: withUnsaved(pastGames, unsaved),
      practice: earliestOfEach([...practice, ...unsaved.flatMap((each) => each.practice ?? [])]),
      setAside,
    },
    failure,
  };
}

/** House rules stay, as settings do. Like the others here, it throws if storage fails. */
export async function eraseGames({ outbox, database }: BrowserStorage): Promise<void> {
  await outbox.flush();
  await database.write((writing) =>
    Promise.all(
      STORES.filter((store) => store !== 'houseRules').map((store) => writing.objectStore(store).clear()),
    ),
  );
  outbox.clear();
}

export async function mergeBackup({ outbox, database }: BrowserStorage, backup: Backup): Promise<Merged> {
  await outbox.flush();
  // A save that is still waiting would be written over whatever came in.
  if (outbox.failure.value) throw new AddendError('bad-option', `That did not work: ${outbox.failure.value}`);
  return database.write(async (writing) => {
    const pastGames = distinctBy(backup.results, resultKey);
    const results = (await Promise.all(pastGames.map((past) => mergeResult(writing, past)))).filter(
      Boolean,
    ).length;
    const games = await Promise.all(
      distinctBy(backup.tables, ({ link }) => link).map((saved) => mergeGame(writing, saved)),
    );
    const practice = await Promise.all(
      earliestOfEach(backup.practice).map((each) => mergePractice(writing, each)),
    );
    return {
      results,
      practice: practice.filter(Boolean).length,
      games,
      houseRules: await mergeHouseRules(writing, backup.houseRules),
      setAside: await mergeSetAside(writing, backup.setAside),
    };
  });
}

/** There is room for one such game, and one that is under way here keeps it. */
export function mergeAlong(
  { local }: BrowserStorage,
  added: SavedAlong | undefined,
): 'taken' | 'behind' | 'same' {
  const known = local.get(ALONG_DRAFT, SavedAlongSchema);
  if (!added || JSON.stringify(added) === JSON.stringify(known)) return 'same';
  if (known && !goesOnFrom(added, known)) return 'behind';
  local.set(ALONG_DRAFT, added);
  return 'taken';
}

async function mergeHouseRules(writing: Writing, added: Backup['houseRules']): Promise<number> {
  const houseRules = writing.objectStore('houseRules');
  const fresh = rulesToAdd(await houseRules.getAll(), added);
  await Promise.all(fresh.map((each) => houseRules.add(each)));
  return fresh.length;
}

async function mergeSetAside(writing: Writing, added: Backup['setAside']): Promise<number> {
  const setAside = writing.objectStore('setAside');
  const stored = new Set((await setAside.getAll()).map(({ record }) => JSON.stringify(record)));
  const fresh = added.filter(({ record }) => stored.size < stored.add(JSON.stringify(record)).size);
  await Promise.all(fresh.map((each) => setAside.add(each)));
  return fresh.length;
}
