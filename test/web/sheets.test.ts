import { expect, test } from 'vitest';
import { readFigures } from '../../scripts/odds/figures.js';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import { methodMove, objectionTo } from '../../src/games/columns/method.js';
import { kindName } from '../../src/games/columns/pairs.js';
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

test('the main games and Decade have a sheet, and no other game does', () => {
  expect(CATALOGUE.map(({ id }) => id).filter((id) => sheetFor(id))).toEqual([...MAIN_GAMES, 'decade']);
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

test('the pictures of Decade show real trios, and the choice to try has one open', () => {
  const { tips } = sheetFor('decade');
  const { entry, deal, moves } = parseLink(tips.find(({ trial }) => trial?.link).trial.link);
  for (const { piles, taken } of tips.flatMap(({ pictures }) => pictures))
    expect(openTrios(entry.rules, piles[0]).some((trio) => sameMove(trio, taken))).toBe(true);
  expect(replay(createGame(entry.rules), deal, moves).at(-1).open).toHaveLength(1);
});

const twelves = createGame(findEntry('twelves').rules);

test('the sheet of Twelves names every kind, and gives each stage’s checks beside its wins', () => {
  const { tips } = sheetFor('twelves');
  expect(tips[0].text.match(/\w+-\w+/g).sort()).toEqual(twelves.pairing.kinds.map(kindName).sort());
  expect(tips.flatMap(({ worth }) => worth ?? [])).toEqual(
    Array(3).fill(expect.stringMatching(/^Wins \d+ games in 100, with (no|about \d+) checks/)),
  );
});

test.each([2, 3])(
  'the picture of stage %i shows a pair that fails its check, and no earlier one',
  (stage) => {
    const [{ piles, taken }] = sheetFor('twelves').tips.find(({ trial }) => trial?.stage === stage).pictures;
    expect(objectionTo(twelves, piles, stage, taken).check.kinds).toHaveLength(stage - 1);
  },
);

test('the worked deal shows both checks, is the one to play, and is won', () => {
  const { text, layout, list, trial } = sheetFor('twelves').tips.at(-1);
  let position = twelves.start(parseLink(trial.link).deal.deck);
  expect([...layout.columns, ...layout.spares]).toEqual(position);
  expect(text).toContain(trial.link.match(/\d+/)[0]);
  expect(list.map((move) => move.text).join()).toMatch(/blocking each other.*block the rest/);
  while (twelves.status(position) === 'playing')
    position = twelves.apply(position, methodMove(twelves, position).move);
  expect(twelves.status(position)).toBe('won');
});
