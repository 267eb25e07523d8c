import { estimateDifference, findingOf, type PairedTally } from '../../odds/paired.js';
import { type Odds, type OddsResult, oddsOf } from '../../odds/result.js';
import { capitalised, counted, grouped } from '../../util/words.js';
import type { FormatOptions } from '../options.js';
import { type CsvRecord, printCsv } from '../output/csv-table.js';
import { print } from '../output/streams.js';
import { paragraph, style } from '../output/style.js';
import type { UnknownDeals } from './count-wins.js';
import { rateTable } from './print-results.js';
import { dealsPhrase, differenceInWords, playPhrase } from './wording.js';

export interface OddsComparison {
  readonly results: readonly OddsResult[];
  /** What tells each side from the other. */
  readonly labels: readonly string[];
  /** The sides differ in their rules, not in their player. */
  readonly ofRules: boolean;
  readonly paired: PairedTally;
  readonly unknown: UnknownDeals;
}

export function printComparison(comparison: OddsComparison, format: FormatOptions): void {
  const { results, paired, unknown } = comparison;
  const { deals, onlyFirst, onlySecond } = paired;
  const [first, second] = results.map(oddsOf);
  const { game, ranges } = first;
  const counts = { deals, unknown: unknown.deals, onlyFirst, onlySecond };
  const figures = { ...counts, ...estimateDifference(paired), finding: findingOf(paired) };
  if (format.json) print(JSON.stringify({ game, first, second, ...figures }));
  else if (format.csv) {
    const sides = { ...sideColumns('first', first), ...sideColumns('second', second) };
    printCsv([{ game, ranges: ranges.join(' '), ...sides, ...figures }], format);
  } else printInWords(comparison);
}

const SIDE_FIELDS = [
  'name',
  'player',
  'digest',
  'won',
  'unknown',
  'rate',
  'low',
  'high',
  'meanScore',
  'endless',
] as const;

/** Every comparison has the same columns, so the rows of many can go in one sheet. */
const sideColumns = (side: string, odds: Odds): CsvRecord =>
  Object.fromEntries(SIDE_FIELDS.map((field) => [side + capitalised(field), odds[field]]));

function printInWords(comparison: OddsComparison): void {
  const { results, labels, ofRules, paired, unknown } = comparison;
  const { figure, range } = differenceInWords(estimateDifference(paired));
  const lines = [
    `${labels.join(' against ')}: ${sharedConditions(comparison)}`,
    ...rateTable([[ofRules ? 'Rules' : 'Player', ...labels]], results, unknown),
    '',
    ...paragraph(splitSentence(comparison)),
    `  Difference: ${style.bold(figure)} points, with a 95% interval of ${range}`,
    ...paragraph(findingSentence(comparison)),
  ];
  print(lines.join('\n'));
}

/** What the two sides have in common. */
export function sharedConditions({ results, ofRules }: OddsComparison): string {
  const [first, second] = results;
  // Each mechanic has its own name for `simple`.
  const play = first.player === second.player ? playPhrase(first) : 'ordinary play';
  return `${ofRules ? play : first.name}, ${dealsPhrase(first)}`;
}

export function splitSentence({ labels: [first, second], ofRules, paired }: OddsComparison): string {
  const by = ofRules ? 'in' : 'by';
  const { onlyFirst, onlySecond } = paired;
  return `Won only ${by} ${first}: ${counted(onlyFirst, 'deal')}. Only ${by} ${second}: ${grouped(onlySecond)}.`;
}

export function findingSentence({ labels: [first, second], ofRules, paired }: OddsComparison): string {
  const wins = ofRules ? 'is won' : 'wins';
  return {
    first: `The difference is real: ${first} ${wins} more often than ${second}.`,
    second: `The difference is real: ${second} ${wins} more often than ${first}.`,
    'same-deals': 'No difference shows: exactly the same deals were won.',
    chance: 'The difference could be chance. It would take more deals to tell.',
    unsettled: 'There is no telling whether the difference is real: it depends on the unknown deals.',
  }[findingOf(paired)];
}
