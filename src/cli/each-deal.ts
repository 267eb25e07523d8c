import { Command, Option } from 'commander';
import { AddendError } from '../cards/errors.js';
import type { Entry } from '../games/catalogue.js';
import type { Start } from '../games/game.js';
import type { DealSource, SourceOptions } from './deal-source.js';
import { GAME_HELP } from './load-game.js';
import { giveWay, reportError } from './output.js';
import { createReport, type FormatOptions, type Wording } from './report.js';

export type PerDealOptions = FormatOptions & SourceOptions;

export interface DealJob<Answer, From extends Start> extends Wording<Answer> {
  answer(start: From): Answer | Promise<Answer>;
}

/** A command of the form `NAME GAME DEALS`. */
export function perDealCommand(name: string, jsonHelp = 'print one JSON object a deal'): Command {
  return new Command(name)
    .argument('<game>', GAME_HELP)
    .argument('[deals]', 'a deal such as 17 or ms617, or a range such as 1-1000')
    .option('--file <path>', 'read your own deals from a file, or - for standard input')
    .addOption(new Option('--by-row', "the file's unlabelled lines are rows").conflicts('byColumn'))
    .option('--by-column', "the file's unlabelled lines are columns")
    .option('--json', jsonHelp);
}

/** Answers each deal in order, holding one at a time. Among many, a bad one is reported and passed over. */
export async function answerEachDeal<Answer, From extends Start>(
  entry: Entry,
  source: DealSource<From>,
  options: PerDealOptions,
  job: DealJob<Answer, From>,
): Promise<void> {
  const report = createReport(entry, source, options, job);
  const fail = (name: string, message: string): void => {
    report.failed(name, message);
    reportError(message);
  };
  for await (const deal of source.deals) {
    await giveWay();
    if ('fault' in deal) {
      fail(deal.name, deal.fault);
      continue;
    }
    try {
      report.answered(deal.name, await job.answer(deal.start));
    } catch (error) {
      if (!(error instanceof AddendError) || source.kind === 'single' || source.kind === 'position')
        throw error;
      fail(deal.name, `${deal.origin}: ${error.message}`);
    }
  }
}
