import type { Entry } from '../../games/catalogue.js';
import type { Start } from '../../games/game.js';
import { asSpreadsheetText, csvRow } from '../../util/csv.js';
import { AddendError } from '../../util/errors.js';
import type { Task } from '../../util/task.js';
import type { DealSource, PendingDeal } from '../input/deals.js';
import type { FormatOptions, PerDealOptions } from '../options.js';
import { runJob } from '../threads/run-job.js';
import type { ThreadJob } from '../threads/worker.js';
import { csvHeader } from './csv-table.js';
import { isOutputPiped, print, reportError } from './streams.js';

/** What a command was asked. It is plain data, so that a worker thread can answer as the main one would. */
export interface AnswerRequest<Options extends PerDealOptions = PerDealOptions> {
  readonly entry: Entry;
  readonly kind: DealSource['kind'];
  readonly options: Options;
}

export interface AnswerFormat {
  readonly csvColumns?: readonly string[];
  /** Whether people get a blank line between deals. */
  readonly spaced: boolean;
}

/** How a command finds its answer about one deal, and words it. */
export interface Answerer<Answer, From extends Start> extends AnswerFormat {
  answer(start: From): Task<Answer>;
  /** What `--json` and `--csv` give besides `game` and `deal`. */
  fields(answer: Answer): object;
  /** For people. `title` is `Twelves, deal 17`. */
  lines(answer: Answer, title: string): string[];
}

/** What there is to say about one deal, on standard output and on standard error. */
export interface AnswerText {
  readonly text?: string;
  readonly error?: string;
}

/** A batch's text is held until its turn. */
const LARGEST_BATCH = 250;

/**
 * Prints an answer for each deal, in order. Among many, a bad one is reported and passed over. Given only a format,
 * it leaves every deal to the threads.
 */
export function answerDeals<Answer, From extends Start>(
  source: DealSource<From>,
  request: AnswerRequest,
  answerer: Answerer<Answer, From> | AnswerFormat,
  threads?: ThreadJob,
): Promise<void> {
  const write = 'answer' in answerer ? createAnswerWriter(request, answerer) : undefined;
  const printAnswer = createPrinter(request.options, answerer);
  return runJob<AnswerText[], From>(source, {
    onMainThread:
      write &&
      function* (deal): Task<AnswerText[]> {
        return [yield* write(deal)];
      },
    // A player's file may fail at any deal, and must not take the answers before it along.
    threads: threads && { ...threads, largestBatch: write ? LARGEST_BATCH : 1 },
    showsProgress: threads && hasRoomForBar(request),
    onResult: (answers) => answers.forEach(printAnswer),
  });
}

/** A bar would overwrite what is being typed, or what a pager or a filter prints. */
const hasRoomForBar = ({ kind, options }: AnswerRequest): boolean =>
  (kind === 'range' || kind === 'file') && !isOutputPiped() && !(options.file === '-' && process.stdin.isTTY);

export function createAnswerWriter<Answer, From extends Start>(
  { entry: { id: game, name }, kind, options }: AnswerRequest,
  answerer: Answerer<Answer, From>,
): (deal: PendingDeal<From>) => Task<AnswerText> {
  const record = options.csv
    ? csvWriter(columnsOf(answerer), options)
    : options.json
      ? JSON.stringify
      : undefined;
  // A file's third deck is not deal number 3.
  const noun = kind === 'file' ? 'deck' : 'deal';
  const answered = (deal: string, answer: Answer): string => {
    if (record) return record({ game, deal, ...answerer.fields(answer) });
    const subject = kind === 'position' ? 'your position' : `${noun} ${deal}`;
    return answerer.lines(answer, `${name}, ${subject}`).join('\n');
  };
  const failed = (deal: string, error: string): AnswerText => ({
    text: record?.({ game, deal, error }),
    error,
  });

  return function* (deal) {
    if ('fault' in deal) return failed(deal.name, deal.fault);
    try {
      return { text: answered(deal.name, yield* answerer.answer(deal.start)) };
    } catch (error) {
      if (!(error instanceof AddendError) || kind === 'single' || kind === 'position') throw error;
      return failed(deal.name, `${deal.origin}: ${error.message}`);
    }
  };
}

/** A CSV header waits for the first row, so that a run that cannot start prints only its error. */
function createPrinter(options: FormatOptions, format: AnswerFormat): (answer: AnswerText) => void {
  const isSpaced = format.spaced && !options.json && !options.csv;
  let isFirst = true;
  return ({ text, error }) => {
    if (text !== undefined) {
      if (isFirst && options.csv) print(csvHeader(columnsOf(format), options));
      if (!isFirst && isSpaced) print('');
      isFirst = false;
      print(text);
    }
    if (error !== undefined) reportError(error);
  };
}

const columnsOf = ({ csvColumns = [] }: AnswerFormat): string[] => ['game', 'deal', ...csvColumns, 'error'];

/** Counts, truths and deal numbers mean the same to a spreadsheet, which rounds past 15 digits. */
const SAFE_CELL = /^((ms)?\d{1,15}|true|false)$/;

function csvWriter(columns: readonly string[], { spreadsheet }: FormatOptions): (fields: object) => string {
  const cellOf = (value: unknown): string => {
    const text = [value ?? ''].flat().join(' ');
    return spreadsheet && !SAFE_CELL.test(text) ? asSpreadsheetText(text) : text;
  };
  return (fields) => csvRow(columns.map((column) => cellOf(Reflect.get(fields, column))));
}
