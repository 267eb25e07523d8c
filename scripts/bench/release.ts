import { execFileSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { printRow } from './table.js';

interface Job {
  readonly name: string;
  /** Enough to keep the release busy for ten seconds or so. */
  readonly deals: number;
  /** The least and the hoped-for speed, as multiples of the release's. */
  readonly targets: readonly [number, number];
  /** Node's arguments for a process that prints the odds as JSON, by the build in `folder`. */
  argsFor(folder: string, range: string): string[];
}

const byCommand =
  (game: string, player: string): Job['argsFor'] =>
  (folder, range) => [
    resolve(folder, 'dist/cli/main.js'),
    ...['odds', game, range, '--player', player, '--threads', '1', '--json'],
  ];

const byFirstLegalMove: Job['argsFor'] = (folder, range) => [
  '--input-type=module',
  '--eval',
  `import { odds } from ${JSON.stringify(pathToFileURL(resolve(folder, 'dist/index.js')))};
   console.log(JSON.stringify(odds('10-20-30', '${range}', { player: ({ legalMoves }) => legalMoves[0] })));`,
];

const JOBS: readonly Job[] = [
  { name: 'twelves even', deals: 160_000, targets: [5, 20], argsFor: byCommand('twelves', 'even') },
  { name: '10-20-30 random', deals: 32_000, targets: [10, 50], argsFor: byCommand('10-20-30', 'random') },
  { name: '10-20-30 first legal move', deals: 7000, targets: [4, 15], argsFor: byFirstLegalMove },
  {
    name: 'pyramid-classic perfect',
    deals: 5000,
    targets: [3, 10],
    argsFor: byCommand('pyramid-classic', 'perfect'),
  },
  // The aim is 4 times the reference, and the release ran at 2.1 times it.
  { name: '10-20-30 perfect', deals: 500_000, targets: [1, 1.9], argsFor: byCommand('10-20-30', 'perfect') },
];

function run(job: Job, folder: string, deals: number): { seconds: number; counts: string } {
  const started = performance.now();
  const output = execFileSync(process.execPath, job.argsFor(folder, `1-${deals}`), { encoding: 'utf8' });
  const seconds = (performance.now() - started) / 1000;
  const odds = JSON.parse(output);
  return { seconds, counts: `${odds.won} won, ${odds.unknown} unknown, mean score ${odds.meanScore}` };
}

/** Runs this build and a built checkout of the release on the same deals. `scale` multiplies how many. */
export function benchAgainstRelease(releaseFolder: string, scale = 1): void {
  if (!existsSync(resolve(releaseFolder, 'dist/cli/main.js'))) {
    throw new Error(`${releaseFolder} holds no build. Check out f2fd849 there, and run npm ci.`);
  }
  printRow('Odds, whole process', ['deals', 'seconds', 'a second', 'release', 'ratio', 'least', 'aim']);
  for (const job of JOBS) {
    const deals = Math.ceil(job.deals * scale);
    const release = run(job, releaseFolder, deals);
    const { seconds, counts } = run(job, '.', deals);
    if (counts !== release.counts)
      throw new Error(`${job.name}: ${counts}, but the release has ${release.counts}.`);
    const ratio = release.seconds / seconds;
    const cells = [deals, seconds.toFixed(2), Math.round(deals / seconds), release.seconds.toFixed(2)];
    printRow(
      job.name,
      [...cells, ratio.toFixed(2), ...job.targets],
      ratio < job.targets[0] ? '  missed' : '',
    );
  }
}
