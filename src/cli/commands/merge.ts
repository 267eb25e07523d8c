import { Command } from 'commander';
import { formatRange } from '../../cards/deals.js';
import { gapsIn, mergeableGroups, mergeResults, type SourcedResult } from '../../odds/merge.js';
import { listed } from '../../util/words.js';
import { readResults } from '../input/odds-results.js';
import { CSV_HELP, printResults } from '../odds/print-results.js';
import { addCsvOptions, addExamples, type FormatOptions } from '../options.js';
import { note } from '../output/streams.js';

interface MergeOptions extends FormatOptions {
  readonly each?: boolean;
}

export function mergeCommand(): Command {
  const command = new Command('merge')
    .description('add up results of odds --json from separate ranges')
    .argument('<file...>', 'files of one result or many, or - for standard input')
    .option('--each', 'give a result for each set of rules and player, as the parts of a sweep need')
    .option('--json', 'print each result as one line of JSON, which can be merged again')
    .action(mergeFiles);
  return addExamples(addCsvOptions(command, CSV_HELP), [
    ['addend merge first.json second.json', 'one result for both ranges'],
  ]);
}

async function mergeFiles(paths: string[], options: MergeOptions): Promise<void> {
  const parts = await readResults(paths);
  const groups = options.each ? mergeableGroups(parts) : [parts];
  const results = groups.map(mergeResults);
  const notes = results.flatMap((result, at) => {
    const gaps = gapsIn(result).map(formatRange);
    return [
      gaps.length > 0 && `No result covers deals ${listed(gaps)}, so they are not counted.`,
      !result.distribution &&
        groups[at].some(({ distribution }) => distribution) &&
        'The results do not all have the same --distribution, so it is left out.',
      result.endless === undefined &&
        groups[at].some(({ endless }) => endless !== undefined) &&
        'The results do not all count their endless games, so that count is left out.',
      isAnonymous(groups[at]) &&
        'A "custom" player is any function given to the library. These are taken to be the same one.',
    ];
  });
  for (const text of new Set(notes)) if (text) note(text);
  printResults(results, options);
}

const isAnonymous = (parts: readonly SourcedResult[]): boolean =>
  parts.length > 1 && parts[0].player === 'custom' && !parts[0].digest;
