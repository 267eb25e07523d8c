import { expect, test } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { spotOutcomes } from '../../src/coach/spot-outcomes.js';
import { tightSpots } from '../../src/coach/tight-spots.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { sameMove } from '../../src/games/move.js';
import { formatLink } from '../../src/links/deal-link.js';
import { typedDeal } from '../../src/links/named-deal.js';
import { runToEnd } from '../../src/util/task.js';
import { study, unstudiedIn } from '../../src/web/shared/tight-spots/studying.js';
import { loadAllResults } from '../../src/web/storage/results.js';
import { gameOf, plainLine, positionsOf, winningLine } from '../browser/lines.js';
import { backupOf, fileOf } from './saving.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const entry = findEntry('twelves');
const expert = createExpert(entry.rules);
const deal = parseDeal('1');
const win = winningLine('twelves', 1);
const { spots } = runToEnd(tightSpots(expert, deal, win));
const allKept = spots.map(() => true);
/** The moves before the second tight spot, and a game that is lost there. */
const before = win.slice(0, spots[1].at - 1);
const fatal = gameOf('twelves')
  .moves(positionsOf('twelves', 1, before).at(-1))
  .find((move) => !spots[1].safe.some((safe) => sameMove(safe, move)));
const loss = plainLine('twelves', 1, [...before, fatal]);

async function unstudied(tab) {
  await tab.flush();
  return unstudiedIn(await loadAllResults(tab.storage));
}

/** Whether the player got through each spot of the one game. */
async function studied(tab) {
  await study(tab.page, await unstudied(tab), new AbortController().signal);
  expect(await unstudied(tab)).toEqual([]);
  const [result] = await loadAllResults(tab.storage);
  return result.spots?.map(({ own }) => own);
}

const ways = {
  'on the screen': () => openTab('#/twelves/1'),
  'from a typed deal': () => openTab(formatLink({ entry, deal: typedDeal(deal.deck) })),
  along: async () => {
    const tab = await openTab('#/twelves/2');
    await tab.openMode('along', { setup: { entry, deal: typedDeal(deal.deck) } });
    return tab;
  },
};

for (const [way, open] of Object.entries(ways)) {
  test(`a clean win ${way} gets through every spot`, async () => {
    const tab = await open();
    tab.playAll(win);
    expect(await studied(tab)).toEqual(allKept);
  });

  test(`${way}, spots count until the first hint`, async () => {
    const tab = await open();
    tab.playAll(before);
    await tab.askCoach('giveHint');
    tab.playAll(win.slice(before.length));
    expect(await studied(tab)).toEqual([true]);
  });

  test(`${way}, a losing move that is undone stays failed, whatever help follows`, async () => {
    const tab = await open();
    tab.playAll([...before, fatal]);
    tab.undo();
    tab.playAll(win.slice(before.length, -1));
    await tab.askCoach('giveHint');
    tab.playAll(win.slice(-1));
    expect(await studied(tab)).toEqual([true, false]);
  });
}

test.each([true, false])(
  'a loss keeps its spots when a restart wins it (studied between: %s)',
  async (isStudied) => {
    const tab = await openTab('#/twelves/1');
    tab.playAll(loss);
    if (isStudied) await studied(tab);
    tab.restart();
    tab.playAll(win);
    expect(await studied(tab)).toEqual([true, false]);
    expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: true }]);
  },
);

test('spots outlast a reload and go into a backup', async () => {
  const first = await openTab('#/twelves/1');
  first.playAll(loss);
  await studied(first);
  const tab = await openTab('#/twelves/1');
  expect(await unstudied(tab)).toEqual([]);
  const backup = await backupOf(tab);
  await tab.reset();
  await tab.importBackup(fileOf(backup));
  expect(await unstudied(tab)).toEqual([]);
  expect(await studied(tab)).toEqual([true, false]);
});

test('hidden cards, and help at an unknown move, leave nothing to study, and damaged moves have no spots', async () => {
  const tab = await openTab('#/10-20-30/1');
  tab.playAll(plainLine('10-20-30', 1));
  const [hidden] = await tab.loadResults();
  const old = (number, helped) => ({
    ...hidden,
    game: 'twelves',
    deal: number,
    link: `#/twelves/${number}`,
    helped,
  });
  await tab.recordResult(old('1', true), '');
  await tab.recordResult(old('2', false), '4C+4C');
  expect(await unstudied(tab)).toMatchObject([{ deal: '2' }]);
  await studied(tab);
  expect((await tab.loadResults()).map((result) => result.spots)).toEqual([undefined, undefined, []]);
});

test('a player who follows the method fares as the method does', () => {
  const outcomes = [1, 2, 3, 4, 5, 6, 7, 8].flatMap((number) => {
    const moves = [];
    let [position] = positionsOf('twelves', number);
    while (expert.game.status(position) === 'playing') {
      moves.push(expert.methodMove(position).move);
      position = expert.game.apply(position, moves.at(-1));
    }
    return runToEnd(spotOutcomes(expert, parseDeal(String(number)), moves));
  });
  expect(outcomes.map(({ method }) => method)).toEqual(outcomes.map(({ own }) => own));
  expect(outcomes.some(({ own, simple }) => own && !simple)).toBe(true);
});
