import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, test } from 'vitest';
import type { ColumnPosition } from '../../src/games/columns/game.js';
import type { Position } from '../../src/games/game.js';
import { createGame } from '../../src/games/mechanics.js';
import { formatMove, parseMoves } from '../../src/games/move.js';
import { playChecked } from '../../src/play/record.js';
import { Random } from '../../src/util/random.js';
import { deckOf, gameOf, positionText } from '../reading/writing.js';
import { playAtRandom } from '../support/random-play.js';
import { TWELVES } from '../support/rule-sets.js';
import { addend, linesOf, recordsOf } from './addend.js';

const folder = mkdtempSync(join(tmpdir(), 'addend-'));
afterAll(() => rmSync(folder, { recursive: true }));

function fileOf(name: string, content: string): string {
  writeFileSync(join(folder, name), content);
  return join(folder, name);
}

const HOUSE = { ...TWELVES, columns: 10, spares: 6 };

test.each([
  { name: 'twelves', id: 'twelves', game: gameOf('twelves') },
  { name: 'fourteen', id: 'fourteen', game: gameOf('fourteen') },
  {
    name: 'a house game',
    id: fileOf('house.json', JSON.stringify({ name: 'Wide', rules: HOUSE })),
    game: createGame(HOUSE),
  },
])('a position of $name gets the verdict of its game, and a line that wins there', async ({ id, game }) => {
  const verdicts = new Set<string | undefined>();
  for (let deal = 1; verdicts.size < 2; deal++) {
    const { moves, positions } = playAtRandom(game, deckOf(deal), new Random(deal));
    const played = Math.min(moves.length, deal % 2 ? 3 : 12);
    const position = positions[played] as ColumnPosition;
    const [[typed], [real]] = await Promise.all([
      addend(['solve', id, '--json', '--position', positionText(game, position)]).then(recordsOf),
      addend([
        'solve',
        id,
        String(deal),
        '--json',
        '--after',
        moves.slice(0, played).map(formatMove).join(),
      ]).then(recordsOf),
    ]);
    expect(typed.verdict).toBe(real.verdict);
    const end = parseMoves(typed.moves?.join() ?? '').reduce<Position>(
      (at, move) => playChecked(game, at, move, 1),
      position,
    );
    expect(game.status(end) === 'won').toBe(typed.verdict === 'winnable');
    verdicts.add(typed.verdict);
  }
});

const TEXT = 'Column 1: KD 4C\nColumn 3: 8H\nSpares: QS';
const PATH = fileOf('table.txt', `\uFEFF${TEXT.replaceAll('\n', '\r\n')}`);

test.each([
  ['the text itself', ['--position', TEXT.replaceAll('\n', '; ')]],
  ['a path', ['--position', PATH]],
  ['standard input', ['--position', '-']],
  ['--file', ['--position', '--file', PATH]],
])('a position may be given as %s', async (_, args) => {
  const outcome = await addend(['solve', 'twelves', '--json', ...args], { input: TEXT });
  expect(recordsOf(outcome)).toMatchObject([{ verdict: 'winnable', moves: ['4C+8H', 'QS+KD'] }]);
});

test('--after goes on from the position', async () => {
  const args = ['twelves', '--json', '--position', TEXT, '--after', '8H+4C'];
  const [solved, hinted] = await Promise.all([addend(['solve', ...args]), addend(['hint', ...args])]);
  expect(recordsOf(solved)).toMatchObject([{ moves: ['QS+KD'] }]);
  expect(recordsOf(hinted)).toMatchObject([{ move: 'QS+KD' }]);
});

test('suits that were filled in are shown', async () => {
  const outcome = await addend(['hint', 'fourteen', '--json', '--position', '1: 7; 2: 7']);
  expect(recordsOf(outcome)).toMatchObject([{ move: '7C+7D' }]);
  expect(outcome.stderr).toContain('Suits were filled in, in the order given: 7C 7D.');
});

test.each([
  ['a position of another game', ['pyramid', '--position', TEXT], 'Twelves'],
  ['a deal as well', ['twelves', '1', '--position', TEXT], 'and no other deal'],
  ['no columns', ['twelves', '--position'], 'Give --position its text'],
  ['cards without labels', ['twelves', '--position', '4C 8H'], 'Give each column after its label'],
  ['a file that is not there', ['twelves', '--position', 'no such table.txt'], 'does not exist'],
  ['an unpaired card', ['twelves', '--position', 'Column 1: 4C'], 'Cards leave in pairs'],
  ['a covered card in --after', ['twelves', '--position', TEXT, '--after', 'QS+KD'], 'Move 1'],
])('%s is refused in one line', async (_, args, cause) => {
  const { status, stdout, stderr } = await addend(['solve', ...args]);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(linesOf(stderr)).toEqual([expect.stringContaining(cause)]);
});
