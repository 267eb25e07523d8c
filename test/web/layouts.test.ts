import { describe, expect, test } from 'vitest';
import { numberedDeck } from '../../src/cards/deals.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import type { View } from '../../src/games/game.js';
import { createGame } from '../../src/games/mechanics.js';
import { LIMITS, type Rules } from '../../src/games/rules.js';
import { indexes } from '../../src/util/lists.js';
import { Random } from '../../src/util/random.js';
import { presentationOf } from '../../src/web/shared/rules/mechanics.js';
import {
  type Box,
  cardBox,
  cardHeight,
  depthOf,
  type Layout,
  LEAST_TARGET,
  overflows,
  type Room,
} from '../../src/web/table/boards/board.js';
import { boardFor } from '../../src/web/table/boards/boards.js';

/** The cloth of a 320 by 568 phone, a tall phone, a phone on its side, a tablet and a desktop. */
const ROOMS: readonly Room[] = [
  { width: 314, height: 350 },
  { width: 382, height: 560 },
  { width: 534, height: 378 },
  { width: 742, height: 780 },
  { width: 1068, height: 872 },
].flatMap((size) => [false, true].map((largePrint) => ({ ...size, largePrint })));

const range = ([least, most]: readonly [number, number]) =>
  indexes(most - least + 1).map((step) => least + step);
const like = (id: string, changes: object) => ({ ...findEntry(id).rules, ...changes }) as Rules;

const RULES: Record<string, Rules[]> = {
  trios: range(LIMITS.piles).flatMap((piles) =>
    range(LIMITS.openingRounds)
      .filter((openingRounds) => piles * openingRounds < 52)
      .map((openingRounds) => like('10-20-30', { piles, openingRounds })),
  ),
  columns: range(LIMITS.columns).flatMap((columns) =>
    range(LIMITS.spares).map((spares) => like('fourteen', { columns, spares })),
  ),
  pyramid: [false, true].flatMap((stockInPlay) =>
    [false, true].map((pairsWithCover) => like('pyramid', { stockInPlay, pairsWithCover })),
  ),
  grid: range(LIMITS.places).map((places) => like('thirteens', { places })),
};

/** The opening, and every twelfth position of a random game. */
function viewsOf(rules: Rules): View[] {
  const game = createGame(rules);
  const random = new Random(1);
  const views: View[] = [];
  let position = game.start(numberedDeck('', 7));
  for (let move = 0; move <= 96; move++) {
    if (move % 12 === 0) views.push(game.view(position));
    if (game.status(position) !== 'playing') break;
    position = game.apply(position, random.pick(game.moves(position)));
  }
  return views;
}

function faultsIn({ zones }: Layout, view: View): string[] {
  const spots = zones.flatMap((zone) => zone.spots);
  const faults = spots.filter(({ x, y }) => x < 0 || y < 0).map(({ card }) => `${card} is off the table`);
  if (spots.map(({ card }) => card).join() !== view.zones.flatMap(({ cards }) => cards).join())
    faults.push('wrong cards');
  for (const [index, { card, x, y, width, height }] of spots.entries()) {
    if (!view.inPlay.includes(card)) continue;
    if (Math.min(width, height) < LEAST_TARGET) faults.push(`${card} is too small`);
    // A later card is drawn over an earlier one, at its full height.
    const isHidden = spots
      .slice(index + 1)
      .some(
        (over) =>
          over.x < x + width &&
          x < over.x + over.width &&
          over.y < y + height - 0.01 &&
          y < over.y + cardHeight(over.width),
      );
    if (isHidden) faults.push(`${card} is under another card`);
  }
  return faults;
}

describe.each(Object.entries(RULES))('%s, up to every limit', (_, all) => {
  test('cards stay on the table, and those in play can be tapped', () => {
    const faults = all.flatMap((rules) => {
      const board = boardFor(createGame(rules));
      return viewsOf(rules).flatMap((view) =>
        ROOMS.flatMap((room) => {
          const layout = board.layout(view, room);
          const found = [...faultsIn(layout, view), ...(overflows(layout, room) ? ['it overflows'] : [])];
          return found.map((fault) => `${fault}: ${JSON.stringify({ room, rules })}`);
        }),
      );
    });
    expect(faults.slice(0, 3)).toEqual([]);
  });

  test('on a table too small for them, cards keep their size and can be scrolled to', () => {
    const faults = all.flatMap((rules) => {
      const [view] = viewsOf(rules);
      return faultsIn(
        boardFor(createGame(rules)).layout(view, { width: 240, height: 230, largePrint: false }),
        view,
      );
    });
    expect(faults).toEqual([]);
  });
});

/** The cloths of the smallest screens, upright and on their sides. */
const SMALL_ROOMS = ROOMS.slice(0, 2).flatMap(({ largePrint }) =>
  [
    [314, 300],
    [367, 295],
    [274, 312],
  ].map(([width, height]) => ({ width, height, largePrint })),
);

describe.each(CATALOGUE)('$id', ({ rules }) => {
  const board = boardFor(createGame(rules));
  const views = viewsOf(rules);

  test('fits the smallest screens, and its places stay put all game', () => {
    for (const room of [...SMALL_ROOMS, ...ROOMS]) {
      const layouts = views.map((view) => board.layout(view, room));
      expect(layouts.filter((layout) => overflows(layout, room))).toEqual([]);
      const places = layouts.map(({ zones, turns }) =>
        JSON.stringify([zones.map(({ slot }) => slot), turns]),
      );
      expect(new Set(places).size).toBe(1);
    }
  });

  if (rules.mechanic === 'columns')
    test('numbers its columns, and uses most of a desktop', () => {
      const columns = views[0].zones.filter(({ kind }) => kind === 'column');
      for (const room of [...SMALL_ROOMS, ...ROOMS]) {
        const numbers = board.layout(views[0], room).zones.flatMap(({ heading }) => heading?.name ?? []);
        expect(numbers.map((number) => `Column ${number}`)).toEqual(columns.map(({ name }) => name));
      }
      const desktop = { width: 948, height: 702, largePrint: false };
      expect(depthOf(board.layout(views[0], desktop))).toBeGreaterThan(0.8 * desktop.height);
    });

  if (rules.mechanic === 'pyramid')
    test('has Deal by the stock and clear of the cards', () => {
      for (const room of [...SMALL_ROOMS, ...ROOMS]) {
        const { zones, turns, cardWidth } = board.layout(views[0], room);
        const cards = zones.flatMap(({ spots }) => spots.map(({ x, y }) => cardBox(x, y, cardWidth)));
        const { deal, redeal } = turns as Required<Layout>['turns'];
        expect(distance(deal, zones.at(-2)?.slot as Box)).toBeLessThan(48);
        for (const button of [deal, redeal]) {
          expect(Math.min(...cards.map((card) => distance(card, button)))).toBeGreaterThan(0);
        }
      }
    });
});

test('a row of any length is all in sight, and its ends share a line', () => {
  const game = createGame(findEntry('decade').rules);
  const opening = game.view(game.start(numberedDeck('', 1)));
  for (const room of [...SMALL_ROOMS, ...ROOMS]) {
    for (const length of indexes(53)) {
      const cards = numberedDeck('', 1).slice(0, length);
      const view = { ...opening, piles: [cards], zones: [{ ...opening.zones[0], cards }], inPlay: cards };
      const layout = boardFor(game).layout(view, room);
      const [{ spots }] = layout.zones;
      const ends = spots.toSpliced(3, Math.max(0, length - 6));
      expect(
        [overflows(layout, room), ...faultsIn(layout, view)],
        `${length} in ${JSON.stringify(room)}`,
      ).toEqual([false]);
      expect(ends.filter(({ y, width }) => y !== ends[0].y || width !== layout.cardWidth)).toEqual([]);
      expect(spots.slice(3, -3).filter(({ width }) => width >= layout.cardWidth)).toEqual([]);
    }
  }
});

function distance(a: Box, b: Box): number {
  return Math.max(a.x - b.x - b.width, b.x - a.x - a.width, a.y - b.y - b.height, b.y - a.y - a.height);
}

test.each(CATALOGUE)('the rules of $id have pictures, each of real cards', ({ rules }) => {
  const examples = presentationOf(rules).examples(rules);
  expect(examples.length).toBeGreaterThanOrEqual(3);
  for (const { piles, taken, under } of examples) {
    const cards = [...piles.flat(), ...(under === undefined ? [] : [under])];
    expect(new Set(cards).size).toBe(cards.length);
    expect(cards).toEqual(expect.arrayContaining([...taken]));
  }
});
