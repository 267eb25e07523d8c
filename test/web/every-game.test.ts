import { openDB } from 'idb';
import { expect, test } from 'vitest';
import { CATALOGUE } from '../../src/games/catalogue.js';
import { indexes } from '../../src/util/lists.js';
import { loadHouseRules, saveHouseRules } from '../../src/web/storage/house-rules.js';
import { boardFor } from '../../src/web/table/boards/boards.js';
import { cardTowards } from '../../src/web/table/input/focus.js';
import { gameOf, plainLine, positionsOf, winningLine } from '../browser/lines.js';
import { fixture } from '../browser/stored.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

async function inDatabase(work) {
  const database = await openDB('addend');
  return work(database).finally(() => database.close());
}
const stored = (store) => inDatabase((database) => database.getAll(store));

test('every game is resumed, counted and backed up', async () => {
  const games = CATALOGUE.map((entry) => {
    const [short] = indexes(6)
      .map((index) => ({ deal: index + 1, line: plainLine(entry.id, index + 1) }))
      .filter(({ line }) => line.length > 1)
      .sort((first, second) => first.line.length - second.line.length);
    return { entry, ...short };
  });
  const tab = await openTab('#/twelves/99');
  // The coach would study each ending, which nothing here asks about.
  tab.coach.held = new Promise(() => {});
  for (const { entry, deal, line } of games) {
    await tab.openMode('play', { link: `#/${entry.id}/${deal}` });
    tab.playAll(line.slice(0, 1));
  }
  for (const { entry, deal, line } of games) {
    await tab.openMode('play', { entry, deal: 'latest' });
    expect([tab.mode.value.link, tab.at()]).toEqual([`#/${entry.id}/${deal}`, 1]);
    tab.playAll(line.slice(1));
  }
  await tab.flush();
  tab.coach.held = undefined;
  const { results, setAside } = JSON.parse(await (await tab.makeBackup()).file.text());
  expect(results.map(({ game }) => game).sort()).toEqual(CATALOGUE.map(({ id }) => id).sort());
  expect(setAside).toEqual([]);
  expect(await stored('tables')).toHaveLength(CATALOGUE.length);
});

test('the arrows reach every zone of every game, however it is laid out', async () => {
  for (const { id } of CATALOGUE) {
    const view = gameOf(id).view(positionsOf(id, 2)[0]);
    for (const [width, height] of [
      [314, 350],
      [534, 300],
      [1068, 640],
    ]) {
      const { zones } = boardFor(gameOf(id)).layout(view, { width, height, largePrint: false });
      const path = [view.inPlay[0] ?? view.zones[0].cards[0]];
      while (path.length <= 52) path.push(cardTowards('ArrowRight', path.at(-1), zones));
      const missed = view.zones.filter(
        ({ cards }) => cards.length > 0 && !cards.some((card) => path.includes(card)),
      );
      expect(missed, `${id} at ${width}`).toEqual([]);
    }
  }
});

test('a damaged result or set of house rules is set aside, and the rest load', async () => {
  const tab = await openTab('#/twelves/1');
  const [gran] = fixture.houseRules;
  await saveHouseRules(tab.storage, gran);
  tab.playAll(winningLine('twelves', 1));
  await tab.flush();
  const damaged = {
    results: { game: 'twelves', deal: '77', outcome: 7 },
    houseRules: { name: 'Broken', rules: { mechanic: 'poker' } },
  };
  for (const [store, record] of Object.entries(damaged))
    await inDatabase((database) => database.put(store, record));
  expect(await tab.loadResults()).toMatchObject([{ deal: '1' }]);
  expect(await loadHouseRules(tab.storage)).toEqual([gran]);
  expect(await stored('setAside')).toMatchObject(
    Object.entries(damaged).map(([store, record]) => ({ store, record })),
  );
});
