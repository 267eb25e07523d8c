import {
  type Card,
  cardLabel,
  cardName,
  ORDERED_DECK,
  rankLabel,
  rankName,
  rankOf,
} from '../../../cards/card.js';
import { isUnseen } from '../../../cards/unseen.js';
import type { TableState } from '../../session/mode.js';

/*
 * The rules, the coach and the modes all write a card as its label, such as 10♥. Whatever the table shows or speaks
 * passes through here last, so none of them has to know that a suit may be made up.
 */

const LABELS = /(10|[2-9AJQK])[♣♦♥♠]/g;
const CARDS_BY_LABEL = new Map(ORDERED_DECK.map((card) => [cardLabel(card), card]));

const reworded = (text: string, word: (card: Card) => string): string =>
  text.replace(LABELS, (label) => word(CARDS_BY_LABEL.get(label) as Card));

/** `ten of hearts`, or just `ten` where the suits would not match the player's real cards. */
export const spokenCard = ({ hasMadeUpSuits }: Pick<TableState, 'hasMadeUpSuits'>, card: Card): string =>
  isUnseen(card) ? 'an unseen card' : hasMadeUpSuits ? rankName(rankOf(card)) : cardName(card);

/** Screen readers pass over suit symbols, or call them "black heart suit". */
export const asSpoken = (table: TableState, text: string): string =>
  reworded(text, (card) => spokenCard(table, card));

export const asShown = ({ hasMadeUpSuits }: TableState, text: string): string =>
  hasMadeUpSuits ? reworded(text, (card) => rankLabel(rankOf(card))) : text;
