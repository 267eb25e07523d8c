import { describe, expect, test } from 'vitest';
import { cardFromCode } from '../../src/cards/card.js';
import { createGame } from '../../src/games/mechanics.js';
import { countByPlace, dueTakesIn } from '../../src/play/due-takes.js';
import { historyOf, stepsOf } from '../../src/play/history.js';
import { mapChoices, movesOfTry, reportsAt, walkOf, waysFrom } from '../../src/play/tried-choices.js';
import { sum } from '../../src/util/lists.js';
import { deals, gameOf, plainLine, positionsOf } from '../browser/lines.js';
import { openTab, useFreshBrowser } from './tab.js';

useFreshBrowser();

const ID = '10-20-30';
const game = gameOf(ID);
const cards = (codes) => codes.split(' ').map(cardFromCode);
const historyAfter = (deal, moves) => historyOf(game, positionsOf(ID, deal)[0], stepsOf(moves));
const takes = (moves) => moves.filter((move) => move !== 'deal').length;

async function noted(tab, kind) {
  await tab.loadPractice();
  await tab.flush();
  const { practice = [] } = JSON.parse(await (await tab.makeBackup()).file.text());
  return practice.filter((record) => record.kind === kind);
}

async function traditional(deal) {
  const tab = await openTab(`#/${ID}/${deal}`);
  tab.changeSettings({ help: 'traditional' });
  return tab;
}

describe('a take that is due', () => {
  test('is one, however many trios are open', () => {
    const line = plainLine(ID, 75);
    expect(game.dueTrios(positionsOf(ID, 75, line)[4])).toHaveLength(2);
    expect(dueTakesIn(game, historyAfter(75, line)).map(({ isCaught }) => isCaught)).toEqual(
      Array(takes(line)).fill(true),
    );
    expect(dueTakesIn(game, historyAfter(75, deals(5)))).toMatchObject([{ at: 4, isCaught: false }]);
  });

  test('is not counted again while its cards lie passed over', () => {
    const topOnly = createGame({ ...game.rules, places: ['three-top'], piles: 4 });
    const history = historyOf(
      topOnly,
      topOnly.start(Array.from({ length: 52 }, (_, at) => 51 - at)),
      stepsOf(deals(20)),
    );
    const passed = history.steps.filter((_, at) => topOnly.dueTrios(history.positions[at]).length > 0);
    expect(passed.length).toBeGreaterThan(8);
    expect(dueTakesIn(topOnly, history).map(({ zone }) => zone.name)).toEqual(
      [1, 2, 3, 4].map((pile) => `Pile ${pile}`),
    );
  });

  test.each([
    ['2C 3C 4C 5C', '3C 4C 5C', [1, 0, 0, 0]],
    ['2C 3C 4C 5C', '2C 4C 5C', [0, 1, 0, 0]],
    ['2C 3C 4C 5C', '5C 2C 3C', [0, 0, 1, 0]],
    ['2C 3C 5C 4C', '2C 3C 5C', [0, 0, 0, 1]],
    ['2C 3C 5C', '2C 3C 5C', [1, 0, 0, 0]],
  ])('in %s of %s has its place', (pile, trio, counts) => {
    expect(countByPlace([[cards(trio), cards(pile)]])).toEqual(counts);
  });
});

describe('a Traditional game', () => {
  const line = plainLine(ID, 2, deals(12));
  // Four times a trio is passed over, but one of them is a pile of three, met twice and then taken.
  const [caught, chances] = [takes(line) - 1, takes(line) + 2];

  test('counts every miss, and is recorded once over reloads and undos', async () => {
    (await traditional(2)).playAll(line.slice(0, 20));
    const tab = await openTab(`#/${ID}/2`);
    tab.playAll(line.slice(20));
    expect(tab.words()).toContain(`You caught ${caught} of ${chances} trios.`);
    await noted(tab, 'spotting');
    const again = await openTab(`#/${ID}/2`);
    again.undo();
    again.redo();
    const records = await noted(again, 'spotting');
    expect(records.map(({ open, caught }) => [sum(open), sum(caught)])).toEqual([[chances, caught]]);
  });

  test.each([
    ['a look at Guided play', (tab) => ['guided', 'traditional'].map((help) => tab.changeSettings({ help }))],
    ['an undo', (tab) => [tab.undo(), tab.redo()]],
    ['a hint', (tab) => tab.mode.value.noteHelp()],
  ])('is not recorded after %s', async (_, getHelp) => {
    const tab = await traditional(2);
    tab.playAll(line.slice(0, 20));
    getHelp(tab);
    tab.playAll(line.slice(20));
    expect([tab.status.value, await noted(tab, 'spotting')]).toEqual(['lost', []]);
  });
});

describe('the map of choices', () => {
  /** Plays by the signs alone, as a patient player would, until every way is exhausted. */
  function explore(deal) {
    const [opening] = positionsOf(ID, deal);
    const tries = [];
    const reached = [];
    for (;;) {
      const maze = mapChoices(game, opening, tries);
      const moves = [];
      for (let at = opening; game.status(at) === 'playing'; at = game.apply(at, moves.at(-1))) {
        const reports = reportsAt(game, maze, at);
        const turn = reports?.findIndex(({ kind }) => kind !== 'exhausted') ?? 0;
        if (turn < 0) return reached;
        moves.push(waysFrom(game, at)[turn]);
      }
      const history = historyAfter(deal, moves);
      tries.push(walkOf(game, history));
      reached.push(game.key(history.positions.at(-1)));
    }
  }

  const endsFrom = (at) =>
    game.status(at) === 'playing'
      ? waysFrom(game, at).flatMap((way) => endsFrom(game.apply(at, way)))
      : [game.key(at)];

  test.each([9, 11, 22])('of deal %i is exhausted only when every ending has been reached', (deal) => {
    const reached = explore(deal);
    const ends = endsFrom(positionsOf(ID, deal)[0]);
    expect(new Set(reached)).toEqual(new Set(ends));
    expect(reached.length).toBeGreaterThan(2);
    expect(reached.length).toBeLessThanOrEqual(ends.length);
  });

  test('gives back the moves of a try from its turns, unless they do not fit the deal', () => {
    const [line, [opening]] = [plainLine(ID, 75), positionsOf(ID, 75)];
    expect(movesOfTry(game, opening, walkOf(game, historyAfter(75, line)))).toEqual(line);
    expect(movesOfTry(game, opening, { turns: [0], isCutShort: true })).toEqual(line.slice(0, 5));
    expect(movesOfTry(game, opening, { turns: [7, 0], isCutShort: false })).toBeUndefined();
  });

  test('keeps the winning way secret, remembers each try, and a win has help', async () => {
    const won = plainLine(ID, 91);
    const { fork, lost } = walkOf(game, historyAfter(91, won))
      .choices.map(({ at, ways }) => ({ fork: at, lost: plainLine(ID, 91, [...won.slice(0, at), ways[1]]) }))
      .findLast(({ lost }) => game.status(positionsOf(ID, 91, lost).at(-1)) === 'lost');
    const first = await openTab(`#/${ID}/91`);
    first.playAll(lost);
    await expect.poll(first.words).toContain('choices, and there is a way to win.');
    expect(first.result.value.actions[0].label).toBe('Your choices');
    first.goTo(fork);
    first.attempt(won[fork]);

    const tab = await openTab(`#/${ID}/91`);
    tab.goTo(fork);
    await expect
      .poll(tab.words)
      .toMatch(/has a choice\..*: tried, but not to its end\..*: (a dead end|tried, with more beyond)\./);
    tab.changeSettings({ help: 'traditional' });
    expect(tab.words()).not.toContain('choice');
    tab.tapCard(won[fork][0]);
    expect(tab.words()).toContain('has a choice');
    tab.playAll(won.slice(fork));
    expect(await tab.loadResults()).toMatchObject([{ outcome: 'won', helped: true }]);
  });
});
