import { buffer } from 'node:stream/consumers';
import { expect, test } from 'vitest';
import { parseDeal } from '../../src/cards/deals.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createGame } from '../../src/games/mechanics.js';
import { parseMoves } from '../../src/games/move.js';
import { replay } from '../../src/play/record.js';
import { addend, linesOf, recordsOf, start } from './addend.js';

async function winningMoves(game: string, after: readonly string[] = []): Promise<string[]> {
  const [record] = recordsOf(await addend(['solve', game, '1', '--json', '--after', after.join(',')]));
  expect(record.verdict).toBe('winnable');
  return record.moves ?? [];
}

test.each(['10-20-30', 'twelves'])('a line of %s from the middle of a game replays to a win', async (id) => {
  const opening = (await winningMoves(id)).slice(0, 5);
  const moves = parseMoves([...opening, ...(await winningMoves(id, opening))].join(' '));
  const game = createGame(findEntry(id).rules);
  expect(game.status(replay(game, parseDeal('1'), moves)[moves.length])).toBe('won');
});

test('an unwinnable deal is an answer, not a failure', async () => {
  const outcome = await addend('solve 10-20-30 2 --json');
  expect(outcome.status).toBe(0);
  expect(recordsOf(outcome)).toEqual([{ game: '10-20-30', deal: '2', verdict: 'unwinnable' }]);
});

test('the line for people is the same line, with runs of deals folded', async () => {
  const [headline, ...lines] = linesOf((await addend('solve 10-20-30 1')).stdout);
  const moves = await winningMoves('10-20-30');
  const folded = lines.join(' ');
  const unfolded = folded.replace(/deal ×(\d+)/g, (_, count) => 'deal '.repeat(Number(count)));
  expect(headline).toMatch(/^10-20-30, deal 1: winnable in [\d,]+ moves$/);
  expect(folded).not.toMatch(/deal\s+deal/);
  expect(unfolded.trim().split(/\s+/)).toEqual(moves);
});

test('a range gets one short line a deal', async () => {
  expect(linesOf((await addend('solve twelves 1-3')).stdout)).toEqual(
    [1, 2, 3].map((deal) => `Twelves, deal ${deal}: winnable in 26 moves`),
  );
});

test('--csv has a header and a row for each deal', async () => {
  expect(linesOf((await addend('solve 10-20-30 1-2 --csv')).stdout)).toEqual([
    'game,deal,verdict,moves,error',
    `10-20-30,1,winnable,${(await winningMoves('10-20-30')).join(' ')},`,
    '10-20-30,2,unwinnable,,',
  ]);
});

test('--spreadsheet keeps a name from opening as a date, and a long deal number from being rounded', async () => {
  const { stdout } = start(
    'solve 10-20-30 999999999999999-1000000000000000 --budget 1 --spreadsheet'.split(' '),
  );
  expect(linesOf(String(await buffer(stdout)))).toEqual([
    '\uFEFFgame,deal,verdict,moves,error',
    expect.stringMatching(/^'10-20-30,999999999999999,un/),
    expect.stringMatching(/^'10-20-30,'1000000000000000,un/),
  ]);
});

test('past the budget the verdict is unknown', async () => {
  expect(recordsOf(await addend('solve twelves 1 --budget 1 --json'))).toEqual([
    { game: 'twelves', deal: '1', verdict: 'unknown', limit: 'positions' },
  ]);
});

test('a finished game is said to be over', async () => {
  const { stdout } = await addend([
    'solve',
    'twelves',
    '1',
    '--after',
    (await winningMoves('twelves')).join(' '),
  ]);
  expect(stdout).toContain('already over: it is won');
});

test('a move that is illegal in one deal of a range is reported in its place', async () => {
  const outcome = await addend('solve twelves 1-2 --after 4C+8C --json');
  expect(outcome.status).toBe(2);
  expect(recordsOf(outcome)).toMatchObject([
    { deal: '1', verdict: expect.any(String) },
    { deal: '2', error: expect.stringContaining('Deal 2: Move 1, 4C+8C, is illegal.') },
  ]);
});
