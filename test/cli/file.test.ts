import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { parseDeal } from '../../src/cards/deals.js';
import { columns, gameOf, textOf, wrapped } from '../reading/writing.js';
import { addend, linesOf, recordsOf } from './addend.js';

const codes = (deal: string): string[] => parseDeal(deal).deck.map(cardCode);
const line = (deal: string): string => codes(deal).join(' ');

function fileOf(content: string | Buffer): string {
  const folder = mkdtempSync(join(tmpdir(), 'addend-'));
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'decks.txt');
  writeFileSync(path, content);
  return path;
}

test('a file may have comments, blank lines, commas, CRLF and a byte-order mark', async () => {
  const path = fileOf(`\uFEFF# mine\r\n${line('5')}\r\n\r\n${codes('9').join(',').toLowerCase()}`);
  expect(recordsOf(await addend(['deal', 'twelves', '--file', path, '--json']))).toEqual([
    { game: 'twelves', deal: '1', deck: codes('5') },
    { game: 'twelves', deal: '2', deck: codes('9') },
  ]);
});

test.each([
  ['CR line ends', `${line('5')}\r${line('9')}\r`],
  ['semicolons', `${codes('5').join(';')}\n${codes('9').join(';')}`],
  ['quoted cells', `"${codes('5').join('","')}"\n"${line('9')}"`],
  ['empty rows', `,,,\n${line('5')}\n"";""\n${line('9')}`],
])('a spreadsheet may be saved with %s', async (_, input) => {
  const outcome = await addend('deal twelves --file - --json', { input });
  expect(recordsOf(outcome).map(({ deck }) => deck)).toEqual([codes('5'), codes('9')]);
});

test.each([
  ['little-endian', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le')],
  ['big-endian', (text: string) => Buffer.from(`\uFEFF${text}`, 'utf16le').swap16()],
])('a file may be %s UTF-16', async (_, encode) => {
  const path = fileOf(encode(`${line('5').replaceAll('H', '♥')}\r\n`));
  expect(recordsOf(await addend(['deal', 'twelves', '--file', path, '--json']))).toMatchObject([
    { deck: codes('5') },
  ]);
});

test('the layouts that deal prints are read back', async () => {
  const { stdout: input } = await addend('deal pyramid 1-3', { env: { FORCE_COLOR: '1' } });
  const outcome = await addend('deal pyramid --file - --json', { input });
  expect(recordsOf(outcome).map(({ deck }) => deck)).toEqual(['1', '2', '3'].map(codes));
});

test('lines that could be rows or columns need --by-row or --by-column', async () => {
  const game = gameOf('fifteens');
  const input = textOf(columns(codes('5'), game));
  const [unasked, byColumn, byRow] = await Promise.all(
    ['', ' --by-column', ' --by-row'].map((option) =>
      addend(`deal fifteens --file - --json${option}`, { input }),
    ),
  );
  expect(unasked).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('Add --by-row or --by-column.'),
  });
  expect(recordsOf(byColumn)[0].deck).toEqual(codes('5'));
  expect(recordsOf(byRow)[0].deck).toEqual(input.split(/\s/));
});

test('the deals before an overlong line are answered', async () => {
  const input = `${textOf(wrapped(codes('5'), 13))}\n${'A'.repeat(2 ** 21)}`;
  const outcome = await addend('deal twelves --file - --json', { input });
  expect(outcome).toMatchObject({ status: 2, stderr: expect.stringContaining('Line 5 is longer than 1 MB') });
  expect(recordsOf(outcome)).toMatchObject([{ deck: codes('5') }]);
});

test('decks that straddle the chunks of a long input arrive whole', async () => {
  const deals = Array.from({ length: 2000 }, (_, index) => String(index + 1));
  const outcome = await addend('deal twelves --file - --json', { input: deals.map(line).join('\n') });
  expect(recordsOf(outcome).map(({ deck }) => deck)).toEqual(deals.map(codes));
});

test('a bad line is reported in its place, and the good ones are answered', async () => {
  const input = [line('1'), '', '3C banana', line('2')].join('\n');
  const outcome = await addend('solve 10-20-30 --file - --json', { input });
  expect(outcome.status).toBe(2);
  expect(recordsOf(outcome)).toMatchObject([
    { deal: '1', verdict: 'winnable' },
    { deal: '2', error: expect.stringContaining('Line 3, place 2: "banana"') },
    { deal: '3', verdict: 'unwinnable' },
  ]);
  expect(linesOf(outcome.stderr)).toEqual([expect.stringContaining('Line 3')]);
});

test('an error is one quoted CSV cell', async () => {
  const { stdout } = await addend('solve twelves --file - --csv', { input: 'banana' });
  expect(linesOf(stdout)[1]).toMatch(/^twelves,1,,,"Line 1, place 1: ""banana"" is not a card\.[^"]*"$/);
});

const [, ...allButFirst] = codes('1');

test.each([
  ['a missing card', allButFirst.join(' '), 'The deal has 51 cards, not 52. 3C is missing.'],
  [
    'a repeated card',
    ['KS', ...allButFirst].join(' '),
    'place 2: KS is given twice, first at line 1, place 1. 3C is missing.',
  ],
  ['an extra card', `${line('1')} 3C`, 'place 53: 3C is given twice, first at line 1, place 1.'],
  ['a few cards', '3C KS', 'The deal has 2 cards, not 52.'],
  ['no deck', '# nothing\n', 'holds no deck'],
  ['binary data', '\0\x01\x02', 'is not plain text'],
  ['unmarked UTF-16', [...line('1'), ''].join('\0'), 'UTF-16 without a byte-order mark'],
  ['an endless line', 'A'.repeat(2 ** 21), 'Line 1 is longer than 1 MB'],
])('%s is refused in one line', async (_, input, cause) => {
  const { status, stdout, stderr } = await addend('deal twelves --file -', { input });
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(linesOf(stderr)).toEqual([expect.stringContaining(cause)]);
});
