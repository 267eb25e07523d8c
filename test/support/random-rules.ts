import { RANK_CODES } from '../../src/cards/card.js';
import { checkRules, RulesError } from '../../src/games/house/house-rules.js';
import { LIMITS, type Rules, TRIO_PLACES } from '../../src/games/rules.js';
import { indexes } from '../../src/util/lists.js';
import type { Random } from '../../src/util/random.js';

/** Discarding has solvers of its own, for several piles and for one row, so it is drawn as two more mechanics. */
export type Mechanic = Rules['mechanic'] | 'discarded trios' | 'a row of trios';

const within = (random: Random, [least, most]: readonly [number, number]): number =>
  least + random.below(most - least + 1);

const toss = (random: Random): boolean => random.below(2) === 0;

/** Each may be no game at all. */
const DRAFTS: Readonly<Record<Mechanic, (random: Random) => object>> = {
  trios: (random) => ({
    piles: within(random, LIMITS.piles),
    openingRounds: within(random, LIMITS.openingRounds),
    totals: toss(random)
      ? [10, 20, 30]
      : indexes(within(random, [2, 8])).map(() => within(random, LIMITS.totals)),
    places: random.shuffle([...TRIO_PLACES]).slice(random.below(TRIO_PLACES.length)),
    pickUp: random.pick(['bottom-first', 'pile-order']),
    choice: random.pick(['free', 'free', 'fixed']),
    missForfeits: toss(random),
  }),
  'discarded trios': (random) => ({
    ...DRAFTS.trios(random),
    // Most such rules are all but hopeless, so most draws are given a better chance.
    ...(random.below(4) > 0 && {
      piles: random.pick([2, 2, 3]),
      choice: 'free',
      totals: [10, 20, 30],
      places: TRIO_PLACES,
      missForfeits: false,
    }),
    mechanic: 'trios',
    taken: 'discarded',
  }),
  'a row of trios': (random) => ({
    ...DRAFTS['discarded trios'](random),
    piles: 1,
    openingRounds: within(random, [1, 3]),
    choice: 'free',
    missForfeits: false,
  }),
  columns: (random) => {
    const ranks = random.shuffle([...RANK_CODES]);
    const couples = random.pick([6, 6, 6, 5, 5, 4, 2, 0]);
    const extras = indexes(random.pick([0, 0, 0, 1, 2, 5]));
    return {
      columns: within(random, LIMITS.columns),
      spares: within(random, LIMITS.spares),
      pairs: [
        ...indexes(couples).map((couple) => ranks.slice(2 * couple, 2 * couple + 2)),
        ...ranks.slice(2 * couples).map((rank) => [rank, rank]),
        ...extras.map(() => [random.pick(ranks), random.pick(ranks)]),
      ],
    };
  },
  pyramid: (random) => ({
    passes: random.pick([1, 1, 2, 3, within(random, LIMITS.passes), 'unlimited', 'unlimited']),
    goal: random.pick(['pyramid', 'all-cards']),
    stockInPlay: toss(random),
    pairsWithCover: toss(random),
  }),
  grid: (random) => {
    const inSets = toss(random)
      ? RANK_CODES.slice(within(random, [7, 13]))
      : random.shuffle([...RANK_CODES]).slice(8);
    const sets: { ranks: string[]; suits: string }[] = [];
    const add = (ranks: string[]) => sets.push({ ranks, suits: random.pick(['any', 'any', 'same']) });
    for (const left = [...inSets]; left.length > 0; ) {
      const ranks = left.splice(0, within(random, LIMITS.ranks));
      add(ranks.length <= 2 && toss(random) ? [...ranks, ...ranks] : ranks);
    }
    // A second set with some of the same ranks makes the sets a matter of choice.
    if (sets.length > 0 && toss(random)) add(indexes(within(random, [2, 4])).map(() => random.pick(inSets)));
    return {
      places: within(random, LIMITS.places),
      total: within(random, [2, random.pick([15, 15, LIMITS.total[1]])]),
      groupSize: random.pick([2, 2, 3, within(random, LIMITS.groupSize), 'any']),
      sets,
    };
  },
};

export const MECHANICS = Object.keys(DRAFTS) as Mechanic[];

/** Valid rules, in standard form. */
export function randomRules(mechanic: Mechanic, random: Random): Rules {
  for (;;) {
    try {
      return checkRules({ mechanic, ...DRAFTS[mechanic](random) });
    } catch (error) {
      if (!(error instanceof RulesError)) throw error;
    }
  }
}
