import * as v from 'valibot';
import { resultKey } from '../../progress/result.js';
import { fromEarlierAlong } from '../../saves/along-game.js';
import type { Backup, Unchecked } from '../../saves/backup.js';
import type { Replay } from '../../saves/format.js';
import { earliestOfEach } from '../../saves/merging.js';
import { rulesToAdd } from '../../saves/saved-rules.js';
import { distinctBy } from '../../util/lists.js';
import { causeOf, GAME_STORES, STORES, type Writing } from './database.js';
import { dateBehind } from './earlier-along.js';
import { mergeGame, mergePractice, mergeResult } from './merge-records.js';
import { ALONG_NOTE } from './notes.js';
import { withUnsaved } from './results.js';
import { gamesWithUnsaved } from './saved-games.js';
import { type BrowserStorage, catchUp } from './storage.js';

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
export async function readAllRecords({ outbox, database, notes }: BrowserStorage): Promise<AllRecords> {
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
  const along = notes.get(ALONG_NOTE, v.unknown());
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
export async function eraseGames(storage: BrowserStorage): Promise<void> {
  await storage.outbox.flush();
  await storage.database.write(async (writing) => {
    // Whatever was saved before this count rose, in any tab, is refused from now on.
    const counts = writing.objectStore('counts');
    await counts.put(((await counts.get('resets')) ?? 0) + 1, 'resets');
    await Promise.all(GAME_STORES.map((store) => writing.objectStore(store).clear()));
  });
  storage.notes.clear();
  await showEverywhere(storage);
}

export async function mergeBackup(storage: BrowserStorage, backup: Backup): Promise<Merged> {
  await storage.outbox.flush();
  const along = backup.along && fromEarlierAlong(backup.along, dateBehind(backup.tables));
  const merged = await storage.database.write(async (writing) => {
    const pastGames = distinctBy([...backup.results, ...(along?.result ? [along.result] : [])], resultKey);
    const results = (await Promise.all(pastGames.map((past) => mergeResult(writing, past)))).filter(
      Boolean,
    ).length;
    const tables = gamesWithUnsaved(
      [],
      [...backup.tables.map((game) => ({ game })), ...(along ? [along] : [])],
    );
    const games = await Promise.all(tables.map((saved) => mergeGame(writing, saved)));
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
  await showEverywhere(storage);
  return merged;
}

function showEverywhere(storage: BrowserStorage): Promise<void> {
  storage.changes.tellOtherTabs('importedOrReset');
  return catchUp(storage);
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
