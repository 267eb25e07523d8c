import { Command } from 'commander';
import { formatRange } from '../../cards/deals.js';
import { listed } from '../../cards/words.js';
import { printRun } from '../odds/print-run.js';
import { examples } from '../options.js';
import { note } from '../output.js';

export function mergeCommand(): Command {
  return new Command('merge')
    .description('add up results of odds --json from separate ranges')
    .argument('<file...>', 'files of one result or many, or - for standard input')
    .option('--json', 'print the result as one line of JSON, which can be merged again')
    .addHelpText('after', examples([['addend merge first.json second.json', 'one result for both ranges']]))
    .action(mergeFiles);
}

async function mergeFiles(paths: string[], options: { readonly json?: boolean }): Promise<void> {
  const { gapsIn, mergeRuns } = await import('../../odds/merge.js');
  const { readRuns } = await import('../odds/read-runs.js');
  const run = mergeRuns(await readRuns(paths));
  const gaps = gapsIn(run).map(formatRange);
  if (gaps.length > 0) note(`No result covers deals ${listed(gaps)}, so they are not counted.`);
  printRun(run, options.json);
}
