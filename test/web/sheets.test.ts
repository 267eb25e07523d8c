import { expect, test } from 'vitest';
import { readFigures } from '../../scripts/odds/figures.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import { METHOD_STEPS, methodMove } from '../../src/games/columns/method.js';
import { createGame } from '../../src/games/mechanics.js';
import { sameMove } from '../../src/games/move.js';
import { openTrios } from '../../src/games/trios/trio.js';
import { parseLink } from '../../src/links/deal-link.js';
import { replay } from '../../src/play/record.js';
import { sheetFor } from '../../src/web/features/how-to-win/sheet.js';
import written from '../../src/web/features/how-to-win/sheets.json' with { type: 'json' };

const MAIN_GAMES = CATALOGUE.filter(({ isMain }) => isMain).map(({ id }) => id);
const FIGURE = /\d+(?: to \d+)? games? in [\d,]*\d|[\d.]+ ?%/g;

const figuresOn = (sheet) => JSON.stringify(sheet).match(FIGURE) ?? [];

test('each main game has a sheet, and no other game does', () => {
  expect(CATALOGUE.map(({ id }) => id).filter((id) => sheetFor(id))).toEqual(MAIN_GAMES);
});

test.each(MAIN_GAMES)('every figure on the sheet of %s comes from the data file', (game) => {
  const shown = figuresOn(sheetFor(game));
  expect(shown.length).toBeGreaterThan(5);
  expect(shown).toEqual(figuresOn(sheetFor(game, readFigures())));

  // If nobody won much, no figure could stay as it was.
  const worse = JSON.parse(JSON.stringify(readFigures()), (key, value) =>
    key === 'deals' ? 5 * value : key.endsWith('Percent') ? value + 1 : value,
  );
  const changed = figuresOn(sheetFor(game, worse));
  expect(changed).toHaveLength(shown.length);
  expect(changed.filter((figure, at) => figure === shown[at])).toEqual([]);
});

test("a row's label has the numbers of the figure that it shows", () => {
  const rows = written['10-20-30'].tips.flatMap(({ rates = {} }) => Object.entries(rates));
  expect(rows.length).toBeGreaterThan(0);
  for (const [label, name] of rows) expect(label.match(/\d+/g)).toEqual(name.match(/\d+/g));
});

test('the pictures of 10-20-30 show real trios, and the choice to try is the one pictured', () => {
  const { tips } = sheetFor('10-20-30');
  const choosing = tips.find(({ trial }) => trial.link);
  const { entry, deal, moves } = parseLink(choosing.trial.link);
  for (const { piles, taken } of tips.flatMap(({ pictures }) => pictures))
    expect(openTrios(entry.rules, piles[0]).some((trio) => sameMove(trio, taken))).toBe(true);

  const { piles, visited, open } = replay(createGame(entry.rules), deal, moves).at(-1);
  expect(choosing.pictures.map((picture) => picture.piles)).toEqual(open.map(() => [piles[visited]]));
});

test('the sheet of Twelves has the words of the method, and each picture shows its step at work', () => {
  const game = createGame(findEntry('twelves').rules);
  const { tips } = sheetFor('twelves');
  METHOD_STEPS.forEach(({ id, text }, at) => {
    expect(tips[at].text).toBe(text);
    const [{ caption, piles, taken }] = tips[at].pictures;
    expect(game.moves(piles).filter((move) => sameMove(move, taken))).toHaveLength(1);
    // From either side, so that "the leftmost" cannot be what decides.
    for (const position of [piles, piles.toReversed()])
      expect(sameMove(methodMove(game, position, [id]).move, taken), caption).toBe(
        !caption.startsWith('Not'),
      );
  });
});
