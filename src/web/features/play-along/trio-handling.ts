import { cardLabel } from '../../../cards/card.js';
import type { TrioPlace, TrioRules } from '../../../games/rules.js';
import { candidates } from '../../../games/trios/trio.js';
import { zoneHolding } from '../../../play/due-takes.js';
import { currentPosition } from '../../../play/history.js';
import type { Handling } from './words.js';

const PLACES: Readonly<Record<TrioPlace, string>> = {
  'three-bottom': 'Bottom three',
  'two-bottom-one-top': 'Bottom two, top one',
  'one-bottom-two-top': 'Bottom one, top two',
  'three-top': 'Top three',
};

export const TRIO_HANDLING: Handling = {
  whereIs({ game, history }, trio): string {
    const rules = game.rules as TrioRules;
    const { cards: pile } = zoneHolding(game, currentPosition(history), trio);
    if (pile.length === trio.length) return 'Whole pile';
    const index = candidates(rules, pile).findIndex((cards) => cards.every((card) => trio.includes(card)));
    return PLACES[rules.places[index]];
  },
  howToTake: (trio) => `Put it under the hand: ${trio.map(cardLabel).join(', then ')}.`,
};
