import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { pathToFileURL } from 'node:url';
import { mainIn, timed } from './odds.js';
import { printRow } from './table.js';

interface Job {
  readonly name: string;
  /** Enough for a few seconds, so that starting up hardly counts. */
  readonly deals: number;
  /** Node's arguments for a process that prints the odds as JSON, by the build in `folder`. */
  argsFor(folder: string, range: string): string[];
}

const byCommand =
  (game: string, player: string): Job['argsFor'] =>
  (folder, range) => [
    mainIn(folder),
    ...['odds', game, range, '--player', player, '--threads', '1', '--json'],
  ];

const byFirstLegalMove: Job['argsFor'] = (folder, range) => [
  '--input-type=module',
  '--eval',
  `import { odds } from ${JSON.stringify(pathToFileURL(resolve(folder, 'dist/index.js')))};
   console.log(JSON.stringify(odds('10-20-30', '${range}', { player: ({ legalMoves }) => legalMoves[0] })));`,
];

const JOBS: readonly Job[] = [
  { name: 'twelves even', deals: 800_000, argsFor: byCommand('twelves', 'even') },
  { name: '10-20-30 random', deals: 400_000, argsFor: byCommand('10-20-30', 'random') },
  { name: '10-20-30 first legal move', deals: 20_000, argsFor: byFirstLegalMove },
  { name: 'pyramid-classic perfect', deals: 30_000, argsFor: byCommand('pyramid-classic', 'perfect') },
  { name: '10-20-30 perfect', deals: 150_000, argsFor: byCommand('10-20-30', 'perfect') },
];

function run(job: Job, folder: string): { seconds: number; counts: string } {
  const { seconds, output } = timed(process.execPath, job.argsFor(folder, `1-${job.deals}`));
  const odds = JSON.parse(output);
  return { seconds, counts: `${odds.won} won, ${odds.unknown} unknown, mean score ${odds.meanScore}` };
}

/** Runs this build and a built checkout of a release on the same deals, to show that nothing has got slower. */
export function benchAgainstRelease(releaseFolder: string): void {
  if (!existsSync(mainIn(releaseFolder))) {
    throw new Error(`${releaseFolder} holds no build. Check out a release there, and run npm ci.`);
  }
  printRow('Odds, whole process', ['deals', 'seconds', 'a second', 'release', 'ratio']);
  for (const job of JOBS) {
    const release = run(job, releaseFolder);
    const { seconds, counts } = run(job, '.');
    if (counts !== release.counts)
      throw new Error(`${job.name}: ${counts}, but the release has ${release.counts}.`);
    const cells = [job.deals, seconds.toFixed(2), Math.round(job.deals / seconds)];
    printRow(job.name, [...cells, release.seconds.toFixed(2), (release.seconds / seconds).toFixed(2)]);
  }
}
