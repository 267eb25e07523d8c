import { openDB } from 'idb';
import { describe, expect, test, vi } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { houseEntry } from '../../src/games/house/house-rules.js';
import { formatMove } from '../../src/games/move.js';
import { formatLink } from '../../src/links/deal-link.js';
import { deals, plainLine, winningLine } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const win = winningLine('twelves', 1);

describe('moves', () => {
  test.each(['10-20-30', 'twelves'])('undo, redo and restart move through a game of %s', async (id) => {
    const moves = plainLine(id, 2).slice(0, 6);
    const tab = await openTab(`#/${id}/2`);
    tab.playAll(moves);
    const visited = [tab.undo, tab.undo, tab.undo, tab.redo, tab.redo, tab.redo, () => tab.goTo(0)].map(
      (step) => {
        step();
        return tab.moves();
      },
    );
    expect(visited).toEqual([5, 4, 3, 4, 5, 6, 0].map((kept) => moves.slice(0, kept).map(formatMove)));
  });

  test('a different move after undo leaves nothing to redo', async () => {
    const tab = await openTab('#/twelves/17');
    tab.tap('3S', '9C');
    tab.undo();
    tab.tap('2S', 'TS');
    tab.redo();
    expect(tab.moves()).toEqual(['2S+TS']);
  });

  test.each([
    ['#/twelves/17', ['5H', '9C'], '5 + 9 is 14, not 12'],
    ['#/10-20-30/2', ['9C'], 'Pile 5 has to wait'],
  ])('a refusal in %s gives its reason, and costs nothing', async (link, cards, reason) => {
    const tab = await openTab(link);
    tab.tap(...cards);
    expect([tab.reply.value.text, tab.at()]).toEqual([expect.stringContaining(reason), 0]);
  });

  test('Traditional keeps a miss quiet until the game is over, then shows it', async () => {
    const tab = await openTab('#/10-20-30/2');
    tab.changeSettings({ help: 'traditional' });
    tab.playAll(deals(5));
    expect([tab.at(), tab.status.value]).toEqual([5, 'playing']);
    expect(tab.words()).not.toMatch(/miss/i);
    tab.playAll(plainLine('10-20-30', 2, deals(5)).slice(5));
    expect(tab.result.value.text).toContain('missed');
    await tab.press('Show me');
    expect(tab.at()).toBe(4);
  });

  test('where a miss is forgiven, Guided play lets a trio be passed over', async () => {
    const entry = houseEntry({
      name: 'Ours',
      rules: { ...findEntry('10-20-30').rules, missForfeits: false },
    });
    const tab = await openTab(formatLink({ entry, deal: parseDeal('2') }));
    tab.playAll(deals(4));
    expect(tab.prompt.value.text).toContain('Take it, or pass it over.');
    await tab.askCoach('rateEveryMove');
    expect(tab.reply.value.actions.at(-1).label).toContain('Next card');
    tab.attempt('deal');
    expect(tab.at()).toBe(5);
  });
});

describe('paces', () => {
  async function dealFor(ms, settings, deal = 2) {
    const tab = await openTab(`#/10-20-30/${deal}`);
    vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
    tab.keepPace();
    tab.changeSettings(settings);
    tab.dealOrPause();
    vi.advanceTimersByTime(ms);
    vi.useRealTimers();
    return tab;
  }

  test.each([
    [{}, 1],
    [{ pace: 'until-trio' }, 4],
    [{ pace: 'until-choice' }, 11],
    [{ pace: 'until-choice', help: 'traditional' }, 1],
  ])('%o stops after %i moves, and undo takes them all back', async (settings, moves) => {
    const tab = await dealFor(60_000, settings);
    expect(tab.moves()).toEqual(plainLine('10-20-30', 2).slice(0, moves).map(formatMove));
    expect(tab.isRunning()).toBe(false);
    tab.undo();
    expect(tab.at()).toBe(0);
  });

  test('a higher speed gets further in the same time', async () => {
    const slow = await dealFor(2000, { pace: 'until-choice', speed: 1 }, 4);
    const from = slow.at();
    slow.goTo(0);
    expect([from, (await dealFor(2000, { speed: 5 }, 4)).at() > 10]).toEqual([2, true]);
  });
});

describe('counting', () => {
  test('a win counts once, through undo, redo, reload and replay', async () => {
    (await openTab('#/twelves/1')).playAll(win);
    const tab = await openTab('#/twelves/1');
    const counted = await tab.loadResults();
    expect([tab.status.value, counted]).toMatchObject([
      'won',
      [{ outcome: 'won', score: 52, helped: false }],
    ]);
    tab.undo();
    tab.redo();
    await tab.openMode('play', { link: '#/twelves/1' });
    expect(tab.at()).toBe(0);
    tab.playAll(win);
    await tab.flush();
    expect(await tab.loadResults()).toEqual(counted);
  });

  test('a winnable deal is lost, taken back, and won by hints, as one win with help', async () => {
    const tab = await openTab('#/twelves/1');
    tab.playAll(plainLine('twelves', 1));
    expect(await tab.loadResults()).toMatchObject([{ outcome: 'lost' }]);
    await tab.askCoach('showOutlook');
    expect(tab.reply.value.text).toContain('no longer');
    await tab.press('Take me back');
    while (tab.status.value === 'playing') tab.attempt(await tab.hintedMove());
    await tab.flush();
    expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: true }]);
  });

  test('a hint is remembered across a reload', async () => {
    await (await openTab('#/twelves/1')).askCoach('giveHint');
    const tab = await openTab('#/twelves/1');
    tab.playAll(win);
    expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: true }]);
  });
});

describe('opening a deal', () => {
  test.each([
    ['#/twelves/banana', '"banana" is not a deal'],
    ['#/twelves/%E0%A4%A', 'is not a deal'],
    ['#/twelves/1?count=3&moves=4D+8S', 'cut short'],
    ['#/twelves/1?moves=4D+8S,KS+KD', 'Move 2, KS+KD, is illegal'],
    ['#/twelves/3CKSJC', 'The deck has 3 cards'],
    [`#/10-20-30/1?moves=${'deal,'.repeat(60_000)}`, 'longer than 256 kB'],
  ])('bad link %# is explained, over a game that goes on', async (link, cause) => {
    const tab = await openTab(link);
    expect([tab.reply.value.text, tab.status.value]).toEqual([expect.stringContaining(cause), 'playing']);
    tab.attempt(tab.table.value.game.moves(tab.position.value)[0]);
    await tab.openMode('play', { link });
    expect([tab.reply.value.text, tab.at()]).toEqual([expect.stringContaining(cause), 1]);
  });

  test('a damaged save is set aside, and the rest load', async () => {
    const tab = await openTab('#/twelves/1');
    tab.playAll(win.slice(0, 1));
    await tab.flush();
    const database = await openDB('addend');
    const record = { ...(await tab.latestGame()), link: '#/twelves/2', moves: 'KS+KD' };
    await database.put('tables', record);
    await tab.openMode('play', { link: '#/twelves/2' });
    expect(await database.getAll('setAside')).toMatchObject([{ store: 'tables', record }]);
    await tab.press('Go back to it');
    expect(tab.at()).toBe(1);
  });

  test('a game with no easy deals says so, and gives a winnable one', async () => {
    const tab = await openTab('#/pyramid-classic/1');
    await tab.newGame();
    expect(tab.reply.value.text).toContain('No easy deal turned up');
    await tab.askCoach('showOutlook');
    expect(tab.reply.value.text).toContain('can still be won');
  });
});

test('an impossible deal gives its best score and its reason', async () => {
  const tab = await openTab('#/twelves/9');
  await tab.askCoach('giveHint');
  expect(tab.reply.value.text).toContain('never could be won. The best you can clear is 48 cards.');
  await tab.press('Why?');
  expect(tab.reply.value.text).toContain('A-J and 4-8 pairs cross');
  expect([...tab.marks.value.values()].filter((mark) => mark === 'blocking').length).toBeGreaterThan(3);
});

test('leaving a lesson gives back the player’s game, with its undo', async () => {
  const tab = await openTab('#/twelves/1');
  tab.playAll('4C+8C');
  await tab.press('Show me how');
  tab.tap('8S');
  expect(tab.reply.value.text).toBe('For this lesson, tap 10♣ + 2♠.');
  tab.tap('TC', '2S');
  await tab.press('Leave the lesson');
  expect([tab.mode.value.link, tab.moves(), tab.offers.value]).toEqual(['#/twelves/1', ['4C+8C'], []]);
  tab.undo();
  expect(tab.at()).toBe(0);
});
