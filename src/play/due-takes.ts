import { type Card, inCardOrder } from '../cards/card.js';
import type { Game, Position, Zone } from '../games/game.js';
import { carefulMoves } from '../games/judging.js';
import { cardsOf, formatMove, type Move } from '../games/move.js';
import { indexes } from '../util/lists.js';
import type { History } from './history.js';

/** The takes of which one must be made now, or passed over. */
export const takesDue = (game: Game, position: Position): (readonly Card[])[] =>
  game.takesFallDue ? carefulMoves(game, position).filter((move) => typeof move !== 'string') : [];

/** A moment at which a take was due. It counts once however many were open, since any of them would do. */
export interface DueTake {
  /** The moves played before it. */
  readonly at: number;
  readonly zone: Zone;
  /** Those that were taken, or else the first that could have been. */
  readonly cards: readonly Card[];
  readonly isCaught: boolean;
}

/**
 * The takes that fell due in the moves that stand, in a game that forgives no miss. Cards that were passed over count once
 * until they are taken, however often they come up. `overlooked` is what was open when the player said that nothing was.
 */
export function dueTakesIn(game: Game, history: History, overlooked?: readonly Card[]): DueTake[] {
  const takes: DueTake[] = [];
  const passedOver = new Set<string>();
  const nameOf = (move: Move): string => formatMove(inCardOrder(cardsOf(move)));
  const meet = (at: number, cards: readonly Card[], isCaught: boolean): void => {
    const position = history.positions[at];
    const open = isCaught ? [cards] : carefulMoves(game, position).map(cardsOf);
    const fresh = open.find((each) => !passedOver.has(nameOf(each)));
    if (fresh) takes.push({ at, zone: zoneHolding(game, position, fresh), cards: fresh, isCaught });
    if (isCaught) passedOver.delete(nameOf(cards));
    else for (const each of open) passedOver.add(nameOf(each));
  };
  for (const [at, { move }] of history.steps.slice(0, history.at).entries()) {
    const judgement = game.judge(history.positions[at], move);
    if (judgement.kind === 'miss') meet(at, judgement.overlooked, false);
    else if (typeof move !== 'string') meet(at, move, true);
  }
  if (overlooked) meet(history.at, overlooked, false);
  return takes;
}

export const zoneHolding = (game: Game, position: Position, [card]: readonly Card[]): Zone =>
  game.view(position).zones.filter(({ cards }) => cards.includes(card))[0];

/** How many of a take's cards come from the top of its pile. A whole pile counts as its bottom. */
export const cardsFromTop = (take: readonly Card[], pile: readonly Card[]): number =>
  Math.max(
    0,
    pile.findIndex((card) => !take.includes(card)),
  );

/** How many of these takes have none, one, two and three of their cards from the top. */
export const countByPlace = (
  takes: readonly (readonly [take: readonly Card[], pile: readonly Card[]])[],
): number[] => indexes(4).map((fromTop) => takes.filter((each) => cardsFromTop(...each) === fromTop).length);
