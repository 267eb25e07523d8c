import { RANKS, type Rank, rankPlural } from '../../cards/card.js';
import { isPartOf } from '../../util/lists.js';
import { capitalised, listed } from '../../util/words.js';

export interface Fault {
  readonly field: string;
  readonly reason: string;
}

/** Cards that play alike have the same number here. */
type Cards = readonly number[];

const MOST_SPLITS_TRIED = 5000;
export const ALWAYS_LEFT = 'Some cards would always be left over, so no deal could be won.';

/** The fault, if there are ranks that can never leave the table. */
export function stranded(field: string, leaves: (rank: Rank) => boolean, cause: string): Fault | undefined {
  const ranks = RANKS.filter((rank) => !leaves(rank)).map(rankPlural);
  return ranks.length > 0
    ? { field, reason: `${capitalised(listed(ranks))} can never leave: ${cause}.` }
    : undefined;
}

/** Whether cards, lowest first, can all be put in groups, each highest first. If it is too hard to tell, they pass. */
export function canSplit(cards: Cards, groups: readonly Cards[]): boolean {
  const tried = new Set<string>();
  const splits = (left: Cards): boolean => {
    if (left.length === 0 || tried.size > MOST_SPLITS_TRIED) return true;
    if (tried.size === tried.add(left.join()).size) return false;
    return groups.some(
      (group) => group[0] === left[0] && isPartOf(group, left) && splits(without(left, group)),
    );
  };
  return splits(cards.toReversed());
}

function without(cards: Cards, group: Cards): Cards {
  let found = 0;
  const left: number[] = [];
  for (const card of cards) {
    if (card === group[found]) found++;
    else left.push(card);
  }
  return left;
}
