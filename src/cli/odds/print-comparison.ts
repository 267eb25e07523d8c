import { estimateDifference, findingOf, type Pairing } from '../../odds/paired.js';
import { oddsOf, type Run } from '../../odds/result.js';
import { counted, grouped } from '../../util/words.js';
import { print } from '../output/streams.js';
import { paragraph, style } from '../output/style.js';
import { rateTable } from './print-results.js';
import { dealsPhrase, decimalsFor, playPhrase, points } from './wording.js';

export interface Comparison {
  readonly runs: readonly Run[];
  /** What tells each side from the other. */
  readonly labels: readonly string[];
  /** The sides differ in their rules, not in their player. */
  readonly ofRules: boolean;
  readonly pairing: Pairing;
}

export function printComparison(comparison: Comparison, asJson = false): void {
  const { runs, labels, ofRules, pairing } = comparison;
  const { deals, onlyFirst, onlySecond } = pairing;
  const estimate = estimateDifference(pairing);
  if (asJson) {
    const [first, second] = runs.map(oddsOf);
    const counts = { deals, onlyFirst, onlySecond };
    print(
      JSON.stringify({
        game: first.game,
        first,
        second,
        ...counts,
        ...estimate,
        finding: findingOf(pairing),
      }),
    );
    return;
  }
  const [difference, low, high] = [estimate.difference, estimate.low, estimate.high].map((share) =>
    points(share, decimalsFor([estimate])),
  );
  const lines = [
    `${labels.join(' against ')}: ${settingOf(comparison)}`,
    ...rateTable(ofRules ? 'Rules' : 'Player', labels, runs),
    '',
    ...paragraph(splitSentence(comparison)),
    `  Difference: ${style.bold(difference)} points, with a 95% interval of ${low} to ${high}`,
    ...paragraph(findingSentence(comparison)),
  ];
  print(lines.join('\n'));
}

/** What the two sides have in common. */
export function settingOf({ runs, ofRules }: Comparison): string {
  const [first, second] = runs;
  // Each mechanic has its own name for `simple`.
  const play = first.player === second.player ? playPhrase(first) : 'simple play';
  return `${ofRules ? play : first.name}, ${dealsPhrase(first)}`;
}

export function splitSentence({ labels: [first, second], ofRules, pairing }: Comparison): string {
  const by = ofRules ? 'in' : 'by';
  const { onlyFirst, onlySecond } = pairing;
  return `Won only ${by} ${first}: ${counted(onlyFirst, 'deal')}. Only ${by} ${second}: ${grouped(onlySecond)}.`;
}

export function findingSentence({ labels: [first, second], ofRules, pairing }: Comparison): string {
  const wins = ofRules ? 'is won' : 'wins';
  return {
    first: `The difference is real: ${first} ${wins} more often than ${second}.`,
    second: `The difference is real: ${second} ${wins} more often than ${first}.`,
    'same-deals': 'No difference shows: exactly the same deals were won.',
    chance: 'The difference could be chance. It would take more deals to tell.',
    unsettled: 'There is no telling whether the difference is real: it depends on the unknown deals.',
  }[findingOf(pairing)];
}
