import { type Card, cardLabel, type Rank, rankName, rankOf, rankPlural } from '../../cards/card.js';
import { capitalised, listed, NUMBER_NAMES } from '../../util/words.js';
import type { ColumnPosition } from './game.js';
import { type Kind, kindName } from './pairs.js';

export const NO_SHORT_REASON =
  'There is no short reason: every order of play fails, but it takes a long search to show it.';

/** A block of more kinds is counted, not spelt out. Its cards show it. */
const MOST_KINDS_SPELT_OUT = 3;
const MOST_KINDS_NAMED = 5;

/** `5♣ over 4♣` */
export const stackInWords = (stack: readonly Card[]): string => stack.map(cardLabel).reverse().join(' over ');

/** `stacks` are the blocking cards as they lie, and `left` is every card on the table. */
export function obstacleInWords(
  kinds: readonly Kind[],
  stacks: ColumnPosition,
  left: readonly Card[],
): string {
  if (kinds.length === 1 && stacks.length === 1) return crowdedColumn(kinds[0], stacks[0], left);
  const names = listed(kinds.map(kindName));
  if (kinds.length > MOST_KINDS_SPELT_OUT) {
    const pairs = kinds.length > MOST_KINDS_NAMED ? `${kinds.length} kinds of pair` : `the ${names} pairs`;
    return `These ${stacks.flat().length} cards of ${pairs} lock each other in. Even with every other card out of the way, no order clears them.`;
  }
  const headline = [
    `The ${names} pairs bury their own mates`,
    `The ${names} pairs cross`,
    `The ${names} pairs lock each other in`,
  ][kinds.length - 1];
  const lie = stacks.map(stackInWords).join('; ');
  return `${headline}: ${lie}. Even with every other card out of the way, no order clears these.`;
}

/** Where a rank has several mates, earlier moves can leave numbers that no order would pair off. */
export const unevenInWords = (kinds: readonly Kind[]): string =>
  `The cards left for the ${listed(kinds.map(kindName))} pairs do not come out even, wherever they lie.`;

function crowdedColumn([first, second]: Kind, stack: readonly Card[], left: readonly Card[]): string {
  const ofRank = (cards: readonly Card[], rank: Rank): Card[] =>
    cards.filter((card) => rankOf(card) === rank);
  const lone = first === second ? undefined : stack.find((card) => ofRank(stack, rankOf(card)).length === 1);
  if (lone !== undefined) {
    const mate = first + second - rankOf(lone);
    const mates =
      ofRank(left, mate).length > 1 ? `every ${rankName(mate)} that is left` : `the last ${rankName(mate)}`;
    const place = lone === stack.at(-1) ? 'over' : lone === stack[0] ? 'under' : 'in one column with';
    return `${cardLabel(lone)} lies ${place} ${mates}, so it can never be paired.`;
  }
  const counts = [...new Set([first, second])].map(
    (rank) => `${NUMBER_NAMES[ofRank(stack, rank).length]} ${rankPlural(rank)}`,
  );
  return `${capitalised(listed(counts))} lie in one column. They cannot pair with each other, and too few mates lie elsewhere.`;
}
