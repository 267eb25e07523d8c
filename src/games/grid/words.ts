import {
  DECK_SIZE,
  RANKS,
  type Rank,
  rankFromCode,
  rankLabel,
  rankName,
  rankPlural,
} from '../../cards/card.js';
import { capitalised, counted, listed, NUMBER_NAMES, sentences } from '../../util/words.js';
import type { RulesSection } from '../game.js';
import { valuesInWords } from '../judging.js';
import type { CardSet, GridRules } from '../rules.js';
import type { Groups } from './groups.js';

export function describeGrid(rules: GridRules, groups: Groups): RulesSection[] {
  const sets = `The other cards leave only in sets: ${listed(rules.sets.map(setName), 'or')}.`;
  return [
    {
      title: 'The deal',
      text: `${counted(rules.places, 'card')} lie face up, and the other ${DECK_SIZE - rules.places} are the stock.`,
    },
    { title: 'A group', text: sumsInWords(rules, groups) },
    ...(rules.sets.length > 0 ? [{ title: 'A set', text: sets }] : []),
    { title: 'Playing', text: 'Take away a group, and its gaps are refilled from the stock at once.' },
    { title: 'Winning', text: 'Take all 52 cards to win. The game is lost when no group is on the table.' },
  ];
}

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

function sumsInWords(rules: GridRules, groups: Groups): string {
  const { total, groupSize } = rules;
  const { adding } = groups;
  const size = groupSize === 'any' ? 'any number of' : groupSize === 2 ? 'two' : `up to ${groupSize}`;
  const isRun = adding.length > 2 && adding.length === adding[adding.length - 1] - adding[0] + 1;
  const ranks = isRun
    ? `${rankLabel(adding[0])} to ${rankLabel(adding[adding.length - 1])}`
    : listed(adding.map(rankLabel));
  return sentences(
    `Take ${size} cards that add up to ${total}, in any suits, using ${ranks}.`,
    notAddedWarning(rules, groups),
    valuesInWords(adding),
    adding.includes(total) ? `${capitalised(rankPlural(total))} leave alone.` : '',
  );
}
