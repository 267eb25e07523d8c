import { type Card, ORDERED_DECK } from '../../../cards/card.js';
import { findEntry } from '../../../games/catalogue.js';
import type { TrioRules } from '../../../games/rules.js';
import { TrioGame } from '../../../games/trios/game.js';
import { CARDS_FROM_TOP, openTrios, type Pile, type Trio } from '../../../games/trios/trio.js';
import { cardsFromTop } from '../../../play/due-takes.js';
import { type SpottingSummary, weaknessOf } from '../../../progress/practice/spotting.js';
import type { Random } from '../../../util/random.js';

export const RULES = findEntry('10-20-30').rules as TrioRules;

/** A pile of three has only one place to look. */
const SHORTEST_PILE = 4;
/** A longer one has only more in its middle, and would make every card smaller. */
export const LONGEST_PILE = 8;
/** Some games go round for ever. */
const MOST_MOVES = 300;
/** How many trios a pile has, with 2 for two or more. Each is drawn afresh, so counting piles tells nothing. */
const TRIO_COUNTS = [0, 0, 0, 0, 0, 1, 1, 1, 1, 1, 2, 2];

export interface Question {
  readonly pile: Pile;
  readonly trios: readonly Trio[];
  /** It was picked for a place that the player overlooks. */
  readonly isAimed: boolean;
}

/** A pile, and what the player has made of it. */
export interface Attempt extends Question {
  readonly selected: readonly Card[];
  readonly found: readonly Trio[];
  /** Why the last tap came to nothing. A slip is no answer, and is not held against the player. */
  readonly slip?: 'out-of-reach' | 'found-already';
  readonly verdict?: 'right' | 'wrong';
  /** Three cards that were given as a trio, and are not one. */
  readonly miscounted?: Trio;
}

/** A pile from a real game. Once the player has overlooked a place, half of those with a trio have it in such a place. */
export function nextQuestion(random: Random, record: SpottingSummary): Question {
  const count = random.pick(TRIO_COUNTS);
  const aim = count > 0 && random.below(2) === 0 ? weakPlace(random, record) : undefined;
  const fits = (pile: Pile): boolean => {
    if (pile.length < SHORTEST_PILE || pile.length > LONGEST_PILE) return false;
    const places = openTrios(RULES, pile).map((trio) => cardsFromTop(trio, pile));
    return Math.min(places.length, 2) === count && (aim === undefined || places.includes(aim));
  };
  // The top three were once the bottom three, so they are a trio only in a game where that was missed.
  const isCareless = aim === CARDS_FROM_TOP['three-top'];
  let piles: Pile[] = [];
  while (piles.length === 0) piles = pilesOfGame(random, isCareless).filter(fits);
  const pile = random.pick(piles);
  return { pile, trios: openTrios(RULES, pile), isAimed: aim !== undefined };
}

/** The more a place is overlooked, the likelier it is. */
function weakPlace(random: Random, { places }: SpottingSummary): number | undefined {
  const tickets = places.flatMap((each, place) =>
    Array.from({ length: Math.ceil(100 * weaknessOf(each)) }, () => place),
  );
  return tickets.length > 0 ? random.pick(tickets) : undefined;
}

/** Every pile that has to be looked over in one game. A careless player misses one trio in three. */
function pilesOfGame(random: Random, isCareless: boolean): Pile[] {
  const game = new TrioGame(RULES);
  const piles: Pile[] = [];
  let position = game.start(random.shuffle([...ORDERED_DECK]));
  while (game.status(position) === 'playing' && piles.length < MOST_MOVES) {
    const misses = isCareless && position.hand.length > 0 && random.below(3) === 0;
    position = game.apply(position, misses ? 'deal' : (game.dueTrios(position)[0] ?? 'deal'));
    piles.push(position.piles[position.visited ?? 0]);
  }
  return piles;
}
