import * as v from 'valibot';
import { cardOf, type Rank, rankOf } from '../../cards/card.js';
import { isPartOf, subsetsOf, sum } from '../../util/lists.js';
import { distinct, list, number, oneOf, ranks, ranksKey, type Schema } from '../house/schema.js';
import { ALWAYS_LEFT, canSplit, type Fault, stranded } from '../house/soundness.js';
import type { Mechanic } from '../mechanic.js';
import { type CardSet, type GridRules, LIMITS } from '../rules.js';
import { GridGame } from './game.js';
import { type CardClass, Groups } from './groups.js';
import { gridLayout } from './layout.js';
import { setName } from './words.js';

const MOST_SETS = 13;

const SetOfCards: Schema<CardSet> = v.strictObject(
  { ranks: ranks(...LIMITS.ranks), suits: oneOf(['any', 'same']) },
  'an object',
);

export const GRID: Mechanic<GridRules> = {
  schema: v.strictObject({
    mechanic: v.literal('grid'),
    places: number(LIMITS.places),
    total: number(LIMITS.total),
    groupSize: number(LIMITS.groupSize, 'any'),
    sets: distinct(list(SetOfCards, 0, MOST_SETS), (set) => ranksKey(set.ranks) + set.suits),
  }),
  faultIn,
  createGame: (rules) => new GridGame(rules),
  layoutOf: gridLayout,
};

function faultIn(rules: GridRules): Fault | undefined {
  const groups = new Groups(rules);
  const sets = rules.sets.map((set) => ({ name: setName(set), ways: groups.groupsOfSet(set) }));
  const impossible = sets.find(({ ways }) => ways.length === 0);
  if (impossible) return { field: 'sets', reason: 'A set of one suit cannot have a rank twice.' };
  for (const two of subsetsOf(sets, 2)) {
    const [inner, outer] = two.sort((first, second) => first.ways[0].length - second.ways[0].length);
    if (inner.ways.some((part) => outer.ways.some((whole) => isPartOf(part, whole)))) {
      const reason = `The group "${outer.name}" contains the group "${inner.name}", which would be taken first.`;
      return { field: 'sets', reason };
    }
  }
  const { adding, all, classes } = groups;
  if (adding.length === 0)
    return { field: 'sets', reason: 'Every rank is in a set, so nothing is added up.' };
  const leaves = (rank: Rank): boolean => all.some((group) => group.includes(cardOf(rank, 0)));
  const fault = stranded('total', leaves, `they are in no set, and in no group that makes ${rules.total}`);
  if (fault) return fault;
  const points = 4 * sum(adding);
  if (points % rules.total !== 0) {
    const cause = `The cards that are added come to ${points}, which ${rules.total} does not divide.`;
    return { field: 'total', reason: `${cause} ${ALWAYS_LEFT}` };
  }
  const isAdded = (cardClass: CardClass): boolean => adding.includes(rankOf(cardClass));
  const inSets = classes.filter((cardClass) => !isAdded(cardClass));
  if (!canSplit(inSets, all)) return { field: 'sets', reason: ALWAYS_LEFT };
  return canSplit(classes.filter(isAdded), all) ? undefined : { field: 'groupSize', reason: ALWAYS_LEFT };
}
