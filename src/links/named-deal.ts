import { type Card, cardCode, cardFromCode, DECK_SIZE, type Deck } from '../cards/card.js';
import { parseDeal } from '../cards/deals.js';
import type { ColumnPosition } from '../games/columns/game.js';
import { columnGame, demandReachable } from '../games/columns/typed-position.js';
import type { Game } from '../games/game.js';
import { AddendError, quote } from '../util/errors.js';
import { counted } from '../util/words.js';

/** Where a game begins: a numbered deal, a typed deck or a typed position. */
export type Deal = {
  /** As a link has it: `17`, `3CKSJC…` or `4CKD-0-8H…`. */
  readonly name: string;
} & ({ readonly deck: Deck } | { readonly position: ColumnPosition });

/** Not nothing, since messaging apps leave a last hyphen out of a link. */
const EMPTY_COLUMN = '0';
const STARTS_WITH_CARD = /^(0-)*[2-9TJQKA][CDHS]/i;

const codesOf = (cards: readonly Card[]): string => cards.map(cardCode).join('');

export const typedDeal = (deck: Deck): Deal => ({ name: codesOf(deck), deck });

/** Throws an AddendError unless the game could come to this position. */
export function typedPosition(game: Game, position: ColumnPosition): Deal {
  const columns = columnGame(game);
  if (position.length !== columns.places.length) {
    const counts = `${counted(position.length, 'column')}, not ${columns.places.length}`;
    throw badPosition(`The position has ${counts}. It may be cut short.`);
  }
  const tall = position.findIndex((cards, column) => cards.length > columns.places[column].length);
  if (tall >= 0) throw badPosition(`${columns.columnName(tall)} has more cards than it is dealt.`);
  const cards = position.flat();
  if (cards.length === 0) throw badPosition('The position has no cards.');
  refuseRepeats(cards);
  demandReachable(columns, position);
  const name = position.map((column) => codesOf(column) || EMPTY_COLUMN).join('-');
  return { name, position };
}

export const isTyped = ({ name }: Pick<Deal, 'name'>): boolean => STARTS_WITH_CARD.test(name);

/** Reads any deal's name. */
export function dealNamed(game: Game, name: string): Deal {
  if (!isTyped({ name })) return parseDeal(name);
  if (name.includes('-')) {
    return typedPosition(
      game,
      name.split('-').map((column) => (column === EMPTY_COLUMN ? [] : cardsIn(column))),
    );
  }
  const deck = cardsIn(name);
  if (deck.length !== DECK_SIZE) {
    const advice = deck.length < DECK_SIZE ? ' It may be cut short.' : '';
    throw badDeck(`The deck has ${counted(deck.length, 'card')}, not ${DECK_SIZE}.${advice}`);
  }
  refuseRepeats(deck);
  return typedDeal(deck);
}

function cardsIn(codes: string): Card[] {
  return (codes.match(/..?/gs) ?? ['']).map((code) => {
    const card = cardFromCode(code);
    if (card !== undefined) return card;
    throw badDeck(code.length < 2 ? 'The cards are cut short.' : `${quote(code)} is not a card.`);
  });
}

function refuseRepeats(cards: readonly Card[]): void {
  const repeated = cards.find((card, place) => cards.indexOf(card) < place);
  if (repeated !== undefined) throw badDeck(`${cardCode(repeated)} is given twice.`);
}

const badDeck = (message: string): AddendError => new AddendError('bad-deck', message);
const badPosition = (message: string): AddendError => new AddendError('bad-position', message);
