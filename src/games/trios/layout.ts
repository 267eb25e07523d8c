import { DECK_SIZE } from '../../cards/card.js';
import { isSeen } from '../../cards/unseen.js';
import { indexes, sum } from '../../util/lists.js';
import { counted, listed } from '../../util/words.js';
import { badPosition, CHECK_CARDS, type Layout, withoutGaps } from '../layout.js';
import type { TrioRules } from '../rules.js';
import type { TrioGame } from './game.js';
import type { TrioPosition } from './position.js';
import { addUpAsTrios, type Pile, totalOf } from './trio.js';

const ASK_FOR_TURN = 'Say which pile was visited last, as in "Turn: 3".';

/** A written position has no past, so it counts as one in which no trio has been missed. */
export function trioLayout(game: TrioGame): Layout<TrioPosition> {
  const { rules } = game;
  return {
    parts: [
      ...indexes(rules.piles).map((pile) => ({ kind: 'pile' as const, number: pile + 1, places: DECK_SIZE })),
      { kind: 'hand', places: DECK_SIZE },
    ],
    counter: 'turn',
    discards: game.discards,
    read({ parts, turn: told }, gone) {
      const piles = parts.slice(0, -1).map(withoutGaps);
      const hand = withoutGaps(parts[rules.piles]);
      const isOpening = gone.length === 0 && piles[0].length === rules.openingRounds;
      const turn = told ?? (game.isRow && !isOpening ? 1 : undefined);
      const taken = fewestTriosTaken(rules, piles, turn);
      if (game.discards) demandTriosGone(rules, gone, taken, turn);
      else demandTriosUnder(rules, hand, taken);
      const cardsDealt = DECK_SIZE - hand.length + (game.discards ? 0 : 3 * taken);
      const visited = turn === undefined ? null : turn - 1;
      return game.arrive({ piles, hand, visited, cardsDealt, missed: false, isTold: true });
    },
    write: ({ piles, hand, visited }) => ({
      parts: [...piles, hand],
      // The cards that have gone show whether a row has been dealt to.
      ...(visited !== null && !(game.isRow && game.discards) && { turn: visited + 1 }),
    }),
  };
}

/** Throws unless the piles' sizes fit the turn: each that is left gains a card a round, and loses three at a time. */
function fewestTriosTaken(
  { openingRounds }: TrioRules,
  piles: readonly Pile[],
  turn: number | undefined,
): number {
  if (turn === undefined) {
    if (piles.every(({ length }) => length === openingRounds)) return 0;
    throw badPosition(ASK_FOR_TURN);
  }
  if (!Number.isInteger(turn) || turn < 1 || turn > piles.length) {
    throw badPosition(`The turn must be a pile from 1 to ${piles.length}.`);
  }
  const left = piles.flatMap(({ length }, pile) =>
    length > 0 ? [{ number: pile + 1, length, gained: length - openingRounds - Number(pile < turn) }] : [],
  );
  const odd = left.find(({ gained }) => (gained - left[0].gained) % 3 !== 0);
  if (odd) {
    const sizes = [left[0], odd].map(({ number, length }) => `${counted(length, 'card')} in pile ${number}`);
    throw badPosition(
      `No game has ${listed(sizes)} after a visit to pile ${turn}. Check the turn, and count the piles.`,
    );
  }
  let rounds = Math.max(...left.map(({ gained }) => gained));
  while (left.length > 0 && rounds < 0) rounds += 3;
  const cleared = piles.length - left.length;
  return cleared * Math.ceil(openingRounds / 3) + sum(left.map(({ gained }) => (rounds - gained) / 3));
}

function demandTriosGone({ totals }: TrioRules, gone: Pile, fewest: number, turn: number | undefined): void {
  const cards = `${counted(gone.length, 'card')} ${gone.length === 1 ? 'has' : 'have'} gone`;
  if (gone.length % 3 !== 0) throw badPosition(`${cards}, but they go three at a time. ${CHECK_CARDS}`);
  if (!addUpAsTrios(totals, gone))
    throw badPosition(
      `The cards that have gone make ${totalOf(gone)}, which their trios could not. ${CHECK_CARDS}`,
    );
  if (gone.length < 3 * fewest)
    throw badPosition(`${cards}, which is too few to leave this table. ${CHECK_CARDS}`);
  if (gone.length > 0 && turn === undefined) throw badPosition(ASK_FOR_TURN);
}

/** The trios that were taken last lie at the end of the hand. */
function demandTriosUnder({ totals }: TrioRules, hand: Pile, taken: number): void {
  for (let end = hand.length, left = taken; left > 0 && end >= 3; left--, end -= 3) {
    const trio = hand.slice(end - 3, end);
    if (trio.every(isSeen) && !totals.includes(totalOf(trio))) {
      const cards = `Cards ${end - 2} to ${end} of the hand must have gone under it as a trio`;
      throw badPosition(`${cards}, but they make ${totalOf(trio)}. ${CHECK_CARDS}`);
    }
  }
}
