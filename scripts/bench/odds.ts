import { execFileSync } from 'node:child_process';
import { resolve } from 'node:path';

interface Play {
  readonly game: string;
  readonly player: string;
}

export interface OddsJob extends Play {
  /** The least and the hoped-for speed, as multiples of the baseline's. */
  readonly targets: readonly [number, number];
}

export interface Race {
  readonly deals: number;
  /** For each whole process. */
  readonly seconds: number;
  readonly rivalSeconds?: number;
}

export const ODDS_JOBS: readonly OddsJob[] = [
  { game: 'twelves', player: 'perfect', targets: [8, 20] },
  { game: 'fourteen', player: 'perfect', targets: [15, 50] },
  { game: '10-20-30', player: 'perfect', targets: [1.5, 3] },
  { game: '10-20-30', player: 'habit', targets: [1.2, 2.5] },
  { game: 'decade', player: 'perfect', targets: [3, 20] },
  { game: 'pyramid', player: 'perfect', targets: [3, 30] },
];

const LEAST_SECONDS = 3;
/** Pyramid would keep a baseline busy for an hour, so past this it runs only the first of the deals. */
const MOST_BASELINE_SECONDS = 200;

/** A few deals take most of a baseline's time, and a smaller trial would miss them. */
const FEWEST_TRIAL_DEALS = 500;

export function timed(program: string, args: readonly string[]): { seconds: number; output: string } {
  const started = performance.now();
  const output = execFileSync(program, args, { encoding: 'utf8', maxBuffer: 2 ** 30 });
  return { seconds: (performance.now() - started) / 1000, output };
}

export const mainIn = (folder: string): string => resolve(folder, 'dist/cli/main.js');

function runAddend(
  { game, player }: Play,
  deals: number,
  threads = 1,
  folder = '.',
): { seconds: number; won: number } {
  const flags = ['--player', player, '--threads', String(threads), '--json'];
  const { seconds, output } = timed(process.execPath, [mainIn(folder), 'odds', game, `1-${deals}`, ...flags]);
  return { seconds, won: JSON.parse(output).won };
}

/** Grows the job until Addend takes long enough. */
export function raceAlone(job: OddsJob, leastSeconds = LEAST_SECONDS): Race {
  for (let deals = 2000; ; ) {
    const { seconds } = runAddend(job, deals);
    if (seconds >= leastSeconds) return { deals, seconds };
    deals = 1000 * Math.ceil((deals * Math.min(10, (1.15 * leastSeconds) / seconds)) / 1000);
  }
}

function runBaseline(baseline: string, job: Play, deals: number): number {
  const name = job.player === 'perfect' ? job.game : `${job.game}:${job.player}`;
  const { seconds, output } = timed(baseline, [name, '1', String(deals)]);
  const won = output.match(/^(winnable|won)/gm)?.length ?? 0;
  if (won !== runAddend(job, deals).won) throw new Error(`The baseline counts other wins in ${name}.`);
  return seconds;
}

export function raceBaseline(job: OddsJob, baseline: string): Race {
  const race = raceAlone(job);
  const sample = Math.max(FEWEST_TRIAL_DEALS, Math.ceil(race.deals / 500));
  const affordable = Math.floor((sample * MOST_BASELINE_SECONDS) / runBaseline(baseline, job, sample));
  // On fewer deals, Addend's start-up weighs more, so the ratio errs against it.
  const deals = Math.min(race.deals, affordable);
  const seconds = deals === race.deals ? race.seconds : runAddend(job, deals).seconds;
  return { deals, seconds, rivalSeconds: runBaseline(baseline, job, deals) };
}

const SHORTEST_DEALS = 1500;

/** Pyramid's shortest wins, against the baseline's bare verdicts. */
export function raceShortest(baseline?: string): Race {
  const deals = SHORTEST_DEALS;
  const words = ['solve', 'pyramid', `1-${deals}`, '--shortest', '--threads', '1', '--json'];
  const { seconds, output } = timed(process.execPath, [mainIn('.'), ...words]);
  if (output.includes('"shortest":false')) throw new Error('A win was not proved to be the shortest.');
  if (!baseline) return { deals, seconds };
  return {
    deals,
    seconds,
    rivalSeconds: runBaseline(baseline, { game: 'pyramid', player: 'perfect' }, deals),
  };
}

/** Takes each measurement by turns, so that a busy spell falls on all alike. Gives the median of each. */
function mediansOf(rounds: number, measurements: readonly (() => number)[]): number[] {
  const all = Array.from({ length: rounds }, () => measurements.map((measure) => measure()));
  return measurements.map(
    (_, at) => all.map((round) => round[at]).sort((one, other) => one - other)[rounds >> 1],
  );
}

/** Each has next to nothing to work out. The last two are runs that start their threads. */
export const START_UPS: Readonly<Record<string, string>> = {
  'solve, one deal': 'solve twelves 1',
  'odds, ten deals': 'odds twelves 1-10',
  'odds, 3,000 quick deals': 'odds 10-20-30 1-3000 --player habit',
  "odds, a player's file": 'odds twelves 1-10 --player examples/players/first-move.mjs',
};

const START_UP_ROUNDS = 21;

/** The seconds that a whole process takes, by the build in each folder. */
export function timeStartUp(command: string, folders: readonly string[]): number[] {
  return mediansOf(
    START_UP_ROUNDS,
    folders.map((folder) => () => timed(process.execPath, [mainIn(folder), ...command.split(' ')]).seconds),
  );
}

const THREAD_ROUNDS = 3;

/** Two threads against one, on the same deals, by the build in each folder. */
export function raceThreads(job: OddsJob, folders: readonly string[]): Required<Race>[] {
  const { deals } = raceAlone(job, 4 * LEAST_SECONDS);
  const wins = new Set<number>();
  const runs = folders.flatMap((folder) =>
    [1, 2].map((threads) => (): number => {
      const { seconds, won } = runAddend(job, deals, threads, folder);
      if (wins.add(won).size > 1) throw new Error(`The runs of ${job.game} count different wins.`);
      return seconds;
    }),
  );
  const times = mediansOf(THREAD_ROUNDS, runs);
  return folders.map((_, at) => ({ deals, seconds: times[2 * at + 1], rivalSeconds: times[2 * at] }));
}
