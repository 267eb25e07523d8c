import { estimateDifference, findingOf, type PairedTally } from '../../odds/paired.js';
import { type OddsResult, oddsOf } from '../../odds/result.js';
import { counted, grouped } from '../../util/words.js';
import { print } from '../output/streams.js';
import { paragraph, style } from '../output/style.js';
import { rateTable } from './print-results.js';
import { dealsPhrase, differenceInWords, playPhrase } from './wording.js';

export interface OddsComparison {
  readonly results: readonly OddsResult[];
  /** What tells each side from the other. */
  readonly labels: readonly string[];
  /** The sides differ in their rules, not in their player. */
  readonly ofRules: boolean;
  readonly paired: PairedTally;
}

export function printComparison(comparison: OddsComparison, asJson = false): void {
  const { results, labels, ofRules, paired } = comparison;
  const { deals, onlyFirst, onlySecond } = paired;
  const estimate = estimateDifference(paired);
  if (asJson) {
    const [first, second] = results.map(oddsOf);
    const counts = { deals, onlyFirst, onlySecond };
    const finding = findingOf(paired);
    print(JSON.stringify({ game: first.game, first, second, ...counts, ...estimate, finding }));
    return;
  }
  const { figure, range } = differenceInWords(estimate);
  const lines = [
    `${labels.join(' against ')}: ${sharedConditions(comparison)}`,
    ...rateTable(ofRules ? 'Rules' : 'Player', labels, results),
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
