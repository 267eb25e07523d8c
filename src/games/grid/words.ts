import { RANKS, type Rank, rankFromCode, rankLabel, rankName, rankPlural } from '../../cards/card.js';
import { capitalised, listed, NUMBER_NAMES } from '../../util/words.js';
import type { CardSet, GridRules } from '../rules.js';
import type { Groups } from './groups.js';

/** `J-Q-K`, `four tens` */
export function setName(set: CardSet): string {
  const ranks = set.ranks.map(rankFromCode);
  if (ranks.length === 1) return `any ${rankName(ranks[0])} alone`;
  if (new Set(ranks).size === 1) return `${NUMBER_NAMES[ranks.length]} ${rankPlural(ranks[0])}`;
  return ranks.map(rankLabel).join('-') + (set.suits === 'same' ? ' of one suit' : '');
}

export function setsWith({ sets }: GridRules, rank: Rank): string {
  return listed(sets.filter(({ ranks }) => ranks.map(rankFromCode).includes(rank)).map(setName), 'or');
}

export const notAdded = (ranks: readonly Rank[]): string =>
  `${capitalised(listed(ranks.map(rankPlural)))} aren't added.`;

/** Warns of the ranks that look as if they could help to make the total, but leave only in sets. Often empty. */
export function notAddedWarning({ total }: GridRules, { adding, all, sets }: Groups): string {
  // Nobody takes a court card for a number, unless another one is.
  const highest = adding.some((rank) => rank > 10) ? 13 : 10;
  const tempting = RANKS.filter((rank) => rank <= highest && rank < total && !adding.includes(rank));
  return tempting.length > 0 && all.length > sets.length ? notAdded(tempting) : '';
}
