import { createExpert } from '../../games/experts.js';
import { binsOf } from '../../odds/distribution.js';
import { type OddsResult, oddsOf } from '../../odds/result.js';
import { counted, grouped } from '../../util/words.js';
import type { Sweep } from '../input/rule-changes.js';
import type { FormatOptions } from '../options.js';
import { type CsvRecord, printCsv } from '../output/csv-table.js';
import { print } from '../output/streams.js';
import { paragraph, style } from '../output/style.js';
import type { UnknownDeals } from './count-wins.js';
import {
  asPercent,
  binName,
  dealsPhrase,
  decimalsFor,
  headline,
  measureName,
  percentRange,
  summaryOf,
} from './wording.js';

export const CSV_HELP = 'print a CSV row a result, or a row a value of a distribution';

/** What `odds` found: for each player in turn, a result for each value of the sweep, or else one. */
export interface Study {
  readonly results: readonly OddsResult[];
  /** What tells each player from the others. */
  readonly players: readonly string[];
  readonly sweep?: Sweep;
  readonly unknown: UnknownDeals;
}

export function printStudy(study: Study, format: FormatOptions): void {
  const { results, players, sweep, unknown } = study;
  if (format.json || format.csv || (players.length === 1 && !sweep)) {
    printResults(results, format, sweep);
    return;
  }
  const values = sweep?.values ?? [''];
  const labels = [
    ...(players.length > 1 ? [['Player', ...players.flatMap((player) => values.map(() => player))]] : []),
    ...(sweep ? [[sweep.field, ...players.flatMap(() => values)]] : []),
  ];
  const table = [conditionsOf(study), ...rateTable(labels, results, unknown)];
  printBlocks([table, ...results.filter(({ distribution }) => distribution).map(inFull)]);
}

/** What all its results have in common. */
export function conditionsOf({ results: [first], players, sweep }: Study): string {
  const { name } = sweep ?? first;
  return players.length > 1 ? `${name}, ${dealsPhrase(first)}` : headline(first, name);
}

/** Prints each by itself. A sweep gives CSV a column for its field. */
export function printResults(results: readonly OddsResult[], format: FormatOptions, sweep?: Sweep): void {
  const variedAt = (at: number): CsvRecord =>
    sweep ? { [sweep.field]: sweep.values[at % sweep.values.length] } : {};
  if (format.json) for (const result of results) print(JSON.stringify(oddsOf(result)));
  else if (format.csv)
    printCsv(
      results.flatMap((result, at) => csvRecords(result, variedAt(at))),
      format,
    );
  else printBlocks(results.map(inFull));
}

const printBlocks = (blocks: readonly string[][]): void =>
  print(blocks.map((lines) => lines.join('\n')).join('\n\n'));

const inFull = (result: OddsResult): string[] => [headline(result), ...details(result), ...histogram(result)];

function details(result: OddsResult): string[] {
  const odds = oddsOf(result);
  const { rules, deals, won, unknown, rate, meanScore, endless } = odds;
  const decimals = decimalsFor([odds]);
  const { most, unit } = createExpert(rules).game.scoring;
  const oneIn = rate > 0 && rate < 0.4 ? `, or 1 in ${grouped(Math.round(1 / rate))}` : '';
  return [
    `  Won ${grouped(won)} of ${grouped(deals)}: ${style.bold(asPercent(rate, decimals))}${oneIn}`,
    `  95% interval: ${percentRange(odds, decimals)}`,
    ...(meanScore === undefined ? [] : [`  Mean score: ${meanScore.toFixed(2)} of ${counted(most, unit)}`]),
    ...(endless ? [`  Endless: ${grouped(endless)}, counted as not won`] : []),
    ...unknownLines({ deals: unknown, outOfMemory: result.outOfMemory }),
  ];
}

function unknownLines(unknown: UnknownDeals, isInSeveralRows = false): string[] {
  if (unknown.deals === 0) return [];
  const count = isInSeveralRows
    ? `${counted(unknown.deals, 'deal')} in one row or more`
    : grouped(unknown.deals);
  return paragraph(
    `Unknown: ${count}, counted as lost for the low end and as won for the high end. ${remedy(unknown)}`,
  );
}

function remedy({ deals, outOfMemory }: UnknownDeals): string {
  if (outOfMemory === undefined) return 'A larger --budget or --memory may settle them.';
  if (outOfMemory === 0) return 'The search ran out of budget. A larger --budget may settle them.';
  if (outOfMemory === deals) return 'The search ran out of memory. A larger --memory may settle them.';
  return `A larger --memory may settle ${grouped(outOfMemory)} of them, and a larger --budget the rest.`;
}

/** A row for each result of the same deals. Each column of labels begins with its heading. */
export function rateTable(
  labels: readonly (readonly string[])[],
  results: readonly OddsResult[],
  unknown: UnknownDeals,
): string[] {
  const all = results.map(oddsOf);
  const decimals = decimalsFor(all);
  const columns = [
    ...labels,
    ['Won', ...all.map(({ won }) => grouped(won))],
    ['Rate', ...all.map(({ rate }) => asPercent(rate, decimals))],
    ['95% interval', ...all.map((odds) => percentRange(odds, decimals))],
  ];
  if (all.some(({ meanScore }) => meanScore !== undefined)) {
    columns.push(['Mean score', ...all.map(({ meanScore }) => meanScore?.toFixed(2) ?? '')]);
  }
  if (all.some(({ endless }) => endless)) {
    columns.push(['Endless', ...all.map(({ endless }) => (endless === undefined ? '' : grouped(endless)))]);
  }
  if (unknown.deals > 0) columns.push(['Unknown', ...all.map((odds) => grouped(odds.unknown))]);
  const isInSeveralRows = all.filter((odds) => odds.unknown > 0).length > 1;
  return [...aligned(columns, labels.length), ...unknownLines(unknown, isInSeveralRows)];
}

/** The first columns are labels, which are set to the left. The figures are set to the right. */
function aligned(columns: readonly (readonly string[])[], labels = 1): string[] {
  const padded = columns.map((cells, at) => {
    const width = Math.max(...cells.map(({ length }) => length));
    return cells.map((cell) => (at < labels ? cell.padEnd(width) : cell.padStart(width)));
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

function csvRecords(result: OddsResult, varied: CsvRecord): CsvRecord[] {
  const { game, name, player, digest, ranges, deals, won, unknown, rate, low, high, meanScore, endless } =
    oddsOf(result);
  const subject = { game, name, ...varied, player, digest, ranges: ranges.join(' ') };
  const { distribution } = result;
  const figures = {
    deals,
    won,
    unknown,
    rate,
    low,
    high,
    meanScore,
    ...(endless !== undefined && { endless }),
  };
  if (!distribution) return [{ ...subject, ...figures }];
  return distribution.values.map((value, at) => ({
    ...subject,
    [distribution.of]: value,
    deals: distribution.deals[at],
    won: distribution.won[at],
    share: distribution.deals[at] / deals,
  }));
}
