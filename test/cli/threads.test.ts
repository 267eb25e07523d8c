import { spawnSync } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as pause } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import { cardCode, ORDERED_DECK } from '../../src/cards/card.js';
import { resolvePlayer } from '../../src/cli/input/player.js';
import { threadsWithin } from '../../src/cli/threads/address-space.js';
import { threadsThatFit } from '../../src/cli/threads/thread-count.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { DEFAULT_BUDGET } from '../../src/games/solver.js';
import { addend, linesOf, MAIN, recordsOf, start } from './addend.js';

const folder = mkdtempSync(join(tmpdir(), 'addend-players-'));
afterAll(() => rmSync(folder, { recursive: true }));

let files = 0;
function playerFile(code) {
  const path = join(folder, `${++files}.mjs`);
  writeFileSync(path, code);
  return path;
}

const SLEEP = 'Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, MS)';
const sleep = (milliseconds) => SLEEP.replace('MS', milliseconds);

/** Of deals 1 to 20 of Twelves, the seventh is the first at which this player does the thing. */
const misbehaving = (thing) =>
  playerFile(`export default ({ moves, legalMoves }) => {
    if (moves.length === 2 && moves[0].includes('7H')) { ${thing}; }
    return legalMoves[0];
  };`);

const withPlayer = (command, path, settings) => addend([...command.split(' '), '--player', path], settings);

test('what a player prints stays out of the results, which keep their order', async () => {
  const path = misbehaving(`console.log('thinking'); ${sleep(100)}`);
  const played = await withPlayer('auto twelves 1-20 --json --threads 2', path, { env: {} });
  expect(recordsOf(played).map(({ deal }) => Number(deal))).toEqual(
    Array.from({ length: 20 }, (_, at) => at + 1),
  );
  expect(played).toMatchObject({ status: 0, stderr: expect.stringMatching(/^(thinking\n)+$/) });
});

test.each([
  ['throws', "throw new Error('oops')", 'Move 3: the player threw "Error: oops". See its line 2.'],
  ['cheats', "return 'AS+AS'", 'Move 3, AS+AS, is illegal.'],
  ['never answers', 'return new Promise(() => {})', 'Move 3 is a promise.'],
  ['exits', 'process.exit(0)', 'Move 3: the player threw "Error: A player cannot call process.exit".'],
])('a player that %s is reported with its deal, after the deals before it', async (_, thing, message) => {
  const { status, stdout, stderr } = await withPlayer('auto twelves 1-20 --threads 1', misbehaving(thing));
  expect([status, linesOf(stdout).length]).toEqual([2, 6]);
  expect(stderr).toContain(`failed on deal 7. ${message}`);
});

test('a hang is reported ahead of a later deal that failed sooner', async () => {
  const path = playerFile(`let opening;
    export default ({ moves, legalMoves }) => {
      if (moves.length === 0) opening = legalMoves.includes('4C+8C');
      if (!opening) throw new Error('later');
      for (;;) ${sleep(50)};
    };`);
  const { status, stderr } = await withPlayer('odds twelves 1-50 --threads 2 --move-seconds 1', path);
  expect(status).toBe(2);
  expect(stderr).toContain('failed on deal 1. Move 1 took more than 1 s.');
});

test.each([
  ['a timer', 'setTimeout(() => { for (;;); })'],
  ['promises that never end', '(async () => { for (;;) await 0; })()'],
])('a player that hangs in %s is caught between moves', async (_, thing) => {
  const path = misbehaving(thing);
  const { status, stderr } = await withPlayer('odds twelves 1-900000000 --threads 2 --move-seconds 1', path);
  expect([status, stderr]).toEqual([
    2,
    expect.stringContaining(`${path}" took more than 1 s between moves.`),
  ]);
});

test('a thread that is refused memory ends with advice', async () => {
  const path = misbehaving('setTimeout(() => new ArrayBuffer(2 ** 52))');
  const { status, stderr } = await withPlayer('odds twelves 1-900000000 --threads 1', path);
  expect([status, stderr]).toEqual([2, expect.stringContaining('Lower --memory or --threads')]);
});

test('a thread that waits for its input has not hung, whatever timers its player keeps', async () => {
  const path = playerFile('setInterval(() => {}, 5); export default ({ legalMoves }) => legalMoves[0];');
  const child = start(['auto', 'twelves', '--file', '-', '--move-seconds', '1', '--player', path]);
  const deck = `${ORDERED_DECK.map(cardCode).join(' ')}\n`;
  child.stdin.write(deck.repeat(3));
  await once(child.stdout, 'data');
  await pause(1500);
  child.stdin.end(deck);
  expect(await Promise.all([text(child.stderr), once(child, 'exit')])).toEqual(['', [0, null]]);
});

test("a player's file can import the library wherever it lies, even through a file of its own", async () => {
  const inner = playerFile(readFileSync('examples/players/second-opinion.mjs', 'utf8'));
  const outer = playerFile(`export { default } from './${basename(inner)}';`);
  const wins = async (player) =>
    recordsOf(await withPlayer('odds twelves 1-12 --json --threads 1', player))[0].won;
  const perfect = await wins('perfect');
  expect(perfect).toBeGreaterThan(await wins('even'));
  for (const path of ['examples/players/second-opinion.mjs', inner, outer])
    expect(await wins(path)).toBe(perfect);
});

test('two files of one name are told apart by their paths', async () => {
  const copy = join(folder, 'first-move.mjs');
  writeFileSync(copy, 'export default ({ legalMoves }) => legalMoves.at(-1);');
  const { stdout } = await withPlayer(
    'odds twelves 1-3 --threads 1 --player examples/players/first-move.mjs',
    copy,
  );
  expect(
    linesOf(stdout)
      .slice(2)
      .map((row) => row.trim().split(' ')[0]),
  ).toEqual(['examples/players/first-move.mjs', copy]);
});

test('short runs on the main thread add up to a long one on threads', async () => {
  const run = (range) =>
    addend(`odds 10-20-30 ${range} --player habit --player perfect --budget 100 --json --threads 2`);
  const parts = [await run('1-600'), await run('601-1200')].map(({ stdout }) => stdout).join('');
  const merged = await addend('merge - --each --json', { input: parts });
  expect(recordsOf(merged)).toEqual(recordsOf(await run('1-1200')));
});

test.each([
  [100, 0, false, 0],
  [200, 256, false, 1],
  [900, 256, false, 2],
  [900, 0, false, 5],
  [900, 0, true, 1],
  [Infinity, 256, true, Infinity],
])(
  '%d MB of addresses, with searches of %d MB and a hook %s, hold %d threads',
  (left, search, hasHook, threads) => {
    expect(threadsWithin(left * 2 ** 20, search * 2 ** 20, hasHook)).toBe(threads);
  },
);

// Later versions of Node reserve more for themselves than the tighter limit allows.
describe.runIf(process.platform === 'linux' && process.version.startsWith('v20.'))('under ulimit -v', () => {
  const limited = (kilobytes, args) =>
    spawnSync(
      'sh',
      ['-c', `ulimit -c 0; ulimit -v ${kilobytes}; exec "$@"`, 'sh', process.execPath, MAIN, ...args],
      { encoding: 'utf8' },
    );

  test('a run takes the threads that fit', async () => {
    const args = 'odds twelves 1-3000 --json'.split(' ');
    const { stdout } = await addend(args);
    expect(limited(2_000_000, args)).toMatchObject({ status: 0, stdout, stderr: '' });
    expect(limited(2_000_000, [...args, '--threads', '16'])).toMatchObject({
      status: 0,
      stdout,
      stderr: expect.stringContaining('leaves room for only 2 threads'),
    });
  });

  test('a --memory that cannot be had is lowered', () => {
    expect(limited(2_000_000, 'solve twelves 1 --memory 4096'.split(' '))).toMatchObject({
      status: 0,
      stderr: expect.stringMatching(/holds --memory to 3\d\d\./),
    });
  });

  test("with room for none, a built-in player needs none, and a player's file gets advice", () => {
    const args = 'odds twelves 1-3000 --player'.split(' ');
    expect(limited(1_200_000, [...args, 'even'])).toMatchObject({ status: 0, stderr: '' });
    expect(limited(1_200_000, [...args, 'examples/players/first-move.mjs'])).toMatchObject({
      status: 2,
      stderr: expect.stringContaining('no room for a thread. Raise it with ulimit -v.'),
    });
  });
});

test('compare names the file that failed, at the same deal in a batch of many', async () => {
  const [sound, faulty] = [misbehaving(''), misbehaving("return 'deal'")];
  const { status, stderr } = await addend([
    'compare',
    'twelves',
    '2-5000',
    '--threads',
    '1',
    '--player',
    sound,
    '--player',
    faulty,
  ]);
  expect([status, stderr]).toEqual([2, expect.stringContaining(`${faulty}" failed on deal 7. Move 3`)]);
});

test('a player is timed by the move, not by the deal', async () => {
  const path = playerFile(`export default ({ legalMoves }) => (${sleep(60)}, legalMoves[0]);`);
  const played = await withPlayer('auto twelves 1 --json --move-seconds 1', path);
  expect(recordsOf(played)[0].moves.length * 60).toBeGreaterThan(1200);
});

test.each([
  ['export default (', 'SyntaxError'],
  ['export const mine = 1;', 'Its default export is not a function.'],
  ['await new Promise(() => {});', 'Loading took more than 1 s.'],
])('the file %j cannot be loaded', async (code, message) => {
  const { status, stdout, stderr } = await withPlayer('auto twelves 1 --move-seconds 1', playerFile(code));
  expect([status, stdout]).toEqual([2, '']);
  expect(stderr).toContain(message);
});

test('a failure ends the run though standard input is still open', async () => {
  const child = start([
    'auto',
    'twelves',
    '--file',
    '-',
    '--player',
    playerFile('export default () => null.move;'),
  ]);
  child.stdin.write(`${ORDERED_DECK.map(cardCode).join(' ')}\n`.repeat(3));
  const [stderr, [status]] = await Promise.all([text(child.stderr), once(child, 'exit')]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('failed on deck 1.')]);
});

test('a digest follows the contents of a file, not its name', async () => {
  const expert = createExpert(findEntry('twelves').rules);
  const [one, same, other] = await Promise.all(
    ['// a', '// a', '// b'].map(async (code) => (await resolvePlayer(expert, playerFile(code))).digest),
  );
  expect(one).toBe(same);
  expect(one).not.toBe(other);
  await expect(resolvePlayer(expert, join(folder, 'none.mjs'))).rejects.toThrow('does not exist');
});

test('threads take up an endless range where the main one left off', async () => {
  const child = start(['solve', 'twelves', '1-9000000000', '--csv', '--threads', '2']);
  let output = '';
  let since = 0;
  for await (const chunk of child.stdout) {
    output += chunk;
    since ||= performance.now();
    if (performance.now() - since > 900) break;
  }
  const rows = linesOf(output).slice(1, -1);
  expect(rows.findIndex((row, at) => !row.startsWith(`twelves,${at + 1},`))).toBe(-1);
  const alone = await addend(`solve twelves ${rows.length} --csv`);
  expect(rows.at(-1)).toBe(linesOf(alone.stdout)[1]);
});

test.each([
  [16, 64, 1, 16],
  [16, 2, 1, 4],
  [16, 2, 2, 2],
  [16, 0.25, 1, 1],
])('%i cores and %d GB, with %i searches a thread, get %i threads', (cores, gigabytes, searches, threads) => {
  expect(threadsThatFit({ cores, bytes: gigabytes * 2 ** 30 }, DEFAULT_BUDGET, searches)).toBe(threads);
});

test.each(['solve', 'hint --peek', 'auto --player perfect', 'review --moves deal', 'odds'])(
  '%s names the limit that it hit',
  async (command) => {
    const rules = join(folder, 'hard.json');
    writeFileSync(
      rules,
      JSON.stringify({ name: 'Hard', rules: { ...findEntry('10-20-30').rules, totals: [10, 20] } }),
    );
    const said = async (limit) => (await addend([...command.split(' '), rules, '1343', ...limit])).stdout;
    expect(await said(['--memory', '1'])).toMatch(/out\s+of\s+memory( at 1 MB)?\.\s+A\s+larger\s+--memory/);
    expect(await said(['--budget', '9'])).toMatch(/out\s+of\s+budget\.\s+A\s+larger\s+--budget/);
  },
);

test('--shortest says whether its line is proved', async () => {
  const [any] = recordsOf(await addend('solve 10-20-30 27 --json'));
  const [shortest] = recordsOf(await addend('solve 10-20-30 27 --shortest --json'));
  expect(shortest).toMatchObject({ verdict: 'winnable', shortest: true });
  expect(shortest.moves.length).toBeLessThanOrEqual(any.moves.length);
  expect(any).not.toHaveProperty('shortest');
  expect((await addend('solve pyramid 1 --shortest --budget 500')).stdout).toContain('not proved the fewest');
});
