import { type Card, cardLabel } from '../../../cards/card.js';
import type { MechanicName, TrioPlace, TrioRules } from '../../../games/rules.js';
import { candidates } from '../../../games/trios/trio.js';
import { zoneHolding } from '../../../play/due-takes.js';
import { currentPosition } from '../../../play/history.js';
import type { TableState } from '../../session/mode.js';

/** What a player must be told, in a mechanic where it matters how the real cards are picked up. */
interface Handling {
  /** What tells this take from others that are open. */
  whereIs(table: TableState, take: readonly Card[]): string;
  howToTake(take: readonly Card[]): string;
}

const TRIO_PLACES: Readonly<Record<TrioPlace, string>> = {
  'three-bottom': 'Bottom three',
  'two-bottom-one-top': 'Bottom two, top one',
  'one-bottom-two-top': 'Bottom one, top two',
  'three-top': 'Top three',
};

const TRIOS: Handling = {
  whereIs({ game, history }, trio): string {
    const rules = game.rules as TrioRules;
    const { cards: pile } = zoneHolding(game, currentPosition(history), trio);
    if (pile.length === trio.length) return 'Whole pile';
    const index = candidates(rules, pile).findIndex((cards) => cards.every((card) => trio.includes(card)));
    return TRIO_PLACES[rules.places[index]];
  },
  howToTake: (trio) => `Put it under the hand: ${trio.map(cardLabel).join(', then ')}.`,
};

const HANDLINGS: Partial<Record<MechanicName, Handling>> = { trios: TRIOS };

export const handlingOn = ({ game }: TableState): Handling | undefined => HANDLINGS[game.rules.mechanic];
