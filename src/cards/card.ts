/** 0 to 51, in the order AC AD AH AS 2C … KS. */
export type Card = number;
/** 1 for an ace, up to 13 for a king. */
export type Rank = number;
/** 52 different cards, in dealing order. */
export type Deck = readonly Card[];

export const DECK_SIZE = 52;
export const ORDERED_DECK: Deck = Array.from({ length: DECK_SIZE }, (_, card) => card);

export const RANK_CODES = ['A', '2', '3', '4', '5', '6', '7', '8', '9', 'T', 'J', 'Q', 'K'] as const;
export type RankCode = (typeof RANK_CODES)[number];
export const RANKS: readonly Rank[] = RANK_CODES.map((_, at) => at + 1);
export const SUIT_CODES = 'CDHS';
export const SUIT_SYMBOLS = '♣♦♥♠';
export const SUIT_NAMES: readonly string[] = ['clubs', 'diamonds', 'hearts', 'spades'];
export const RANK_NAMES: readonly string[] =
  'ace two three four five six seven eight nine ten jack queen king'.split(' ');

export const rankOf = (card: Card): Rank => (card >> 2) + 1;
export const suitOf = (card: Card): number => card & 3;
export const cardOf = (rank: Rank, suit: number): Card => 4 * (rank - 1) + suit;
export const isRed = (card: Card): boolean => suitOf(card) === 1 || suitOf(card) === 2;

export const rankFromCode = (code: RankCode): Rank => RANK_CODES.indexOf(code) + 1;
/** The rank as a card shows it: `10`, where the notation has `T`. */
export const rankLabel = (rank: Rank): string => (rank === 10 ? '10' : RANK_CODES[rank - 1]);
export const rankName = (rank: Rank): string => RANK_NAMES[rank - 1];
export const rankPlural = (rank: Rank): string => (rank === 6 ? 'sixes' : `${rankName(rank)}s`);

/** `TH` */
export const cardCode = (card: Card): string => RANK_CODES[rankOf(card) - 1] + SUIT_CODES[suitOf(card)];
/** `10♥` */
export const cardLabel = (card: Card): string => rankLabel(rankOf(card)) + SUIT_SYMBOLS[suitOf(card)];
/** `ten of hearts` */
export const cardName = (card: Card): string => `${rankName(rankOf(card))} of ${SUIT_NAMES[suitOf(card)]}`;

const CARDS_BY_CODE: ReadonlyMap<string, Card> = new Map(ORDERED_DECK.map((card) => [cardCode(card), card]));

/** Reads `TH` or `10h`. */
export function cardFromCode(code: string): Card | undefined {
  return CARDS_BY_CODE.get(code) ?? CARDS_BY_CODE.get(code.toUpperCase().replace(/^10/, 'T'));
}

export const inCardOrder = (cards: readonly Card[]): Card[] =>
  cards.toSorted((first, second) => first - second);
