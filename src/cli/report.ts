import { csvRow } from '../cards/csv.js';
import type { Entry } from '../games/catalogue.js';
import type { DealSource } from './deal-source.js';
import { print } from './output.js';

export interface FormatOptions {
  readonly json?: boolean;
  readonly csv?: boolean;
}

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

export interface Report<Answer> {
  answered(deal: string, answer: Answer): void;
  failed(deal: string, error: string): void;
}

export function createReport<Answer>(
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
    ? csvPrinter(['game', 'deal', ...(wording.csvColumns ?? []), 'error'])
    : printJson;
  return {
    answered: (deal, answer) => printRecord({ game: entry.id, deal, ...wording.fields(answer) }),
    failed: (deal, error) => printRecord({ game: entry.id, deal, error }),
  };
}

function printJson(fields: Fields): void {
  print(JSON.stringify(fields));
}

/** The header waits for the first row, so that a run that cannot start prints only its error. */
function csvPrinter(columns: readonly string[]): (fields: Fields) => void {
  let isFirst = true;
  return (fields) => {
    if (isFirst) print(csvRow(columns));
    isFirst = false;
    print(csvRow(columns.map((column) => [fields[column] ?? ''].flat().join(' '))));
  };
}
