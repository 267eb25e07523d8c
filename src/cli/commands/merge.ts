import { Command } from 'commander';
import { printRun } from '../odds/print-run.js';
import { examples } from '../options.js';

export function mergeCommand(): Command {
  return new Command('merge')
    .description('add up results of odds --json from separate ranges')
    .argument('<file...>', 'files of one result or many, or - for standard input')
    .option('--json', 'print the result as one line of JSON, which can be merged again')
    .addHelpText('after', examples([['addend merge first.json second.json', 'one result for both ranges']]))
    .action(mergeFiles);
}

async function mergeFiles(paths: string[], options: { readonly json?: boolean }): Promise<void> {
  const { mergeRuns } = await import('../../odds/merge.js');
  const { readRuns } = await import('../odds/read-runs.js');
  printRun(mergeRuns(await readRuns(paths)), options.json);
}
