import { expect, test } from 'vitest';
import { puzzle } from '../../src/index.js';
import { addend, recordsOf } from './addend.js';

test('a range gives the puzzles that the library does', async () => {
  expect(recordsOf(await addend('puzzle fourteen 4-5 --level 3 --json'))).toEqual(
    [4, 5].map((number) => ({ game: 'fourteen', ...puzzle('fourteen', number, { level: 3 }) })),
  );
});

test('the answer is held back, and the cards can be given to solve', async () => {
  const { stdout } = await addend('puzzle twelves 2 --level 2');
  expect(stdout).not.toContain('loses');
  const position = stdout.match(/^(Column|Spare).*/gm).join('\n');
  const { fatal } = puzzle('twelves', 2, { level: 2 });
  const solved = await addend([
    'solve',
    'twelves',
    '--position',
    position,
    '--after',
    fatal[0].move,
    '--json',
  ]);
  expect(recordsOf(solved)).toMatchObject([{ verdict: 'unwinnable' }]);
});
