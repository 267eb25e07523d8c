import { existsSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import Papa from 'papaparse';
import { afterAll, describe, expect, test } from 'vitest';
import { sweepOf } from '../../src/cli/input/rule-changes.js';
import { findEntry } from '../../src/games/catalogue.js';
import { odds } from '../../src/index.js';
import { addend, linesOf, recordsOf } from './addend.js';

const folder = mkdtempSync(join(tmpdir(), 'addend-questions-'));
afterAll(() => rmSync(folder, { recursive: true }));

const records = async (args) => recordsOf(await addend(`${args} --json`));
const results = (args) => records(`${args} --threads 1`);
async function csvRecords(args) {
  return Papa.parse((await addend(`${args} --csv`)).stdout.trim(), { header: true }).data;
}
const merge = (parts, flags = '--json') => addend(`merge - ${flags}`, { input: JSON.stringify(parts) });

test.each([
  ['games twelves --set pile=3', 'The fields of Twelves are columns, spares and pairs.'],
  ['deal twelves 1 --set mechanic=grid', '--set cannot change "mechanic"'],
  ['hint twelves 1 --set __proto__=1', '--set cannot change "__proto__"'],
  ['daily twelves --set spares', '--set takes FIELD=VALUE'],
  ['solve twelves 1 --set spares=9', '--set "spares=9": It must be a whole number from 0 to 8, not 9.'],
  ['puzzle twelves 1 --set pairs=AJ', 'Write them as A+J,2+T.'],
  ['auto 10-20-30 1 --player habit --set totals=[10', 'not valid JSON'],
  ['games --set spares=1', '--set needs a game'],
  ['odds twelves 1 --player even --player simple', '--player names "even" twice'],
  ['odds twelves 1 --player even --player habit', 'no player called "habit"'],
  ['compare twelves 1 --against fourteen --csv --json', 'cannot be used with'],
  ['odds twelves 1-9000000000 --vary spares=7..9', '--vary "spares=9"'],
  ['odds twelves 1 --vary spares=4..2', 'Write it as 2..4'],
  ['odds twelves 1 --vary spares=1..99999999999', 'at most 50 values'],
  ['odds twelves 1 --vary spares=1..3,2', 'has "2" twice'],
  ['odds twelves 1 --vary spares=1,2 --set spares=3', 'Both --set and --vary'],
  ['odds twelves 1 --vary spares=1,2 --vary columns=7,8', 'one field'],
  ['odds 10-20-30 1 --vary totals=10,20', 'put / between them'],
  ['odds twelves 1-9000000000 --svg no/such/folder.svg', 'a folder that does not exist'],
  ['odds twelves 1 --svg --json', 'ends in .svg'],
  ['compare twelves 1 --player even', 'Compare two players'],
  ['compare twelves 1 --player even --player random --against fourteen', 'Compare two players'],
  ['compare twelves 1 --player even --against 10-20-30', 'no player called "even"'],
])('addend %s is refused in one line', async (args, cause) => {
  const { status, stdout, stderr } = await addend(args);
  expect({ status, stdout }).toEqual({ status: 2, stdout: '' });
  expect(linesOf(stderr)).toEqual([expect.stringContaining(cause)]);
});

describe('--set', () => {
  test.each([
    ['10-20-30 --set piles=9 --set piles=4', findEntry('10-20-30-four').rules],
    ['10-20-30 --set totals=20,10 --set missForfeits=false', { totals: [10, 20], missForfeits: false }],
    ['10-20-30 --set totals=[10,20] --set places=three-top', { totals: [10, 20], places: ['three-top'] }],
    ['pyramid --set passes=unlimited', { passes: 'unlimited' }],
    [
      'twelves --set columns=12 --set spares=0 --set pairs=a+k,2+Q,3+J,4+10,5+9,6+8,7+7',
      findEntry('fourteen').rules,
    ],
    ['elevens --set sets=J+Q+K:same', { sets: [{ ranks: ['J', 'Q', 'K'], suits: 'same' }] }],
    ['elevens --set sets= --set total=13 --set places=10', findEntry('thirteens').rules],
  ])('%s', async (args, rules) => {
    expect(await records(`games ${args}`)).toMatchObject([{ game: 'house', rules }]);
  });

  test('lasts for one command, and leaves a game its id if nothing changes', async () => {
    await addend('games twelves --set spares=1');
    expect(await records('games twelves')).toEqual(await records('games twelves --set spares=4'));
  });
});

test('--vary reads ranges, words and whole lists', () => {
  const valuesOf = (game, text) => {
    const { field, entries } = sweepOf(findEntry(game), [], text);
    return entries.map(({ rules }) => rules[field]);
  };
  expect(valuesOf('pyramid', 'passes=1..3,unlimited')).toEqual([1, 2, 3, 'unlimited']);
  expect(valuesOf('10-20-30', 'totals=10,20/10,20,30').map(String)).toEqual(['10,20', '10,20,30']);
});

test("a sweep's distributions are those of auto, and its parts merge to the whole", async () => {
  const sweep = (deals) =>
    results(`odds twelves ${deals} --player even --vary spares=4,8 --distribution length`);
  const whole = await sweep('1-40');
  const games = await records('auto twelves 1-40 --player even --set spares=8 --threads 1');
  const { values, deals, won } = whole[1].distribution;
  const repeated = (counts) => values.flatMap((value, at) => Array(counts[at]).fill(value));
  const lengths = (some) => some.map(({ moves }) => moves.length).sort((one, other) => one - other);
  expect(repeated(deals)).toEqual(lengths(games));
  expect(repeated(won)).toEqual(lengths(games.filter(({ outcome }) => outcome === 'won')));

  const parts = [...(await sweep('1-15')), ...(await sweep('16-40'))];
  expect(recordsOf(await merge(parts, '--each --json'))).toEqual(whole);
  const csv = linesOf((await merge([whole[1]], '--csv')).stdout);
  expect(csv[0]).toBe('game,name,player,digest,ranges,length,deals,won,share');
  expect(csv.at(-1)).toBe(
    `house,Twelves with spares=8,even,,1-40,26,${won.at(-1)},${won.at(-1)},${won.at(-1) / 40}`,
  );
});

describe('several players', () => {
  const players = '--player random --player habit --player perfect';

  test.each(['', ' --vary piles=4,3'])('each gets the results that it would alone%s', async (vary) => {
    const alone = [];
    for (const name of ['random', 'habit', 'perfect']) {
      alone.push(...(await results(`odds 10-20-30 1-30 --player ${name}${vary}`)));
    }
    expect(await results(`odds 10-20-30 1-30 ${players}${vary}`)).toEqual(alone);
    const rows = linesOf((await addend(`odds 10-20-30 1-30 ${players}${vary}`)).stdout).slice(2);
    expect(rows.map((row) => row.trim().split(/ +/, vary ? 3 : 2))).toEqual(
      alone.map(({ player, rules, won }) => [player, ...(vary ? [`${rules.piles}`] : []), `${won}`]),
    );
  });

  test('each CSV row has its own player and value', async () => {
    const rows = await csvRecords(`odds 10-20-30 1-30 ${players} --vary piles=4,3`);
    const all = await results(`odds 10-20-30 1-30 ${players} --vary piles=4,3`);
    expect(rows).toMatchObject(
      all.map(({ player, rules, won, endless = '' }) => ({
        player,
        piles: `${rules.piles}`,
        won: `${won}`,
        endless: `${endless}`,
      })),
    );
  });

  test('a chart has a line for each, with the numbers in order and to scale', async () => {
    const chart = join(folder, 'lines.svg');
    const all = await results(`odds 10-20-30 1-30 ${players} --vary piles=7,3,4 --svg ${chart}`);
    const svg = readFileSync(chart, 'utf8');
    const lines = [...svg.matchAll(/<polyline points="(.*?)"/g)]
      .map(([, points]) => points.split(' ').map((point) => point.split(',').map(Number)))
      .filter(({ length }) => length === 3);
    expect(lines).toHaveLength(3);
    const [three, four, seven] = lines[0].map(([x]) => x);
    expect((seven - four) / (four - three)).toBeCloseTo(3);
    const drawn = lines
      .flatMap(([one, two, last]) => [last, one, two])
      .map(([, y], at) => ({ y, won: all[at].won }));
    expect(drawn.toSorted((one, other) => other.y - one.y)).toEqual(
      drawn.toSorted((one, other) => one.won - other.won),
    );
    expect(svg).toContain('perfect, piles 7: ');
  });
});

describe('endless games', () => {
  const dealer = join(folder, 'dealer.mjs');
  writeFileSync(
    dealer,
    "export default ({ legalMoves }) => legalMoves.find((move) => move.endsWith('deal'));",
  );

  test.each([
    ['10-20-30 100-420', 'habit'],
    ['10-20-30 100-140', 'examples/players/first-move.mjs'],
    ['pyramid 1-2 --set passes=unlimited', dealer],
  ])('in %s are those of auto, in every format', async (deals, player) => {
    const asked = `${deals} --player ${player}`;
    const endless = (await results(`auto ${asked}`)).filter(({ outcome }) => outcome === 'endless').length;
    expect(endless).toBeGreaterThan(0);
    expect(await results(`odds ${asked}`)).toMatchObject([{ endless }]);
    expect(await csvRecords(`odds ${asked}`)).toMatchObject([{ endless: `${endless}` }]);
    expect((await addend(`odds ${asked}`)).stdout).toContain(`Endless: ${endless}, `);
  });

  test('are counted by the library too, and not where no game can be one', async () => {
    expect(await results('odds 10-20-30 100-420 --player habit')).toEqual([
      odds('10-20-30', '100-420', { player: 'habit' }),
    ]);
    expect(odds('twelves', '1', { player: 'even' })).not.toHaveProperty('endless');
    expect(odds('10-20-30', '106')).not.toHaveProperty('endless');
  });

  test('add up in merge, unless a part has no count', async () => {
    const [one, other, whole] = ['1-200', '201-420', '1-420'].map((range) =>
      odds('10-20-30', range, { player: 'habit' }),
    );
    expect(recordsOf(await merge([one, other]))).toEqual([whole]);
    const outcome = await merge([one, { ...other, endless: undefined }]);
    expect(recordsOf(outcome)).toEqual([{ ...whole, endless: undefined }]);
    expect(outcome.stderr).toContain('that count is left out');
    expect((await merge([{ ...one, endless: 200 }])).stderr).toContain('counts do not fit');
  });
});

describe('merge', () => {
  const part = (range, more) => ({
    ...{ game: 'twelves', rules: findEntry('twelves').rules, player: 'mine.mjs', ranges: [range] },
    ...{ deals: 2, won: 1, unknown: 0, meanScore: 30, ...more },
  });
  const distribution = { of: 'score', values: [8, 52], deals: [1, 1], won: [0, 1] };

  test("knows a player's file by its contents", async () => {
    const first = part('1-2', { digest: 'aa' });
    expect((await merge([first, part('3-4', { digest: 'bb' })])).stderr).toContain(
      'two versions of "mine.mjs"',
    );
    expect((await merge([first, part('3-4')])).status).toBe(2);
    const renamed = await merge([first, part('3-4', { digest: 'aa', player: 'copy.mjs' })]);
    expect(recordsOf(renamed)).toMatchObject([{ digest: 'aa', deals: 4 }]);
  });

  test("adds up the library's custom players, and says that it cannot tell them apart", async () => {
    const { status, stderr } = await merge(['1-2', '3-4'].map((range) => part(range, { player: 'custom' })));
    expect([status, stderr]).toEqual([0, expect.stringContaining('taken to be the same')]);
  });

  test('leaves out a distribution that a part lacks, and refuses a wrong one', async () => {
    const outcome = await merge([part('1-2', { distribution }), part('3-4')]);
    expect(recordsOf(outcome)[0]).not.toHaveProperty('distribution');
    expect(outcome.stderr).toContain('left out');
    const wrong = part('1-2', { distribution: { ...distribution, deals: [1, 2] } });
    expect((await merge([wrong])).stderr).toContain('does not fit');
  });

  test('--spreadsheet keeps names and ranges as text, and rates as numbers', async () => {
    const { stdout } = await merge([part('1-2', { name: '=1+1' })], '--spreadsheet');
    expect(linesOf(stdout)[1]).toMatch(/^twelves,'=1\+1,mine\.mjs,,'1-2,2,1,0,0\.5,/);
  });
});

describe('compare', () => {
  test('gives in CSV what it gives in JSON', async () => {
    const asked = 'compare 10-20-30 100-140 --player habit --player perfect';
    const [{ first, second, ...figures }] = await results(asked);
    const cells = {
      ...figures,
      firstPlayer: 'habit',
      firstEndless: first.endless,
      secondWon: second.won,
      secondMeanScore: '',
    };
    expect(await csvRecords(asked)).toMatchObject([
      Object.fromEntries(Object.entries(cells).map(([column, value]) => [column, `${value}`])),
    ]);
    expect(linesOf((await addend(`${asked} --spreadsheet`)).stdout)[1]).toMatch(/^'10-20-30,'100-140,/);
  });

  test('counts a deal as unknown once, as a sweep does', async () => {
    let unknown = 0;
    for (let deal = 1; deal <= 40; deal++) {
      const rules = [4, 5].map((spares) => ({ ...findEntry('twelves').rules, spares }));
      if (rules.some((each) => odds(each, `${deal}`, { budget: 30 }).unknown > 0)) unknown++;
    }
    const asked = 'compare twelves 1-40 --set spares=5 --against twelves --budget 30';
    const [comparison] = await results(asked);
    expect(comparison.unknown).toBe(unknown);
    expect(comparison.first.unknown + comparison.second.unknown).toBeGreaterThan(unknown);
    for (const args of [asked, 'odds twelves 1-40 --vary spares=4,5 --budget 30']) {
      expect((await addend(args)).stdout).toContain(`Unknown: ${unknown} deals in one row or more`);
    }
  });

  test('counts the deals that only one player wins', async () => {
    const [comparison] = await results('compare twelves 1-100 --player method --player even');
    const wins = async (player) =>
      (await results(`auto twelves 1-100 --player ${player}`)).map(({ outcome }) => outcome === 'won');
    const [method, even] = [await wins('method'), await wins('even')];
    const onlyFirst = method.filter((won, at) => won && !even[at]).length;
    const onlySecond = even.filter((won, at) => won && !method[at]).length;
    expect(comparison).toMatchObject({
      onlyFirst,
      onlySecond,
      difference: (onlyFirst - onlySecond) / 100,
      finding: 'first',
    });
    expect([comparison.second]).toEqual(await results('odds twelves 1-100 --player even'));
  });

  test('changes only the first game, and draws no conclusion from unknown deals', async () => {
    const [comparison] = await results('compare twelves 1-50 --set spares=8 --against twelves --budget 30');
    expect(comparison).toMatchObject({
      first: { rules: { spares: 8 } },
      second: { game: 'twelves' },
      finding: 'unsettled',
    });
    expect(comparison.low).toBeLessThan(0);
  });
});

describe('--svg', () => {
  const rules = join(folder, 'rules.json');
  writeFileSync(rules, JSON.stringify({ name: '<b>&\uffff', rules: findEntry('twelves').rules }));

  test.each([
    ['odds', '--vary spares=3,4', 'spares 4: '],
    ['odds', '--player random', 'random: '],
    ['odds', '--player random --vary spares=3', 'random, spares 3: '],
    ['odds', '', 'Deals at each score: '],
    ['compare', '--against twelves', 'exactly the same deals were won'],
  ])('%s %s draws a described chart, in which a name stays text', async (command, flags, described) => {
    const chart = join(folder, 'chart.svg');
    const words = `1-30 --player even --threads 1 ${flags}`.trim().split(' ');
    await addend([command, rules, ...words, '--svg', chart]);
    const svg = readFileSync(chart, 'utf8');
    expect(svg.match(/<title>(.*)<\/title>/)[1]).toContain('&lt;b&gt;&amp;?');
    expect(svg.match(/<desc>(.*)<\/desc>/)[1]).toContain(described);
    expect(svg).not.toMatch(/<b>|NaN|Infinity|undefined/);
  });

  test('a run that fails leaves no file behind', async () => {
    const chart = join(folder, 'never.svg');
    const { status } = await addend(['odds', 'twelves', '--file', '-', '--threads', '1', '--svg', chart]);
    expect([status, existsSync(chart)]).toEqual([2, false]);
  });
});
