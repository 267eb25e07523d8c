import { createExpert } from '../../games/experts.js';
import { binsOf } from '../../odds/distribution.js';
import { type OddsResult, oddsOf } from '../../odds/result.js';
import { asSpreadsheetText, csvRow } from '../../util/csv.js';
import { sum } from '../../util/lists.js';
import { counted, grouped } from '../../util/words.js';
import type { Sweep } from '../input/rule-changes.js';
import type { FormatOptions } from '../options.js';
import { csvHeader } from '../output/answers.js';
import { print } from '../output/streams.js';
import { paragraph, style } from '../output/style.js';
import {
  asPercent,
  binName,
  decimalsFor,
  headline,
  measureName,
  percentRange,
  summaryOf,
} from './wording.js';

export const CSV_HELP = 'print a CSV row a result, or a row a value of a distribution';

/** A sweep has a result for each of its values. */
export function printResults(results: readonly OddsResult[], format: FormatOptions, sweep?: Sweep): void {
  if (format.json) for (const result of results) print(JSON.stringify(oddsOf(result)));
  else if (format.csv) printCsv(results, format, sweep);
  else {
    const [first] = results;
    const table = sweep && [headline(first, sweep.name), ...rateTable(sweep.field, sweep.values, results)];
    const singles = results.filter(({ distribution }) => distribution || !sweep);
    const blocks = singles.map((result) => [headline(result), ...details(result), ...histogram(result)]);
    print((table ? [table, ...blocks] : blocks).map((lines) => lines.join('\n')).join('\n\n'));
  }
}

function details(result: OddsResult): string[] {
  const odds = oddsOf(result);
  const { rules, deals, won, rate, meanScore } = odds;
  const decimals = decimalsFor([odds]);
  const { most, unit } = createExpert(rules).game.scoring;
  const oneIn = rate > 0 && rate < 0.4 ? `, or 1 in ${grouped(Math.round(1 / rate))}` : '';
  return [
    `  Won ${grouped(won)} of ${grouped(deals)}: ${style.bold(asPercent(rate, decimals))}${oneIn}`,
    `  95% interval: ${percentRange(odds, decimals)}`,
    ...(meanScore === undefined ? [] : [`  Mean score: ${meanScore.toFixed(2)} of ${counted(most, unit)}`]),
    ...unknownLines([result]),
  ];
}

function unknownLines(results: readonly OddsResult[]): string[] {
  const unknown = sum(results.map(({ tally }) => tally.unknown));
  if (unknown === 0) return [];
  return paragraph(
    `Unknown: ${grouped(unknown)}, counted as lost for the low end and as won for the high end. ${remedy(results, unknown)}`,
  );
}

function remedy(results: readonly OddsResult[], unknown: number): string {
  if (results.some(({ outOfMemory }) => outOfMemory === undefined))
    return 'A larger --budget or --memory may settle them.';
  const short = sum(results.map(({ outOfMemory = 0 }) => outOfMemory));
  if (short === 0) return 'The search ran out of budget. A larger --budget may settle them.';
  if (short === unknown) return 'The search ran out of memory. A larger --memory may settle them.';
  return `A larger --memory may settle ${grouped(short)} of them, and a larger --budget the rest.`;
}

/** A row for each result, under its label. */
export function rateTable(
  heading: string,
  labels: readonly string[],
  results: readonly OddsResult[],
): string[] {
  const all = results.map(oddsOf);
  const decimals = decimalsFor(all);
  const unknown = sum(all.map((odds) => odds.unknown));
  const columns = [
    [heading, ...labels],
    ['Won', ...all.map(({ won }) => grouped(won))],
    ['Rate', ...all.map(({ rate }) => asPercent(rate, decimals))],
    ['95% interval', ...all.map((odds) => percentRange(odds, decimals))],
  ];
  if (all.some(({ meanScore }) => meanScore !== undefined)) {
    columns.push(['Mean score', ...all.map(({ meanScore }) => meanScore?.toFixed(2) ?? '')]);
  }
  if (unknown > 0) columns.push(['Unknown', ...all.map((odds) => grouped(odds.unknown))]);
  return [...aligned(columns), ...unknownLines(results)];
}

/** The first column is set to the left, and the figures to the right. */
function aligned(columns: readonly (readonly string[])[]): string[] {
  const padded = columns.map((cells, at) => {
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => (at === 0 ? cell.padEnd(width) : cell.padStart(width)));
  });
  return columns[0].map((_, row) => `  ${padded.map((cells) => cells[row]).join('  ')}`.trimEnd());
}

const MOST_ROWS = 27;
const LONGEST_BAR = 36;

function histogram(result: OddsResult): string[] {
  const { distribution, tally } = result;
  if (!distribution) return [];
  const bins = binsOf(distribution, MOST_ROWS);
  const tallest = Math.max(...bins.map(({ deals }) => deals));
  const [heading, ...rows] = aligned([
    [distribution.of === 'score' ? 'Score' : 'Moves', ...bins.map(binName)],
    ['Deals', ...bins.map(({ deals }) => grouped(deals))],
    ['Won', ...bins.map(({ won }) => grouped(won))],
    ['Share', ...bins.map(({ deals }) => asPercent(deals / tally.deals, 1))],
  ]);
  const bars = bins.map(({ deals }) => '█'.repeat(Math.round((LONGEST_BAR * deals) / tallest)));
  return [
    '',
    `  ${measureName(result, distribution)}: ${summaryOf(distribution)}`,
    heading,
    ...rows.map((row, at) => `${row}  ${bars[at]}`.trimEnd()),
  ];
}

type CsvRecord = Readonly<Record<string, string | number | undefined>>;

function csvRecords(result: OddsResult, varied: CsvRecord): CsvRecord[] {
  const { game, name, player, digest, ranges, deals, won, unknown, rate, low, high, meanScore } =
    oddsOf(result);
  const subject = { game, name, ...varied, player, digest, ranges: ranges.join(' ') };
  const { distribution } = result;
  if (!distribution) return [{ ...subject, deals, won, unknown, rate, low, high, meanScore }];
  return distribution.values.map((value, at) => ({
    ...subject,
    [distribution.of]: value,
    deals: distribution.deals[at],
    won: distribution.won[at],
    share: distribution.deals[at] / deals,
  }));
}

function printCsv(results: readonly OddsResult[], { spreadsheet }: FormatOptions, sweep?: Sweep): void {
  const records = results.flatMap((result, at) =>
    csvRecords(result, sweep ? { [sweep.field]: sweep.values[at] } : {}),
  );
  const columns = [...new Set(records.flatMap(Object.keys))];
  const cellOf = (value: CsvRecord[string] = ''): string =>
    spreadsheet && typeof value === 'string' && !/^\d{0,15}$/.test(value)
      ? asSpreadsheetText(value)
      : String(value);
  print(csvHeader(columns, { spreadsheet }));
  for (const record of records) print(csvRow(columns.map((column) => cellOf(record[column]))));
}
