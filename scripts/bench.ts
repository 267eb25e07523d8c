import { cpus } from 'node:os';
import { parseArgs } from 'node:util';
import type { Expert } from '../src/games/expert.js';
import { CATALOGUE, createExpert } from './bench/built.js';
import { type Measurement, measureCoach, measurePuzzles } from './bench/coach.js';
import { measureHouseHints } from './bench/house-hints.js';
import {
  ODDS_JOBS,
  type Race,
  raceAlone,
  raceBaseline,
  raceShortest,
  raceThreads,
  START_UPS,
  timeStartUp,
} from './bench/odds.js';
import { benchAgainstRelease } from './bench/release.js';
import { measureSaves } from './bench/saves.js';
import { printRow } from './bench/table.js';
import { measureTaps } from './bench/taps.js';

const { values, positionals } = parseArgs({
  options: { only: { type: 'string' }, baseline: { type: 'string' }, release: { type: 'string' } },
  allowPositionals: true,
});
const baseline = values.baseline ?? positionals[0];
const builds = values.release ? ['.', values.release] : ['.'];

const START_UP_AIM_MS = 250;
const THREADS_AIM = 1.9;

function printRace(
  subject: string,
  { deals, seconds, rivalSeconds }: Race,
  targets: readonly number[],
): void {
  const cells = [deals, seconds.toFixed(2), Math.round(deals / seconds)];
  const ratio = rivalSeconds && rivalSeconds / seconds;
  const against = ratio ? [rivalSeconds.toFixed(2), ratio.toFixed(2), ...targets] : [];
  printRow(subject, [...cells, ...against], ratio && ratio < targets[0] ? '  missed' : '');
}

function printLatencies(measure: (expert: Expert) => Iterable<Measurement>): void {
  printRow('Warm latency, in ms', ['calls', 'median', 'p99', 'worst', 'target']);
  for (const { id, rules } of CATALOGUE) {
    for (const { job, calls, median, p99, worst, target } of measure(createExpert(rules))) {
      const times = [median, p99, worst].map((time) => time.toFixed(2));
      printRow(`${id} ${job}`, [calls, ...times, target], p99 > target ? '  missed' : '');
    }
  }
}

const PARTS: Readonly<Record<string, () => void | Promise<void>>> = {
  odds(): void {
    printRow('Odds, whole process', ['deals', 'seconds', 'a second', 'rival', 'ratio', 'least', 'aim']);
    for (const job of ODDS_JOBS) {
      printRace(
        `${job.game} ${job.player}`,
        baseline ? raceBaseline(job, baseline) : raceAlone(job),
        job.targets,
      );
    }
    printRace('pyramid shortest wins', raceShortest(baseline), [1]);
  },

  'start-up'(): void {
    printRow('Start-up, median ms', ['this', 'aim', ...(values.release ? ['release', 'ratio'] : [])]);
    for (const [name, command] of Object.entries(START_UPS)) {
      const [own, release] = timeStartUp(command, builds).map((seconds) => Math.round(1000 * seconds));
      const against = release ? [release, (release / own).toFixed(2)] : [];
      printRow(name, [own, START_UP_AIM_MS, ...against], own > START_UP_AIM_MS ? '  missed' : '');
    }
  },

  threads(): void {
    printRow('Threads, median seconds', [
      'deals',
      'one',
      'two',
      'ratio',
      'aim',
      ...(values.release ? ['release'] : []),
    ]);
    for (const job of [ODDS_JOBS[0], ODDS_JOBS[2]]) {
      const races = raceThreads(job, builds);
      const [own, ...release] = races.map(({ seconds, rivalSeconds }) => rivalSeconds / seconds);
      const [{ deals, seconds, rivalSeconds }] = races;
      const figures = [rivalSeconds, seconds, own, THREADS_AIM, ...release].map((each) => each.toFixed(2));
      printRow(`${job.game} ${job.player}`, [deals, ...figures], own < THREADS_AIM ? '  missed' : '');
    }
  },

  release(): void {
    if (values.release) benchAgainstRelease(values.release);
    else console.log('To race the last release, give --release and the folder where it is built.');
  },

  coach: () => printLatencies(measureCoach),
  puzzles: () => printLatencies(measurePuzzles),

  'house-hints'(): void {
    printRow('House rules, in ms', ['calls', 'guesses', 'worst', 'target']);
    for (const { rules, calls, guesses, worst, target } of measureHouseHints())
      printRow(rules, [calls, guesses, worst.toFixed(0), target], worst > target ? '  missed' : '');
  },

  async taps(): Promise<void> {
    const against = values.release ? ['release', 'p90', 'ratio', 'aim'] : [];
    printRow('A tap, main thread, in ms', ['median', 'p90', ...against]);
    for await (const [game, times] of measureTaps(builds)) {
      const cells = times.flatMap(({ median, p90 }) => [median.toFixed(1), p90.toFixed(1)]);
      const ratio = times[1] && times[1].median / times[0].median;
      printRow(game, ratio ? [...cells, ratio.toFixed(2), 2] : cells, ratio < 2 ? '  missed' : '');
    }
  },

  async saves(): Promise<void> {
    const saves = await measureSaves();
    printRow('Stored games, median ms', ['none', saves.games, 'ratio']);
    for (const { job, empty, full } of saves.times) {
      printRow(job, [empty.toFixed(0), full.toFixed(0), (full / empty).toFixed(2)]);
    }
  },
};

if (values.only && !Object.hasOwn(PARTS, values.only)) {
  throw new Error(`--only takes ${Object.keys(PARTS).join(', ')}.`);
}
console.log(`Node ${process.version} on ${cpus()[0]?.model ?? 'an unknown processor'}`);
for (const name of values.only ? [values.only] : Object.keys(PARTS)) {
  console.log();
  await PARTS[name]();
}
