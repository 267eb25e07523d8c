import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { formatMove } from '../../src/games/move.js';
import { Random } from '../../src/util/random.js';
import { plainLine } from '../browser/lines.js';
import { backupOf, fileOf, fixture, played, stored, win } from './saving.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

/** Makes storage fail for as long as a fault's function says so. */
function breakable() {
  const never = () => false;
  const faults = { drops: never, isFull: never, isLocalFull: never };
  const sabotage = (owner, method, fault, name) => {
    const real = owner[method];
    vi.spyOn(owner, method).mockImplementation(function (...args) {
      if (faults[fault]()) throw new DOMException('Injected.', name);
      return real.apply(this, args);
    });
  };
  sabotage(IDBDatabase.prototype, 'transaction', 'drops', 'InvalidStateError');
  sabotage(IDBObjectStore.prototype, 'put', 'isFull', 'QuotaExceededError');
  sabotage(Object.getPrototypeOf(localStorage), 'setItem', 'isLocalFull', 'QuotaExceededError');
  return Object.assign(faults, {
    mend: () => Object.assign(faults, { drops: never, isFull: never, isLocalFull: never }),
  });
}

describe('a connection that fails', () => {
  test('is made again, unnoticed, when its handle has closed', async () => {
    const faults = breakable();
    const tab = await played(win.slice(0, 15));
    let failures = 1;
    faults.drops = () => failures-- > 0;
    await tab.openMode('play', { link: '#/twelves/1' });
    expect([tab.at(), tab.storageFailure.value]).toEqual([15, undefined]);
  });

  test('is waited for when it is slow, and named as slow', async () => {
    await played(win.slice(0, 15));
    const held = await openDB('addend');
    // An open waits behind an upgrade, which waits for this handle.
    const upgrading = indexedDB.open('addend', 99);
    upgrading.onupgradeneeded = () => upgrading.transaction.abort();
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'], shouldAdvanceTime: true });
    const hurrying = setInterval(() => vi.advanceTimersByTime(500), 5);
    const tab = await openTab('#/twelves/1');
    clearInterval(hurrying);
    expect([tab.at(), tab.storageFailure.value]).toEqual([0, 'storage is slow to answer.']);
    held.close();
    await expect.poll(() => tab.flush().then(tab.at)).toBe(15);
    expect(tab.storageFailure.value).toBeUndefined();
  });

  test('never lets a fresh table overwrite a save that could not be read', async () => {
    const faults = breakable();
    await played(win.slice(0, 15));
    faults.drops = () => true;
    const tab = await played('4C+8C');
    expect(tab.storageFailure.value).toBe('the connection to storage was lost.');
    faults.mend();
    await tab.flush();
    await expect.poll(tab.at).toBe(15);
    expect(await stored('tables')).toMatchObject([
      { link: '#/twelves/1', at: 15, tries: [{ moves: '4C+8C' }] },
    ]);
  });

  test('keeps what it could not write, backs it up, and writes it when there is room', async () => {
    const faults = breakable();
    faults.isFull = faults.isLocalFull = () => true;
    const tab = await played(win);
    await tab.openMode('play', { link: '#/twelves/2' });
    expect(tab.storageFailure.value).toBe('storage is full.');
    const backup = JSON.parse(await backupOf(tab));
    expect([backup.results, backup.tables]).toMatchObject([[{ deal: '1', outcome: 'won' }], [{ at: 26 }]]);
    faults.mend();
    await expect.poll(() => tab.storageFailure.value).toBeUndefined();
    expect(await stored('results')).toMatchObject([{ deal: '1', outcome: 'won', helped: false }]);
  });

  test('holds no transaction while the page is frozen, and writes when it is shown again', async () => {
    const tab = await played(win.slice(0, 1));
    dispatchEvent(new Event('pagehide'));
    const transactions = vi.spyOn(IDBDatabase.prototype, 'transaction');
    tab.playAll(win.slice(1, 2));
    await new Promise((resolve) => setTimeout(resolve));
    expect(transactions).not.toHaveBeenCalled();
    dispatchEvent(new Event('pageshow'));
    await tab.flush();
    expect(await stored('tables')).toMatchObject([{ at: 2 }]);
  });

  test.each([1, 2, 3, 4, 5, 6])('at random during play loses no game: seed %i', async (seed) => {
    const random = new Random(seed);
    const faults = breakable();
    const lines = new Map([1, 2, 3, 4, 5].map((deal) => [deal, plainLine('twelves', deal)]));
    const reached = new Map();
    const tabs = [await openTab('#/twelves/1')];
    for (let turn = 0; turn < 60; turn++) {
      faults.mend();
      const fault = random.pick(['drops', 'isFull', 'none']);
      const odds = random.pick([1, 2]);
      faults[fault] = () => random.below(odds) === 0;
      // With nowhere at all to write, a page that closes must lose its work, so only one of the two happens.
      if (seed % 2 === 0) faults.isLocalFull = () => random.below(2) === 0;
      else if (random.below(15) === 0) tabs.unshift(await openTab('#/twelves/1'));
      const [tab] = tabs;
      const deal = random.pick([...lines.keys()]);
      await tab.openMode('play', { link: `#/twelves/${deal}`, asLeft: true });
      tab.playAll(lines.get(deal).slice(tab.at(), tab.at() + random.below(4)));
      reached.set(deal, Math.max(tab.at(), reached.get(deal) ?? 0));
      if (random.below(2) === 0) await tab.flush();
    }
    faults.mend();
    for (const tab of tabs) await tab.flush().then(tab.flush);
    const begun = [...reached].filter(([, at]) => at > 0).sort();
    expect((await stored('tables')).map(({ link, moves }) => [link, moves])).toEqual(
      begun.map(([deal, at]) => [
        `#/twelves/${deal}`,
        lines.get(deal).slice(0, at).map(formatMove).join(' '),
      ]),
    );
    expect((await stored('results')).map(({ deal }) => Number(deal))).toEqual(
      begun.filter(([deal, at]) => at === lines.get(deal).length).map(([deal]) => deal),
    );
  });
});

describe('an import', () => {
  async function afterReset() {
    const tab = await played(win.slice(0, 20));
    const backup = await backupOf(tab);
    await tab.reset();
    return { tab, backup };
  }

  test.each([0, 5])('is not dropped for a hinted table of its first %i moves', async (count) => {
    const { tab, backup } = await afterReset();
    tab.playAll(win.slice(0, count));
    await tab.askCoach('giveHint');
    expect(await tab.importBackup(fileOf(backup))).toBe('Imported 1 unfinished game.');
    expect(await stored('tables')).toMatchObject([{ at: 20, usedHints: true }]);
    await expect.poll(tab.at).toBe(20);
  });

  test('calls a game unfinished only if Statistics will list it so', async () => {
    const tab = await played(win);
    tab.undo();
    const backup = await backupOf(tab);
    await tab.reset();
    expect(await tab.importBackup(fileOf(backup))).toBe('Imported 1 finished game.');
  });

  test('adds nothing to a game that has gone further, and keeps both of two games that went different ways', async () => {
    const { tab, backup } = await afterReset();
    tab.playAll(win.slice(0, 22));
    expect(await tab.importBackup(fileOf(backup))).toBe('Every game in that backup is here already.');
    await tab.reset();
    tab.playAll('4C+8C');
    expect(await tab.importBackup(fileOf(backup))).toContain('Both ways are kept');
    await expect.poll(() => tab.mode.value.tries().map(({ at }) => at)).toEqual([20, 1]);
  });

  test('changes nothing the second time, though a setting was put back between', async () => {
    const tab = await openTab('#/twelves/100');
    await tab.importBackup(fileOf(fixture('backup-v1')));
    expect(tab.settings.value.speed).toBe(4);
    tab.changeSettings({ speed: 3 });
    const once = await backupOf(tab);
    expect(await tab.importBackup(fileOf(fixture('backup-v1')))).toBe(
      'Every game in that backup is here already.',
    );
    expect(await backupOf(tab)).toBe(once);
  });
});

describe('a record of practice', () => {
  const seen = (id, at) => ({
    id,
    at,
    kind: 'spotting',
    source: 'game',
    open: [1, 0, 0, 0],
    caught: [1, 0, 0, 0],
  });

  async function practising() {
    const tab = await openTab('#/twelves/1');
    await tab.loadPractice();
    return {
      ...tab,
      noted: () => tab.practiceOf('spotting').map(({ id, at }) => `${id}${at}`),
    };
  }

  test('reaches other tabs, outlasts full storage and a reload, and goes with a reset', async () => {
    const [first, second] = [await practising(), await practising()];
    const faults = breakable();
    faults.isFull = () => true;
    await first.notePractice(seen('a', 1));
    await expect.poll(second.noted).toEqual(['a1']);
    expect(JSON.parse(await backupOf(first)).practice).toEqual([seen('a', 1)]);
    faults.mend();
    expect((await practising()).noted()).toEqual(['a1']);
    await first.reset();
    await expect.poll(second.noted).toEqual([]);
  });

  test('merges with a backup as a union, in which the earlier of two stands', async () => {
    const tab = await practising();
    for (const record of [seen('a', 1), seen('b', 5)]) await tab.notePractice(record);
    const backup = await backupOf(tab);
    await tab.reset();
    for (const record of [seen('a', 2), seen('c', 3)]) await tab.notePractice(record);
    expect(await tab.importBackup(fileOf(backup))).toBe('Imported 1 record of practice.');
    expect(tab.noted()).toEqual(['a1', 'c3', 'b5']);
  });

  test('is set aside if it is damaged, and the rest load', async () => {
    const tab = await practising();
    for (const record of [seen('a', 1), { ...seen('b', 2), open: 'many' }]) await tab.notePractice(record);
    expect((await practising()).noted()).toEqual(['a1']);
    expect(await stored('setAside')).toMatchObject([{ store: 'practice', record: { id: 'b' } }]);
  });
});

describe('unfinished games and the clock', () => {
  test('a restarted game is listed, and a won game with one undo is not', async () => {
    const tab = await played(win);
    tab.undo();
    await tab.openMode('play', { link: '#/twelves/4' });
    tab.playAll('TC+2S');
    tab.goTo(0);
    expect(await tab.loadUnfinished()).toMatchObject([{ link: '#/twelves/4', at: 0 }]);
  });

  test('time is kept on leaving a deal, and waits for the first move of one that is reopened', async () => {
    const tab = await played(win.slice(0, 1));
    const tick = () => tab.mode.value.clock.tick();
    tick();
    tick();
    await tab.openMode('play', { link: '#/twelves/2' });
    await tab.press('Go back to it');
    expect(tab.mode.value.clock.seconds.value).toBe(2);
    tab.playAll(win.slice(1));
    await tab.openMode('play', { link: '#/twelves/1' });
    tick();
    expect([tab.at(), tab.mode.value.clock.seconds.value]).toEqual([0, 2]);
  });
});
