import { type Card, cardLabel } from '../../../cards/card.js';
import type { MechanicName, TrioPlace } from '../../../games/rules.js';
import type { TrioGame } from '../../../games/trios/game.js';
import { candidates } from '../../../games/trios/trio.js';
import { zoneHolding } from '../../../play/due-takes.js';
import { currentPosition } from '../../../play/history.js';
import { listed } from '../../../util/words.js';
import type { TableState } from '../../session/mode.js';

/** What a player must be told, in a mechanic where it matters how the real cards are picked up. */
interface Handling {
  /** What tells this take from others that are open. */
  whereIs(table: TableState, take: readonly Card[]): string;
  howToTake(table: TableState, take: readonly Card[]): string;
}

const TRIO_PLACES: Readonly<Record<TrioPlace, string>> = {
  'three-bottom': 'Bottom three',
  'two-bottom-one-top': 'Bottom two, top one',
  'one-bottom-two-top': 'Bottom one, top two',
  'three-top': 'Top three',
};

const PLACES_IN_A_ROW: typeof TRIO_PLACES = {
  'three-bottom': 'Last three',
  'two-bottom-one-top': 'Last two, first one',
  'one-bottom-two-top': 'Last one, first two',
  'three-top': 'First three',
};

const TRIOS: Handling = {
  whereIs({ game, history }, trio): string {
    const { rules, isRow } = game as TrioGame;
    const { cards: pile } = zoneHolding(game, currentPosition(history), trio);
    if (pile.length === trio.length) return isRow ? 'Whole row' : 'Whole pile';
    const index = candidates(rules, pile).findIndex((cards) => cards.every((card) => trio.includes(card)));
    return (isRow ? PLACES_IN_A_ROW : TRIO_PLACES)[rules.places[index]];
  },
  howToTake: ({ game }, trio) =>
    (game as TrioGame).discards
      ? `Discard ${listed(trio.map(cardLabel))}.`
      : `Put it under the hand: ${trio.map(cardLabel).join(', then ')}.`,
};

const HANDLINGS: Partial<Record<MechanicName, Handling>> = { trios: TRIOS };

export const handlingOn = ({ game }: TableState): Handling | undefined => HANDLINGS[game.rules.mechanic];
