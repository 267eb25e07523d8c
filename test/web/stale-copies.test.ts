import * as v from 'valibot';
import { describe, expect, test, vi } from 'vitest';
import { formatMove, parseMoves } from '../../src/games/move.js';
import { packHistory } from '../../src/play/history.js';
import { cardsIn, withCard } from '../../src/web/shared/card-editor/draft.js';
import { pathOf, storeDraft, storedDraft } from '../../src/web/shared/card-editor/stored-draft.js';
import { plainLine } from '../browser/lines.js';
import { backupOf, fileOf, played, stored, win } from './saving.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const SEVEN = '#/twelves/7';
const line = plainLine('twelves', 7);
const lengthsOfTries = (tab) => tab.mode.value.tries().map(({ at }) => at);

/** A tab that hears nothing from the others, as in Safari's back/forward cache. */
async function deafTab(link) {
  const Channel = BroadcastChannel;
  vi.stubGlobal('BroadcastChannel', undefined);
  const tab = await openTab(link);
  vi.stubGlobal('BroadcastChannel', Channel);
  return tab;
}

const comeBack = () => dispatchEvent(Object.assign(new Event('pageshow'), { persisted: true }));

/** Gives what puts localStorage back as it is now, which is what a killed browser may find. */
function savePoint() {
  const before = { ...localStorage };
  return () => {
    for (const key of Object.keys(localStorage)) delete localStorage[key];
    Object.assign(localStorage, before);
  };
}

describe('when localStorage has been rolled back', () => {
  test('an old save in the outbox does not move the game', async () => {
    const tab = await openTab(SEVEN);
    tab.playAll(line.slice(0, 1));
    const rollBack = savePoint();
    tab.playAll(line.slice(1, 7));
    await tab.flush();
    rollBack();
    expect(Object.keys(localStorage).join()).toContain('addend-unsaved:');
    expect((await openTab(SEVEN)).at()).toBe(7);
  });

  test('a setting and a draft come back from the database', async () => {
    const tab = await openTab(SEVEN);
    tab.changeSettings({ speed: 5 });
    const rollBack = savePoint();
    tab.changeSettings({ largePrint: true });
    tab.storage.notes.set('cards', 'AC');
    await tab.flush();
    rollBack();
    const { settings, storage } = await openTab(SEVEN);
    expect([settings.value.speed, settings.value.largePrint, storage.notes.get('cards', v.string())]).toEqual(
      [5, true, 'AC'],
    );
  });

  test('nothing that a reset erased comes back', async () => {
    const tab = await openTab('#/twelves/1');
    tab.playAll(win);
    tab.storage.notes.set('cards', 'AC');
    const rollBack = savePoint();
    await tab.reset();
    rollBack();
    const again = await openTab('#/twelves/1');
    expect([again.at(), await again.loadResults(), again.storage.notes.get('cards', v.string())]).toEqual([
      0,
      [],
      undefined,
    ]);
  });
});

describe('a page that has missed the news', () => {
  async function leftBehind() {
    const stale = await deafTab(SEVEN);
    stale.playAll(line.slice(0, 1));
    await stale.flush();
    return [stale, await played(line.slice(1, 8), SEVEN)];
  }

  test('reads again when Back returns to it', async () => {
    const [stale] = await leftBehind();
    expect(stale.at()).toBe(1);
    comeBack();
    await expect.poll(stale.at).toBe(8);
  });

  test('adds its time to the game, and does not move it', async () => {
    const [stale] = await leftBehind();
    stale.mode.value.clock.tick();
    stale.mode.value.clock.save();
    await stale.flush();
    expect([await stored('tables'), stale.at()]).toMatchObject([[{ at: 8, seconds: 1 }], 8]);
  });

  test('cannot bring back a game by playing on after a reset', async () => {
    const [stale, other] = await leftBehind();
    await other.reset();
    stale.playAll(line.slice(1, 2));
    await stale.flush();
    expect([await stored('tables'), stale.at()]).toEqual([[], 0]);
    stale.playAll(line.slice(0, 1));
    await stale.flush();
    expect(await stored('tables')).toMatchObject([{ at: 1 }]);
  });
});

describe('two tabs', () => {
  test('lose no move when one plays on from an old review', async () => {
    const reviewing = await played(win.slice(0, 3));
    await reviewing.openMode('review', { at: 3 });
    await played(win.slice(3, 15));
    await expect.poll(() => reviewing.trail.value[0].mode.history.at).toBe(15);
    reviewing.mode.value.playOn();
    await reviewing.flush();
    const tab = await openTab('#/twelves/1');
    expect([tab.at(), tab.table.value.history.steps.length]).toEqual([3, 15]);
  });

  test('agree after two moves that were made at once, and keep both', async () => {
    const tabs = [await openTab('#/twelves/17'), await openTab('#/twelves/17')];
    tabs[0].playAll('3S+9C');
    tabs[1].playAll('2S+TS');
    await expect
      .poll(() => tabs.map(lengthsOfTries))
      .toEqual([
        [1, 1],
        [1, 1],
      ]);
    expect(tabs[0].view.value.zones).toEqual(tabs[1].view.value.zones);
  });

  test('enter cards into one draft', async () => {
    const tabs = [await openTab(SEVEN), await openTab(SEVEN)];
    const { rules, shape } = tabs[0].table.value.game;
    const form = { kind: 'deal', rules, shape };
    const ranksIn = ({ page }) => cardsIn(storedDraft(page, form).slots).map(({ rank }) => rank);
    for (const rank of [1, 2, 3, 4]) {
      const { page } = tabs[rank % 2];
      storeDraft(page, form, withCard(pathOf(form), storedDraft(page, form), { rank }));
      await expect.poll(() => tabs.map((tab) => ranksIn(tab).length)).toEqual([rank, rank]);
    }
    expect(ranksIn(tabs[0])).toEqual([1, 2, 3, 4]);
  });

  test('offer nothing of a game that the other has erased', async () => {
    const tab = await played(win.slice(0, 3));
    await tab.newGame();
    await tab.openMode('review', {});
    await (await openTab(SEVEN)).reset();
    await expect.poll(() => tab.trail.value.length).toBe(1);
    expect([tab.words(), tab.canUndo()]).toEqual([expect.not.stringContaining('unfinished'), false]);
  });
});

test('an old backup adds its line, and the game in hand goes on to a win that counts', async () => {
  const tab = await played(plainLine('twelves', 1, [parseMoves('4C+8C')[0]]).slice(0, 5));
  const backup = await backupOf(tab);
  tab.restart();
  tab.playAll(win.slice(0, 4));
  await tab.importBackup(fileOf(backup));
  expect([tab.mode.value.title, tab.moves(), lengthsOfTries(tab)]).toEqual([
    'Deal 1',
    win.slice(0, 4).map(formatMove),
    [5, 4],
  ]);
  tab.playAll(win.slice(4));
  expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: true }]);
});

test('the clock of a game that was given up goes on when it is reopened', async () => {
  const tab = await played(win.slice(0, 24));
  tab.mode.value.clock.seconds.value = 300;
  tab.mode.value.giveUp();
  await tab.openMode('play', { link: '#/twelves/1' });
  while (tab.at() < 24) tab.redo();
  tab.mode.value.clock.tick();
  tab.playAll(win.slice(24));
  expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: true, seconds: 301 }]);
});

test('a review leads to an earlier try, which can be played on from', async () => {
  const tab = await played(win.slice(0, 6));
  tab.restart();
  tab.playAll('4C+8C');
  await tab.openMode('review', {});
  const [earlier, ...more] = tab.mode.value.subject.otherTries;
  await tab.openMode('review', { tried: packHistory(earlier).moves, at: 4 });
  expect([more, tab.trail.value.length, tab.mode.value.subject.otherTries.length]).toEqual([[], 2, 1]);
  await tab.mode.value.playOn();
  tab.playAll(win.slice(4));
  expect([tab.status.value, lengthsOfTries(tab)]).toEqual(['won', [26, 1]]);
});
