import { CATALOGUE, findEntry } from '../../src/games/catalogue.js';
import type { ColumnRules, GridRules, PyramidRules, Rules, TrioRules } from '../../src/games/rules.js';

export const TEN_TWENTY_THIRTY = findEntry('10-20-30').rules as TrioRules;
export const DECADE = findEntry('decade').rules as TrioRules;
export const TWELVES = findEntry('twelves').rules as ColumnRules;
export const PYRAMID = findEntry('pyramid').rules as PyramidRules;
export const ELEVENS = findEntry('elevens').rules as GridRules;
export const FIFTEENS = findEntry('fifteens').rules as GridRules;

export interface RuleSet {
  readonly id: string;
  readonly rules: Rules;
}

/** Other values for the rules' fields, so that no mechanic can lean on the catalogue's. */
const VARIANTS: readonly RuleSet[] = [
  { id: 'trios with a long opening', rules: { ...TEN_TWENTY_THIRTY, piles: 6, openingRounds: 5 } },
  {
    id: 'trios with no choices',
    rules: { ...TEN_TWENTY_THIRTY, piles: 5, openingRounds: 1, pickUp: 'pile-order', choice: 'fixed' },
  },
  { id: 'trios discarded from two piles', rules: { ...DECADE, piles: 2, missForfeits: true } },
  { id: 'uneven columns', rules: { ...TWELVES, columns: 7, spares: 2 } },
  {
    id: 'columns where a rank has two mates',
    rules: { ...TWELVES, columns: 6, pairs: [...TWELVES.pairs, ['A', 'K'], ['J', 'Q']] },
  },
  {
    id: 'a pyramid with a hidden stock and no last pass',
    rules: { ...PYRAMID, passes: 'unlimited', stockInPlay: false, pairsWithCover: true },
  },
  {
    id: 'a grid with sets of one suit',
    rules: { ...ELEVENS, places: 13, groupSize: 3, sets: [{ ranks: ['J', 'Q', 'K'], suits: 'same' }] },
  },
];

export const RULE_SETS: readonly RuleSet[] = [...CATALOGUE, ...VARIANTS];
