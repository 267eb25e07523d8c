import { Command } from 'commander';
import { formatRange } from '../../cards/deals.js';
import type { SourcedRun } from '../../odds/merge.js';
import { listed } from '../../util/words.js';
import { CSV_HELP, printRuns } from '../odds/print-results.js';
import { addCsvOptions, examples, type FormatOptions } from '../options.js';
import { note } from '../output/streams.js';

interface MergeOptions extends FormatOptions {
  readonly each?: boolean;
}

export function mergeCommand(): Command {
  const command = new Command('merge')
    .description('add up results of odds --json from separate ranges')
    .argument('<file...>', 'files of one result or many, or - for standard input')
    .option('--each', 'give a result for each set of rules and player, as the parts of a sweep need')
    .option('--json', 'print each result as one line of JSON, which can be merged again');
  return addCsvOptions(command, CSV_HELP)
    .addHelpText('after', examples([['addend merge first.json second.json', 'one result for both ranges']]))
    .action(mergeFiles);
}

async function mergeFiles(paths: string[], options: MergeOptions): Promise<void> {
  const { gapsIn, likeRuns, mergeRuns } = await import('../../odds/merge.js');
  const { readRuns } = await import('../input/odds-results.js');
  const parts = await readRuns(paths);
  const groups = options.each ? likeRuns(parts) : [parts];
  const runs = groups.map(mergeRuns);
  const notes = runs.flatMap((run, at) => {
    const gaps = gapsIn(run).map(formatRange);
    return [
      gaps.length > 0 && `No result covers deals ${listed(gaps)}, so they are not counted.`,
      !run.distribution &&
        groups[at].some(({ distribution }) => distribution) &&
        'The results do not all have the same --distribution, so it is left out.',
      isAnonymous(groups[at]) &&
        'A "custom" player is any function given to the library. These are taken to be the same one.',
    ];
  });
  for (const text of new Set(notes)) if (text) note(text);
  printRuns(runs, options);
}

const isAnonymous = (parts: readonly SourcedRun[]): boolean =>
  parts.length > 1 && parts[0].player === 'custom' && !parts[0].digest;
