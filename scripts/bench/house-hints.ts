import { findEntry } from '../../src/games/catalogue.js';
import { checkRules } from '../../src/games/house/house-rules.js';
import { type Rules, TRIO_PLACES } from '../../src/games/rules.js';
import { indexes } from '../../src/util/lists.js';
import { Random } from '../../src/util/random.js';
import type { Task } from '../../src/util/task.js';
import { playAtRandom } from '../../test/support/random-play.js';
import { MECHANICS, randomRules } from '../../test/support/random-rules.js';
import { createExpert, hint, numberedDeck, rateMoves, runToEnd } from './built.js';

export interface HouseHints {
  readonly rules: string;
  /** Hints and ratings, each with and without peeking. */
  readonly calls: number;
  /** Of the hints, which are half of the calls. */
  readonly guesses: number;
  /** In milliseconds, with no warming up. */
  readonly worst: number;
  readonly target: number;
}

const like = (id: string, changes: object): Rules => checkRules({ ...findEntry(id).rules, ...changes });
const grid = (places: number, total: number, groupSize: number | 'any'): Rules =>
  like('thirteens', { places, total, groupSize });

const ofAnySuit = (ranks: string): object => ({ ranks: [...ranks], suits: 'any' });
const columns = (columns: number, spares: number, pairs: string): Rules =>
  like('twelves', { columns, spares, pairs: pairs.split(' ').map((pair) => [...pair]) });

/** The slowest rules known for each mechanic, each with a deal that is hard under them. */
const HARD: readonly (readonly [string, Rules, number])[] = [
  ['20 places, 28, fours', grid(20, 28, 4), 1],
  ['12 places, 14', grid(12, 14, 'any'), 1],
  [
    '20 places, 24, any',
    like('fifteens', { places: 20, total: 24, sets: [ofAnySuit('QQQQ'), ofAnySuit('QQKK')] }),
    71,
  ],
  ['20 places, 28, any', grid(20, 28, 'any'), 1],
  ['forgiving 10 and 20', like('10-20-30', { totals: [10, 20], missForfeits: false }), 1],
  [
    'forgiving, two piles',
    like('10-20-30', {
      piles: 2,
      openingRounds: 1,
      totals: [6, 21],
      places: TRIO_PLACES,
      missForfeits: false,
    }),
    6,
  ],
  ['columns, 13 kinds', columns(13, 6, 'AK 22 26 33 44 55 66 77 7K 88 9J TT QQ'), 132],
  ['columns, two mates', columns(12, 5, 'A5 24 38 3Q 6T 7Q 9K JJ'), 114],
  [
    'pyramid, one pass',
    like('pyramid', { passes: 1, goal: 'pyramid', stockInPlay: true, pairsWithCover: true }),
    10,
  ],
  ['pyramid, all cards', like('pyramid-classic', { passes: 2, pairsWithCover: true }), 1],
];

const RANDOM_RULES = 12;
const TARGET = 2000;

export function* measureHouseHints(): Generator<HouseHints> {
  for (const [name, rules, deal] of HARD) yield measure(name, [[rules, deal]]);
  for (const mechanic of MECHANICS) {
    const cases = indexes(RANDOM_RULES).map(
      (at) => [randomRules(mechanic, new Random(at + 1)), at + 1] as const,
    );
    yield measure(`random ${mechanic}`, cases);
  }
}

/** Asks at the first choice of a game played at random, where the most is left to search. */
function measure(name: string, cases: readonly (readonly [Rules, number])[]): HouseHints {
  const times: number[] = [];
  let guesses = 0;
  const timed = <Result>(task: Task<Result>): Result => {
    const started = performance.now();
    const result = runToEnd(task);
    times.push(performance.now() - started);
    return result;
  };
  for (const [rules, deal] of cases) {
    const expert = createExpert(rules);
    const { positions } = playAtRandom(expert.game, numberedDeck('', deal), new Random(deal), 60);
    const position = positions.slice(0, -1).find((each) => expert.choices(each).length > 1) ?? positions[0];
    for (const peek of [false, true]) {
      if (timed(hint(expert, position, { peek })).isGuess) guesses++;
      timed(rateMoves(expert, position, { peek }));
    }
  }
  return { rules: name, calls: times.length, guesses, worst: Math.max(...times), target: TARGET };
}
