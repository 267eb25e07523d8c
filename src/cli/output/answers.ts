import { Command, Option } from 'commander';
import type { Entry } from '../../games/catalogue.js';
import type { Start } from '../../games/game.js';
import type { Rules } from '../../games/rules.js';
import { asSpreadsheetText, csvRow } from '../../util/csv.js';
import { AddendError } from '../../util/errors.js';
import type { Task } from '../../util/task.js';
import type { DealSource, PendingDeal, SourceOptions } from '../input/deals.js';
import { GAME_HELP } from '../input/game.js';
import { giveWay, print, reportError, runGivingWay } from './streams.js';

export type PerDealOptions = FormatOptions & SourceOptions;

export interface DealJob<Answer, From extends Start> extends Wording<Answer> {
  answer(start: From): Task<Answer>;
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
  const setting = settingOf(entry, source, options);
  const reportOn = createReporter(setting, job);
  const printReport = createPrinter(setting, job);
  for await (const deal of source.deals) {
    await giveWay();
    printReport(await runGivingWay(reportOn(deal)));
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

/** What the wording of a run's answers depends on. It is plain data, which can be sent to a thread. */
export interface Setting {
  readonly id: string;
  readonly name: string;
  readonly kind: DealSource['kind'];
  readonly options: FormatOptions;
}

export const settingOf = <Options extends FormatOptions>(
  { id, name, rules }: Entry,
  { kind }: Pick<DealSource, 'kind'>,
  options: Options,
): Setup<Options> => ({ id, name, rules, kind, options });

/** All that a thread needs to answer deals as the main one would. */
export interface Setup<Options extends FormatOptions> extends Setting {
  readonly rules: Rules;
  readonly options: Options;
}

/** What there is to say about one deal, on standard output and on standard error. */
export interface Report {
  readonly text?: string;
  readonly error?: string;
}

export function createReporter<Answer, From extends Start>(
  { id: game, name, kind, options }: Setting,
  job: DealJob<Answer, From>,
): (deal: PendingDeal<From>) => Task<Report> {
  const record = options.csv ? csvWriter(columnsOf(job), options) : options.json ? JSON.stringify : undefined;
  // A file's third deck is not deal number 3.
  const noun = kind === 'file' ? 'deck' : 'deal';
  const answered = (deal: string, answer: Answer): string => {
    if (record) return record({ game, deal, ...job.fields(answer) });
    const subject = kind === 'position' ? 'your position' : `${noun} ${deal}`;
    return job.lines(answer, `${name}, ${subject}`).join('\n');
  };
  const failed = (deal: string, error: string): Report => ({ text: record?.({ game, deal, error }), error });

  return function* (deal) {
    if ('fault' in deal) return failed(deal.name, deal.fault);
    try {
      return { text: answered(deal.name, yield* job.answer(deal.start)) };
    } catch (error) {
      if (!(error instanceof AddendError) || kind === 'single' || kind === 'position') throw error;
      return failed(deal.name, `${deal.origin}: ${error.message}`);
    }
  };
}

/** Without it, Excel does not read the file as UTF-8. */
const BYTE_ORDER_MARK = '\uFEFF';

export type Layout = Pick<Wording<unknown>, 'csvColumns' | 'spaced'>;

/** A CSV header waits for the first row, so that a run that cannot start prints only its error. */
export function createPrinter({ options }: Setting, layout: Layout): (report: Report) => void {
  const isSpaced = layout.spaced && !options.json && !options.csv;
  let isFirst = true;
  return ({ text, error }) => {
    if (text !== undefined) {
      if (isFirst && options.csv)
        print((options.spreadsheet ? BYTE_ORDER_MARK : '') + csvRow(columnsOf(layout)));
      if (!isFirst && isSpaced) print('');
      isFirst = false;
      print(text);
    }
    if (error !== undefined) reportError(error);
  };
}

const columnsOf = ({ csvColumns = [] }: Layout): string[] => ['game', 'deal', ...csvColumns, 'error'];

/** Counts, truths and deal numbers mean the same to a spreadsheet, which rounds past 15 digits. */
const SAFE_CELL = /^((ms)?\d{1,15}|true|false)$/;

function csvWriter(columns: readonly string[], { spreadsheet }: FormatOptions): (fields: Fields) => string {
  const cellOf = (value: unknown): string => {
    const text = [value ?? ''].flat().join(' ');
    return spreadsheet && !SAFE_CELL.test(text) ? asSpreadsheetText(text) : text;
  };
  return (fields) => csvRow(columns.map((column) => cellOf(fields[column])));
}
