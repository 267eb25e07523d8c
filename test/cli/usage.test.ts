import { expect, test } from 'vitest';
import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import { addend, linesOf, recordsOf } from './addend.js';

test.each([
  ['slove', 'Did you mean solve?'],
  ['help slove', 'Did you mean solve?'],
  ['--colour', "Unknown option '--colour'"],
  ['games chess', 'There is no game called "chess"'],
  ['deal chess 1', 'There is no game called "chess"'],
  ['solve', "argument 'game'. See addend solve --help."],
  ['solve twelves', 'No deal was given'],
  ['solve twelves 0', 'out of range'],
  ['solve twelves ten', '"ten" is not a deal'],
  ['solve twelves 9-3', 'Write it as 3-9'],
  ['solve twelves 1 2', 'Too many arguments'],
  ['solve twelves 1 --file -', 'Choose one'],
  ['solve twelves 1 --jsno', 'Did you mean --json?'],
  ['solve twelves 1 --json --csv', 'cannot be used with'],
  ['solve twelves 1 --budget 1.5', '--budget cannot be "1.5"'],
  ['solve twelves 1 --after 4C+XX', 'Move 1, "4C+XX", is not a move'],
  ['solve twelves 1 --csv --after 4C+8C,4D+7S', 'Move 2, 4D+7S, is illegal'],
  ['solve twelves --file no-such-file', 'does not exist'],
  ['solve twelves --file .', 'is a folder'],
  ['hint twelves 1 --after 4C+8C,4D+7S', 'Move 2, 4D+7S, is illegal. 4 + 7 is 11, not 12.'],
  ['review twelves 1 --moves 4C+8C,3C+9H', 'Move 2, 3C+9H, is illegal. 3♣ is covered.'],
  ['review twelves 1', "'--moves <moves>' not specified"],
  ['auto twelves 1', "'--player <name>' not specified"],
  ['auto twelves 1 --player habit', 'Choose perfect, fair, method, method-1, method-2, even or random.'],
  ['auto twelves 1 --player constructor', 'no player called "constructor"'],
  ['auto twelves 1 --player mine.ts', '"mine.ts" does not exist'],
  ['puzzle pyramid 1', 'This game has no puzzles'],
  ['puzzle twelves 0', '"0" is not a puzzle'],
  ['puzzle twelves ms3', '"ms3" is not a puzzle'],
  ['puzzle twelves 9-3', 'a rising range'],
  ['puzzle twelves 1 --level 4', '--level cannot be "4"'],
  ['play --port 70000', '--port cannot be "70000"'],
])('addend %s is refused in one line', async (args, cause) => {
  const { status, stdout, stderr } = await addend(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(linesOf(stderr)).toEqual([expect.stringContaining(cause)]);
});

test.each([
  '--help',
  'play --help',
  'games --help',
  'deal --help',
  'help solve',
  'help hint',
  'help review',
  'help puzzle',
  'help auto',
])('addend %s has examples', async (args) => {
  const { status, stdout } = await addend(args);
  expect(status).toBe(0);
  expect(stdout).toMatch(/Examples:\n {2}addend/);
});

test('games lists the catalogue, for people and for programs', async () => {
  const ids = CATALOGUE.map(({ id }) => id);
  expect(linesOf((await addend('games')).stdout).map((line) => line.split(' ')[0])).toEqual(ids);
  expect(recordsOf(await addend('games --json')).map(({ game }) => game)).toEqual(ids);
});

test("games gives one game's rules, in words and as data", async () => {
  expect((await addend('games twelves')).stdout).toMatch(/Rasa.*Clear the table/s);
  expect(recordsOf(await addend('games twelves --json'))).toMatchObject([
    { rules: findEntry('twelves').rules },
  ]);
});

test.each(['slove', 'solve twelves 0', '--help', 'odds twelves 1 --json --threads 1'])(
  'addend %s ends alike in a process of its own',
  async (args) => expect(await addend(args, { env: {} })).toEqual(await addend(args)),
);
