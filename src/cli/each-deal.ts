import { Command, Option } from 'commander';
import { asSpreadsheetText, csvRow } from '../cards/csv.js';
import { AddendError } from '../cards/errors.js';
import type { Entry } from '../games/catalogue.js';
import type { Start } from '../games/game.js';
import type { DealSource, SourceOptions } from './deal-source.js';
import { GAME_HELP } from './load-game.js';
import { giveWay, print, reportError } from './output.js';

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

export interface FormatOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly spreadsheet?: boolean;
}

export const csvOption = (): Option => new Option('--csv', 'print one CSV row a deal').conflicts('json');

export const spreadsheetOption = (): Option =>
  new Option('--spreadsheet', 'print CSV in which no text can be taken for a date or a formula')
    .implies({ csv: true })
    .conflicts('json');

type Fields = Readonly<Record<string, unknown>>;

/** How a command words its answer about one deal, in each format. */
export interface Wording<Answer> {
  /** What `--json` and `--csv` give besides `game` and `deal`. */
  fields(answer: Answer): object;
  readonly csvColumns?: readonly string[];
  /** For people. `title` is `Twelves, deal 17`. */
  lines(answer: Answer, title: string): string[];
  /** Whether people get a blank line between deals. */
  readonly spaced: boolean;
}

interface Report<Answer> {
  answered(deal: string, answer: Answer): void;
  failed(deal: string, error: string): void;
}

function createReport<Answer>(
  entry: Entry,
  source: Pick<DealSource, 'kind'>,
  options: FormatOptions,
  wording: Wording<Answer>,
): Report<Answer> {
  return options.json || options.csv
    ? dataReport(entry, wording, options)
    : humanReport(entry, wording, source);
}

function humanReport<Answer>(
  entry: Entry,
  wording: Wording<Answer>,
  source: Pick<DealSource, 'kind'>,
): Report<Answer> {
  // A file's third deck is not deal number 3.
  const noun = source.kind === 'file' ? 'deck' : 'deal';
  let isFirst = true;
  return {
    answered(deal, answer): void {
      if (wording.spaced && !isFirst) print('');
      isFirst = false;
      const subject = source.kind === 'position' ? 'your position' : `${noun} ${deal}`;
      print(wording.lines(answer, `${entry.name}, ${subject}`).join('\n'));
    },
    failed(): void {
      // People read it on standard error.
    },
  };
}

function dataReport<Answer>(entry: Entry, wording: Wording<Answer>, options: FormatOptions): Report<Answer> {
  const printRecord = options.csv
    ? csvPrinter(['game', 'deal', ...(wording.csvColumns ?? []), 'error'], options)
    : printJson;
  return {
    answered: (deal, answer) => printRecord({ game: entry.id, deal, ...wording.fields(answer) }),
    failed: (deal, error) => printRecord({ game: entry.id, deal, error }),
  };
}

function printJson(fields: Fields): void {
  print(JSON.stringify(fields));
}

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';
/** Counts, truths and deal numbers mean the same to a spreadsheet, which rounds past 15 digits. */
const SAFE_CELL = /^((ms)?\d{1,15}|true|false)$/;

/** The header waits for the first row, so that a run that cannot start prints only its error. */
function csvPrinter(columns: readonly string[], { spreadsheet }: FormatOptions): (fields: Fields) => void {
  const cellOf = (value: unknown): string => {
    const text = [value ?? ''].flat().join(' ');
    return spreadsheet && !SAFE_CELL.test(text) ? asSpreadsheetText(text) : text;
  };
  let isFirst = true;
  return (fields) => {
    if (isFirst) print((spreadsheet ? BYTE_ORDER_MARK : '') + csvRow(columns));
    isFirst = false;
    print(csvRow(columns.map((column) => cellOf(fields[column]))));
  };
}
