import { asSpreadsheetText, csvRow } from '../../util/csv.js';
import type { FormatOptions } from '../options.js';
import { print } from './streams.js';

export type CsvRecord = Readonly<Record<string, string | number | undefined>>;

/** Without a byte order mark, Excel does not read the file as UTF-8. */
export const csvHeader = (columns: readonly string[], { spreadsheet }: FormatOptions): string =>
  (spreadsheet ? '\uFEFF' : '') + csvRow(columns);

/** A row for each record, and a column for each field that any of them has. */
export function printCsv(records: readonly CsvRecord[], { spreadsheet }: FormatOptions): void {
  const columns = [...new Set(records.flatMap(Object.keys))];
  const cellOf = (value: CsvRecord[string] = ''): string =>
    spreadsheet && typeof value === 'string' && !/^\d{0,15}$/.test(value)
      ? asSpreadsheetText(value)
      : String(value);
  print(csvHeader(columns, { spreadsheet }));
  for (const record of records) print(csvRow(columns.map((column) => cellOf(record[column]))));
}
