import { type Card, ORDERED_DECK, type Rank, rankOf, rankPlural } from '../../cards/card.js';
import { sum } from '../../util/lists.js';
import { listed } from '../../util/words.js';
import { badPosition, CHECK_CARDS, type Layout, withoutGaps } from '../layout.js';
import type { ColumnGame, ColumnPosition } from './game.js';
import { kindName, type Pairing } from './pairs.js';

export function columnLayout(game: ColumnGame): Layout<ColumnPosition> {
  const { columns, spares } = game.rules;
  return {
    parts: [
      ...game.shape.columns.map(({ length }, column) => ({
        kind: 'column' as const,
        number: column + 1,
        places: length,
      })),
      ...(spares > 0 ? [{ kind: 'spares' as const, places: spares, hasGaps: true }] : []),
    ],
    discards: true,
    read({ parts }, gone) {
      const position = [...parts.slice(0, columns), ...(parts[columns] ?? []).map((card) => [card])].map(
        withoutGaps,
      );
      demandReachable(game, position, gone);
      return position;
    },
    write: (position) => ({
      parts: [
        ...position.slice(0, columns),
        ...(spares > 0 ? [position.slice(columns).map((spare) => spare[0] ?? null)] : []),
      ],
    }),
  };
}

function demandReachable(game: ColumnGame, position: ColumnPosition, gone: readonly Card[]): void {
  const left = ORDERED_DECK.filter((card) => !gone.includes(card));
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
  return `Cards leave in pairs${which}. ${CHECK_CARDS}`;
}
