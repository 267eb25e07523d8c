import { type Card, ORDERED_DECK, type Rank, rankOf, rankPlural } from '../../cards/card.js';
import { AddendError } from '../../util/errors.js';
import { sum } from '../../util/lists.js';
import { listed } from '../../util/words.js';
import type { Game } from '../game.js';
import { ColumnGame, type ColumnPosition } from './game.js';
import { kindName, type Pairing } from './pairs.js';

const badPosition = (message: string): AddendError => new AddendError('bad-position', message);

/** Only where every card is in sight does the table tell the whole position. */
export function columnGame(game: Game): ColumnGame {
  if (game instanceof ColumnGame) return game;
  throw badPosition('A position can be given only in a game of open columns. Give the deal and its moves.');
}

/** Throws an AddendError unless some game could come to this position. No column may be taller than it is dealt. */
export function demandReachable(game: ColumnGame, position: ColumnPosition): void {
  const left = position.flat();
  const gone = ORDERED_DECK.filter((card) => !left.includes(card));
  if (!pairOff(gone, game.pairing)) throw badPosition(whyNotPaired(left, game.pairing));
  // A pair comes from two columns. Nothing else stands in the way, since the cards that have gone could have lain anywhere.
  const lopsided = position.findIndex(
    (cards, column) => 2 * (game.places[column].length - cards.length) > gone.length,
  );
  if (lopsided < 0) return;
  const cause = `${game.columnName(lopsided)} has lost more cards than all the others together`;
  throw badPosition(`${cause}, which no game can do. Check where each card lies.`);
}

function pairOff(cards: readonly Card[], { mates }: Pairing): boolean {
  const counts = mates.map((_, rank) => cards.filter((card) => rankOf(card) === rank).length);
  const tried = new Set<string>();
  const search = (left: readonly number[]): boolean => {
    const rank = left.findIndex((count) => count > 0);
    if (rank < 0) return true;
    if (tried.size === tried.add(left.join('')).size || linkedCards(rank, left, mates) % 2 === 1)
      return false;
    const rest = left.with(rank, left[rank] - 1);
    return mates[rank].some((mate) => rest[mate] > 0 && search(rest.with(mate, rest[mate] - 1)));
  };
  return search(counts);
}

/** How many cards a chain of pairs joins to this rank. An odd number spares a long search. */
function linkedCards(rank: Rank, left: readonly number[], mates: Pairing['mates']): number {
  const linked = new Set([rank]);
  for (const each of linked) for (const mate of mates[each]) if (left[mate] > 0) linked.add(mate);
  return sum([...linked].map((each) => left[each]));
}

function whyNotPaired(cards: readonly Card[], { kinds, isSimple }: Pairing): string {
  const count = (rank: number): number => cards.filter((card) => rankOf(card) === rank).length;
  const uneven = kinds.filter(([one, other]) =>
    one === other ? count(one) % 2 === 1 : count(one) !== count(other),
  );
  const counts = uneven.map(
    (kind) =>
      `${kindName(kind)} (${[...new Set(kind)].map((rank) => `${rankPlural(rank)}: ${count(rank)}`).join(', ')})`,
  );
  const which = isSimple
    ? `, but these are uneven: ${listed(counts)}`
    : ', and the missing ones do not pair off';
  return `Cards leave in pairs${which}. Check for a card that is left out or mistyped.`;
}
