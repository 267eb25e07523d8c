import type { NumberedDeal } from '../../src/cards/deals.js';
import { createExpert } from '../../src/games/experts.js';
import type { Rules } from '../../src/games/rules.js';
import { verdictOf } from '../../src/games/solve.js';
import { runToEnd } from '../../src/util/task.js';
import { counted, grouped } from '../../src/util/words.js';
import type { Report, Trial } from './check.js';

/** With a dozen figures to compare, two standard errors would often fail by luck. */
const MOST_ERRORS = 3;

/** The rows of the published table that each game answers for, by how they begin. */
const ROWS: ReadonlyMap<string, string> = new Map([
  ['decade', 'Decade\tone row'],
  ['fourteen', 'Fourteen Out\t'],
  ['pyramid', 'Pyramid\tclear pyramid'],
  ['pyramid-classic', 'Pyramid\tall 52'],
  ['elevens', 'Elevens\t'],
  ['tens', 'Tens\t'],
  ['thirteens', 'Thirteens\t'],
]);

interface Figure {
  readonly rules: string;
  readonly deals: number;
  /** The rate lies between these, which differ where it was rounded or some deals were undecided. */
  readonly least: number;
  readonly most: number;
}

export function checkPublishedOdds({ id, expert, deals, outside }: Trial): Report | undefined {
  const start = ROWS.get(id);
  if (!outside || !start) return undefined;
  const rows = outside.lines('published-odds.tsv').filter((row) => row.startsWith(start));
  const faults: string[] = rows.length === 0 ? ['no figure was found'] : [];
  const results = rows.map(readFigure).map((figure) => {
    const { winnable, unknown } = tally(variant(expert.game.rules, figure.rules), deals);
    const rate = winnable / deals.length;
    const errors = errorsApart(rate, deals.length, figure);
    if (unknown > 0) faults.push(`${figure.rules}: ${grouped(unknown)} unknown`);
    if (Math.abs(errors) > MOST_ERRORS) faults.push(`${figure.rules}: more than sampling error`);
    const published = [...new Set([figure.least, figure.most])].map(percent).join(' to ');
    return `\n     ${figure.rules}: ${grouped(winnable)} won, ${percent(rate)} against ${published}, ${errors.toFixed(1)} standard errors`;
  });
  return { summary: `${counted(deals.length, 'deal')} against published odds${results.join('')}`, faults };
}

function readFigure(row: string): Figure {
  const [, rules, won, count, percentage] = row.split('\t');
  const deals = Number(count);
  if (won === 'NA') {
    const rounding = 0.5 / 10 ** (percentage.split('.')[1]?.length ?? 0);
    const [least, most] = [-rounding, rounding].map((error) => (Number(percentage) + error) / 100);
    return { rules, deals, least, most };
  }
  const undecided = Number(/(\d+) undecided/.exec(rules)?.[1] ?? 0);
  return { rules, deals, least: Number(won) / deals, most: (Number(won) + undecided) / deals };
}

function variant(rules: Rules, words: string): Rules {
  if (rules.mechanic !== 'pyramid') return rules;
  const passes = Number(/(\d+) pass/.exec(words)?.[1]) || 'unlimited';
  return { ...rules, passes, pairsWithCover: !words.includes('no overlap') };
}

function tally(rules: Rules, deals: readonly NumberedDeal[]): { winnable: number; unknown: number } {
  const expert = createExpert(rules);
  const counts = { winnable: 0, unwinnable: 0, unknown: 0 };
  for (const { deck } of deals) counts[runToEnd(verdictOf(expert, expert.game.start(deck)))]++;
  return counts;
}

/** The gap to the nearest rate that the figure allows, over the standard error of the two samples' difference. */
function errorsApart(rate: number, deals: number, figure: Figure): number {
  const nearest = Math.min(Math.max(rate, figure.least), figure.most);
  return (rate - nearest) / Math.sqrt(nearest * (1 - nearest) * (1 / deals + 1 / figure.deals));
}

const percent = (rate: number): string => `${(100 * rate).toFixed(2)}%`;
