import { type Card, cardOf, ORDERED_DECK, RANKS, type Rank, rankFromCode, rankOf } from '../../cards/card.js';
import { distinctBy, indexes, isPartOf, subsetsOf } from '../../util/lists.js';
import type { CardSet, GridRules } from '../rules.js';

/**
 * Cards that play alike are one class: a whole rank, unless a set of one suit has that rank in it, and then each
 * card by itself. A class goes by the number of its first card.
 */
export type CardClass = number;

/** The classes of the cards in a move, one entry for each card, highest first. */
export type Group = readonly CardClass[];

const SUITS = indexes(4);

/** Every group that the rules allow, worked out once. */
export class Groups {
  /** The ranks that leave by adding up. */
  readonly adding: readonly Rank[];
  /** For each card. */
  readonly classes: readonly CardClass[];
  readonly sets: readonly Group[];
  /** The sets, then the sums with the highest cards first, which keeps low cards for where they are needed. */
  readonly all: readonly Group[];
  /** The groups that share no class with another. There is never a reason to put one off. */
  readonly certain: ReadonlySet<Group>;

  constructor(rules: GridRules) {
    const ranksIn = (sets: readonly CardSet[]): Rank[] =>
      sets.flatMap(({ ranks }) => ranks.map(rankFromCode));
    const inSets = ranksIn(rules.sets);
    const suited = ranksIn(rules.sets.filter(({ suits }) => suits === 'same'));
    this.adding = RANKS.filter((rank) => !inSets.includes(rank));
    this.classes = ORDERED_DECK.map((card) =>
      suited.includes(rankOf(card)) ? card : cardOf(rankOf(card), 0),
    );
    this.sets = rules.sets.flatMap((set) => this.groupsOfSet(set));
    const mostCards = Math.min(rules.places, rules.groupSize === 'any' ? Infinity : rules.groupSize);
    const sums = sumsTo(rules.total, this.adding, mostCards).map((ranks) =>
      ranks.map((rank) => cardOf(rank, 0)),
    );
    this.all = [...this.sets, ...sums];
    const groupsWith = ORDERED_DECK.map(
      (cardClass) => this.all.filter((group) => group.includes(cardClass)).length,
    );
    this.certain = new Set(
      this.all.filter((group) => group.every((cardClass) => groupsWith[cardClass] === 1)),
    );
  }

  groupOf(cards: readonly Card[]): Group {
    return cards.map((card) => this.classes[card]).sort((first, second) => second - first);
  }

  /** The groups that these cards can make. */
  openIn(cards: readonly Card[]): Group[] {
    const held = this.groupOf(cards);
    return this.all.filter((group) => isPartOf(group, held));
  }

  isAnyOpenIn(cards: readonly Card[]): boolean {
    const held = this.groupOf(cards);
    return this.all.some((group) => isPartOf(group, held));
  }

  /** Every way to make a group from these cards. */
  waysToMake(group: Group, cards: readonly Card[]): Card[][] {
    return everyMix(
      [...new Set(group)].map((cardClass) =>
        subsetsOf(
          cards.filter((card) => this.classes[card] === cardClass),
          group.filter((each) => each === cardClass).length,
        ),
      ),
    );
  }

  groupsOfSet({ ranks: codes, suits }: CardSet): Group[] {
    const ranks = codes.map(rankFromCode);
    const hands =
      suits === 'same'
        ? SUITS.map((suit) => ranks.map((rank) => cardOf(rank, suit)))
        : everyMix(ranks.map((rank) => SUITS.map((suit) => [cardOf(rank, suit)])));
    const possible = hands.filter((cards) => new Set(cards).size === cards.length);
    return distinctBy(
      possible.map((cards) => this.groupOf(cards)),
      (group) => group.join(),
    );
  }
}

/** Each way to reach a total with up to four cards of each of these ranks, which rise. */
function sumsTo(total: number, ranks: readonly Rank[], mostCards: number): Rank[][] {
  if (total === 0) return [[]];
  const highest = ranks.at(-1);
  if (highest === undefined) return [];
  return [4, 3, 2, 1, 0]
    .filter((count) => count <= mostCards && count * highest <= total)
    .flatMap((count) =>
      sumsTo(total - count * highest, ranks.slice(0, -1), mostCards - count).map((rest) => [
        ...indexes(count).map(() => highest),
        ...rest,
      ]),
    );
}

/** Every way to take one option from each list. */
function everyMix(lists: readonly (readonly Card[][])[]): Card[][] {
  return lists.reduce<Card[][]>(
    (mixes, options) => mixes.flatMap((mix) => options.map((option) => mix.concat(option))),
    [[]],
  );
}
