import { openDB } from 'idb';
import { describe, expect, test } from 'vitest';
import { contestAt, theirResults } from '../../src/web/shared/comparing/results.js';
import { plainLine } from '../browser/lines.js';
import { backupOf, fileOf, fixture, stored } from './saving.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

/** Each database and its backup were written by that release's page, in one browser. */
async function upgraded(format) {
  const { version = 1, schema, records, local } = JSON.parse(fixture(`database-v${format}`));
  Object.assign(localStorage, local);
  const upgrade = (database) => {
    for (const { name, keyPath, autoIncrement, indexes } of schema) {
      const store = database.createObjectStore(name, { keyPath, autoIncrement });
      for (const index of indexes) store.createIndex(index.name, index.keyPath);
      for (const record of records[name]) store.add(record);
    }
  };
  (await openDB('addend', version, { upgrade })).close();
  return openTab('');
}

const openLastAlong = async (tab) => tab.openMode('along', await tab.latestGame('10-20-30', true));

describe('what release 1 stored', () => {
  const { version, format, ...backedUp } = JSON.parse(fixture('database-v1-backup'));

  test('opens whole, and gives the backup that it gave then', async () => {
    const tab = await upgraded(1);
    expect([tab.mode.value.link, tab.at()]).toEqual(['#/10-20-30/27', 3]);
    const now = JSON.parse(await backupOf(tab));
    expect({ ...now, tables: now.tables.filter(({ told }) => !told) }).toMatchObject(backedUp);
    await openLastAlong(tab);
    expect([tab.mode.value.title, tab.at(), tab.view.value.unseen.length]).toEqual(['Play along', 1, 30]);
  });

  test('has a played-along game that goes into backups, and follows a second tab', async () => {
    const first = await upgraded(1);
    const backup = await backupOf(first);
    await first.reset();
    await first.importBackup(fileOf(backup));
    const second = await openTab('#/twelves/1');
    for (const tab of [first, second]) await openLastAlong(tab);
    second.undo();
    await expect.poll(first.at).toBe(0);
  });
});

describe('what release 2 stored', () => {
  async function imported() {
    const tab = await openTab('#/tens/1');
    await tab.importBackup(fileOf(fixture('database-v2-backup')));
    return openTab('');
  }

  test.each([
    ['database', () => upgraded(2)],
    ['backup', imported],
  ])('opens whole from its %s', async (_, open) => {
    const tab = await open();
    const { results, tables, settings } = JSON.parse(fixture('database-v2-backup'));
    const now = JSON.parse(await backupOf(tab));
    const stands = tables.map(({ beforeRestart, usedUndo, ...stand }) => stand);
    expect(now).toMatchObject({ results, settings, tables: stands, practice: [], setAside: [] });

    expect([tab.mode.value.link, tab.at()]).toEqual(['#/twelves/7', 0]);
    tab.undo();
    expect([tab.at(), tab.mode.value.deal.saved.usedUndo]).toEqual([5, false]);

    await tab.openMode('play', { link: '#/10-20-30/75' });
    expect(tab.mode.value.tries().map(({ at }) => at)).toEqual([plainLine('10-20-30', 75).length, 5]);
  });

  test('has a played-along game in its backup, which imports once however often', async () => {
    const tab = await openTab('#/tens/1');
    for (const _ of [1, 2]) await tab.importBackup(fileOf(fixture('backup-v2')));
    expect((await stored('tables')).filter(({ told }) => told)).toMatchObject([
      { moves: 'deal', told: [{ place: 21, rank: 13 }] },
    ]);
  });

  test('keeps a relative’s result', async () => {
    const { page } = await upgraded(2);
    expect(theirResults(page, contestAt('#/twelves/14'))).toMatchObject([{ outcome: 'won', seconds: 245 }]);
  });

  test('merges an old save that was left in its outbox', async () => {
    const latest = JSON.parse(fixture('database-v2')).records.tables.find(
      ({ link }) => link === '#/twelves/1',
    );
    const game = { ...latest, moves: '4C+8C', at: 1, status: 'playing', playedAt: latest.playedAt - 1000 };
    localStorage.setItem('addend-unsaved:#/twelves/1', JSON.stringify({ game, isBlind: false }));
    await upgraded(2);
    expect(await stored('tables')).toContainEqual(
      expect.objectContaining({ at: 26, tries: [{ moves: '4C+8C', automatic: [] }] }),
    );
  });
});
