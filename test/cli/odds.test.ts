import { once } from 'node:events';
import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { setTimeout as sleep } from 'node:timers/promises';
import { afterAll, describe, expect, test } from 'vitest';
import { cardCode } from '../../src/cards/card.js';
import { decksIn, numberedDeck, parseRange } from '../../src/cards/deals.js';
import { progressLine } from '../../src/cli/output/progress-bar.js';
import { findEntry } from '../../src/games/catalogue.js';
import { createExpert } from '../../src/games/experts.js';
import { tallyDeals } from '../../src/odds/count.js';
import { oddsOf } from '../../src/odds/result.js';
import { addend, recordsOf, start } from './addend.js';

const odds = async (args) => JSON.parse((await addend(`odds ${args} --json`)).stdout);

test('the odds are those of auto, on any number of threads', async () => {
  const games = recordsOf(await addend('auto twelves 1-400 --player even --json'));
  const [one, three] = await Promise.all(
    [1, 3].map((n) => odds(`twelves 1-400 --player even --threads ${n}`)),
  );
  const won = games.filter(({ outcome }) => outcome === 'won').length;
  expect(three).toEqual(one);
  expect(one).toMatchObject({
    game: 'twelves',
    rules: findEntry('twelves').rules,
    player: 'even',
    ranges: ['1-400'],
    deals: 400,
    won,
    unknown: 0,
    rate: won / 400,
    meanScore: games.reduce((total, { score }) => total + score, 0) / 400,
  });
});

test('people get the rate, its interval and a word on unknown deals', async () => {
  const { stdout, stderr } = await addend('odds twelves 1-200 --budget 40');
  expect(stdout).toMatch(
    /^Twelves, perfect play, deals 1-200\n {2}Won \d+ of 200: .*\n {2}95% interval: .*\n {2}Unknown: /,
  );
  expect(stderr).toBe('');
});

test("a file's good decks are counted, and its bad ones reported", async () => {
  const decks = [1, 2, 3].map((deal) => numberedDeck('', deal).map(cardCode).join(' '));
  const input = decks.toSpliced(1, 0, decks[0].replace('3C', 'KS')).join('\n');
  const { status, stdout, stderr } = await addend('odds twelves --file - --json', { input });
  expect(JSON.parse(stdout)).toEqual({ ...(await odds('twelves 1-3')), ranges: [] });
  expect([status, stderr]).toEqual([2, expect.stringContaining('Line 2')]);
});

test('Ctrl-C gives the finished deals, and the command that continues', async () => {
  const options = '--player habit --threads 2 --set piles=5 --set choice=fixed --distribution score';
  // Nothing shows when the first deals are done, so a slow machine is given longer.
  for (let wait = 1000; ; wait *= 2) {
    const child = start(`odds 10-20-30 5-9000000000 ${options} --json`.split(' '));
    const ended = Promise.all([text(child.stdout), text(child.stderr), once(child, 'close')]);
    await sleep(wait);
    child.kill('SIGINT');
    const [stdout, stderr, [status]] = await ended;
    if (stdout === '') continue;
    const partial = JSON.parse(stdout);
    expect(status).toBe(130);
    expect(partial).toEqual(await odds(`10-20-30 5-${partial.deals + 4} ${options}`));
    expect(stderr.replaceAll(/['"]/g, '')).toContain(
      `addend odds 10-20-30 ${partial.deals + 5}-9000000000 ${options} --json`,
    );
    return;
  }
});

test('the progress line has the rate and the time left', () => {
  expect(progressLine(5000, 20_000, 2)).toBe('█████░░░░░░░░░░░░░░░ 25%, 2,500 deals/s, 6 s left');
  expect(progressLine(5000, undefined, 2)).toBe('5,000 deals, 2,500 deals/s');
});

describe('merge', () => {
  const folder = mkdtempSync(join(tmpdir(), 'addend-merge-'));
  const { id: game, name, rules } = findEntry('twelves');
  const [first, second] = ['1-70', '71-100'].map(parseRange).map((range) => {
    const tally = tallyDeals(createExpert(rules), 'random', decksIn(range));
    return oddsOf({ game, name, rules, player: 'random', ranges: [range], tally });
  });
  afterAll(() => rmSync(folder, { recursive: true }));

  function merge(...contents) {
    const paths = contents.map((content, index) => {
      const path = join(folder, `${index}.json`);
      writeFileSync(
        path,
        typeof content === 'string' || Buffer.isBuffer(content) ? content : JSON.stringify(content),
      );
      return path;
    });
    return addend(['merge', ...paths, '--json']);
  }

  test('parts add up to the whole, in any order and however they were saved', async () => {
    const whole = await odds('twelves 1-100 --player random');
    const indented = Buffer.from(
      `\ufeff${JSON.stringify(second, null, 2).replaceAll('\n', '\r\n')}`,
      'utf16le',
    );
    expect(JSON.parse((await merge(indented, first)).stdout)).toEqual(whole);
    expect(JSON.parse((await merge(`${JSON.stringify(first)}\n${JSON.stringify(second)}\n`)).stdout)).toEqual(
      whole,
    );
  });

  test('gaps and the other series stay apart', async () => {
    const { stdout, stderr } = await merge(
      { ...second, ranges: ['ms1-ms30'] },
      { ...second, ranges: ['72-101'] },
      first,
    );
    expect(JSON.parse(stdout)).toMatchObject({ ranges: ['1-70', '72-101', 'ms1-ms30'], deals: 130 });
    expect(stderr).toContain('No result covers deals 71-71, so');
  });

  test('a JSON array is read, and bad JSON gets its line', async () => {
    const text = JSON.stringify([first, second], null, 2);
    const { stdout, stderr } = await merge(text);
    expect([JSON.parse(stdout).ranges, stderr]).toEqual([['1-100'], '']);
    expect((await merge(`\n${text.replace('"twelves"', 'twelves')}`)).stderr).toContain(
      '(line 4): This is not JSON',
    );
  });

  test.each([
    [{ ranges: ['70-99'] }, 'overlap in deals 70-70'],
    [{ player: 'even' }, 'different players'],
    [{ rules: findEntry('fourteen').rules }, 'different rules'],
    [{ won: 31 }, 'counts do not fit'],
    [{ deals: '30' }, '"deals" is missing or wrong'],
    [{ ranges: [] }, 'no deal numbers'],
  ])('%j is refused', async (change, reason) => {
    const outcome = await merge(first, { ...second, ...change });
    expect(outcome).toEqual({ status: 2, stdout: '', stderr: expect.stringContaining(reason) });
  });
});
