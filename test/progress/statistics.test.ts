import { expect, test } from 'vitest';
import type { Result } from '../../src/progress/result.js';
import { shuffleRecord, stretchesOf, summarise } from '../../src/progress/statistics.js';
import { historyCsv } from '../../src/saves/results-csv.js';
import { asSpreadsheetText } from '../../src/util/csv.js';
import { manyGames } from '../support/stored-games.js';

const [usual] = manyGames(1).results;
const played = (...changes: Partial<Result>[]): Result[] =>
  changes.map((change, index) => ({ ...usual, helped: false, finishedAt: index * 1000, ...change }));
const lost = { outcome: 'lost', score: 10, seconds: 1, simpleWins: false } as const;

test('the figures go by the order of play, and tell clean wins from helped ones', () => {
  const results = played(
    { seconds: 90 },
    { seconds: 50, helped: true },
    {},
    lost,
    { ...lost, outcome: 'endless' },
    {},
  );
  expect(summarise(results.toReversed())).toMatchObject({
    played: 6,
    won: 4,
    cleanWins: 3,
    helpedWins: 1,
    averageScore: 38,
    currentStreak: 1,
    bestStreak: 3,
    bestCleanSeconds: 90,
    bestHelpedSeconds: 50,
  });
  expect(summarise([])).toMatchObject({ played: 0, averageScore: null, bestCleanSeconds: null });
});

test('only deals known to be winnable are held against the player', () => {
  const results = played(
    { winnable: 'unknown', simpleWins: false },
    { ...lost, winnable: 'winnable', simpleWins: true },
    { ...lost, winnable: 'winnable' },
    { ...lost, winnable: 'unwinnable' },
    { ...lost, winnable: 'unknown' },
    {},
  );
  expect(summarise(results).chances).toEqual({
    winnable: 3,
    won: 1,
    simpleWon: 1,
    unwinnable: 1,
    unknown: 1,
    waiting: 1,
  });
});

test("the chart's stretches hold every game once", () => {
  expect(stretchesOf(manyGames(11).results)).toMatchObject([
    { played: 5, cleanWins: 1, helpedWins: 1 },
    { played: 6, cleanWins: 0, helpedWins: 1 },
  ]);
  expect(stretchesOf(manyGames(1200).results).map((each) => each.played)).toEqual(Array(12).fill(100));
});

test.each(['=1+1', '+1', '-1', '@A1', '\t=1', '10-20-30', 'March 5', 'TRUE'])(
  '%j stays text in a spreadsheet',
  (text) => {
    expect(asSpreadsheetText(text)[0]).toBe("'");
  },
);

test('the history is CSV, with whole links, and names and long deal numbers kept as text', () => {
  const results = played(
    { ...lost, kind: 'daily', gaveUp: true, daily: '2026-12-25' },
    { game: '=SUM(1,"2");=3', link: '#/absent/1', deal: '9007199254740991' },
  );
  expect(historyCsv(results, 'https://example.org/addend/').split('\r\n')).toEqual([
    '\uFEFFgame,deal,finished_utc,outcome,score,seconds,helped,winnable,simple_player_wins,link,kind,gave_up,daily_date',
    'Twelves,1001,1970-01-01 00:00:00,lost,10,1,no,,no,https://example.org/addend/#/twelves/1001,daily,yes,2026-12-25',
    `"'=SUM(1,""2"");'=3",'9007199254740991,1970-01-01 00:00:01,won,52,100,no,,,https://example.org/addend/#/absent/1,,no,`,
    '',
  ]);
});

test('only real shuffles are set beside the odds', () => {
  const results = played(
    { kind: 'any', helped: true },
    { ...lost, kind: 'any', gaveUp: true },
    { kind: 'easy' },
    { kind: 'daily' },
    {},
  );
  expect(shuffleRecord(results)).toEqual({ played: 2, won: 1, helpedWins: 1, chosen: 2, unrecorded: 1 });
});
