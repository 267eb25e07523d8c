import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { CATALOGUE, rulesKey } from '../../src/games/catalogue.js';
import { readHouseFile } from '../../src/games/house/house-file.js';
import { createGame } from '../../src/games/mechanics.js';
import { parseMoves } from '../../src/games/move.js';
import { codes } from '../support/layouts.js';
import { ELEVENS, PYRAMID } from '../support/rule-sets.js';
import { knownVerdicts } from '../support/vectors.js';
import { faultInLine } from '../support/winning-line.js';
import { addend, linesOf, recordsOf } from './addend.js';

const folder = mkdtempSync(join(tmpdir(), 'addend-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name: string, text: string): string {
  writeFileSync(join(folder, name), text);
  return join(folder, name);
}

const firstWinnable = (id: string) => knownVerdicts(id).find(({ answer }) => answer === 'winnable').deal;

// These passes win whatever Pyramid's three do.
const HOUSE = { name: 'Gran’s <b>way</b>', rules: { ...PYRAMID, passes: 'unlimited', pairsWithCover: true } };
const HOUSE_FILE = fileOf('our rules.json', JSON.stringify(HOUSE));

test.each([
  ...CATALOGUE.map(({ id, rules }) => ({ id, argument: id, rules, deal: firstWinnable(id) })),
  { id: 'house', argument: HOUSE_FILE, rules: HOUSE.rules, deal: firstWinnable('pyramid') },
])('every command works on $id', async ({ id, argument, rules, deal }) => {
  const ask = async (command: string, ...flags: string[]) => {
    const outcome = await addend([command, argument, deal, '--json', ...flags]);
    expect(outcome.status, outcome.stderr).toBe(0);
    expect(recordsOf(outcome)).toMatchObject([{ game: id }]);
    return JSON.parse(outcome.stdout);
  };
  const game = createGame(rules);
  const { deck } = parseDeal(deal);
  const [dealt, solved, hinted, played, odds] = await Promise.all([
    ask('deal'),
    ask('solve'),
    ask('hint', '--peek'),
    ask('auto', '--player', 'perfect'),
    ask('odds', '--threads', '1'),
  ]);
  expect(dealt.deck.join(' ')).toBe(codes(deck));
  expect(faultInLine(game, game.start(deck), parseMoves(solved.moves.join(' ')))).toBeUndefined();
  expect(await ask('solve', '--after', hinted.move)).toMatchObject({ verdict: 'winnable' });
  expect(played).toMatchObject({ outcome: 'won', moves: solved.moves });
  expect(odds).toMatchObject({ rules, deals: 1, won: 1, unknown: 0 });
  expect(recordsOf(await addend('merge - --json', { input: JSON.stringify(odds) }))).toEqual([odds]);
  expect(await ask('review', '--moves', solved.moves.join(','))).toMatchObject({
    status: 'won',
    losingMove: null,
  });
});

test('each game as JSON is a house file for the same game', async () => {
  const lines = linesOf((await addend('games --json')).stdout);
  const keys = lines.map((line) => rulesKey(readHouseFile(Buffer.from(line)).rules));
  expect(keys).toEqual(CATALOGUE.map(({ id }) => id));
});

test('a printed game reads back, and plays alike', async () => {
  const printed = (await addend('games fifteens --json')).stdout;
  const file = fileOf('printed.json', printed);
  expect(recordsOf(await addend(['games', file, '--json']))).toEqual([
    { ...JSON.parse(printed), game: 'house' },
  ]);
  const [original, copy] = await Promise.all(
    ['fifteens', file].map((game) => addend(['solve', game, '1-3'])),
  );
  expect(copy).toEqual(original);
});

test('house rules are put in words under their name', async () => {
  const { stdout } = await addend(['games', HOUSE_FILE]);
  expect(stdout.replace(/\s+/g, ' ')).toMatch(/^Gran’s <b>way<\/b> .*may pair with a free card/);
});

test('a name that ends in .txt, as shared rules do, is taken for a file', async () => {
  expect((await addend(['games', 'absent.txt'])).stderr).toBe(
    (await addend(['games', 'absent.json'])).stderr.replace('.json', '.txt'),
  );
});

test.each([
  [
    'a stranded card',
    JSON.stringify({ ...ELEVENS, sets: [] }),
    'at "total": Queens and kings can never leave',
  ],
  ['too many bytes', JSON.stringify(ELEVENS).padEnd(1_000_000), 'larger than 64 kB'],
])('a file with %s is refused in one line', async (_, text, cause) => {
  const { status, stdout, stderr } = await addend(['solve', fileOf('bad.json', text), '1']);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(linesOf(stderr)).toEqual([expect.stringContaining(cause)]);
});
