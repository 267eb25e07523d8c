import { cardCode, cardOf, DECK_SIZE, ORDERED_DECK, rankLabel, rankName, rankOf } from '../cards/card.js';
import { type PartlySeenDeck, UNSEEN } from '../cards/written-position.js';
import { quote } from '../util/errors.js';
import { counted, listed } from '../util/words.js';
import { isCard, type Word } from './card-words.js';
import { DeckError, type TextLocation } from './deck-error.js';

/** The least that tells a game's cards apart. With `values`, tens and court cards are all alike. */
export type Precision = 'suits' | 'ranks' | 'values';

export interface Identified {
  /** One for each word, if there is no fault. */
  readonly cards: PartlySeenDeck;
  readonly fault?: { readonly location: TextLocation; readonly reason: string };
}

const TEN = 10;
const MOST_CARDS_NAMED = 16;

/** Gives each word its own card. One without a suit gets the first that is left. */
export function identify(words: readonly Word[], precision: Precision): Identified {
  const tensAreAlike = areTensAlike(words, precision);
  const givenAs: (Word | undefined)[] = new Array(DECK_SIZE);
  const cards: PartlySeenDeck[number][] = new Array(words.length);
  let fault: Identified['fault'];
  const refuse = (location: Word, reason: string): void => {
    fault ??= { location, reason };
  };
  words.forEach((word, at) => {
    const { rank, suit, text } = word;
    if (word.isUnseen) cards[at] = UNSEEN;
    else if (!rank) refuse(word, `${quote(text)} is not a card.`);
    else if (suit !== undefined) {
      const card = cardOf(rank, suit);
      const { line, place } = givenAs[card] ?? {};
      if (line) refuse(word, `${cardCode(card)} is given twice, first at line ${line}, place ${place}.`);
      givenAs[card] ??= word;
      cards[at] = card;
    } else if (precision === 'suits')
      refuse(word, `${quote(text)} needs its suit, because suits matter in this game.`);
  });
  words.forEach((word, at) => {
    const { rank, suit } = word;
    if (!rank || suit !== undefined) return;
    const isAnyTen = rank === TEN && tensAreAlike;
    const end = isAnyTen ? DECK_SIZE : cardOf(rank + 1, 0);
    let card = cardOf(rank, 0);
    while (card < end && givenAs[card]) card++;
    if (card === end) refuse(word, `This is a ${isAnyTen ? 'seventeenth 10' : `fifth ${rankName(rank)}`}.`);
    else [givenAs[card], cards[at]] = [word, card];
  });
  return { cards, fault };
}

export const hasSuits = (words: readonly Word[]): boolean =>
  words.every(({ rank, suit }) => !rank || suit !== undefined);

/** Once a court card is named, a 10 is a ten. */
const areTensAlike = (words: readonly Word[], precision: Precision): boolean =>
  precision === 'values' &&
  words.every(({ rank = 0 }) => rank <= TEN) &&
  words.some(({ rank, suit }) => rank && suit === undefined);

/** The words must be a whole deck. `start` is where to look if there are none. */
export function identifyDeck(
  words: readonly Word[],
  precision: Precision,
  start: TextLocation,
): PartlySeenDeck {
  const { cards, fault } = identify(words, precision);
  if (!fault && words.length === DECK_SIZE) return cards;
  const count =
    words.length === DECK_SIZE ? '' : `The deal has ${counted(words.length, 'card')}, not ${DECK_SIZE}.`;
  const isCountInDoubt = !words.every(isCard);
  const sentences = [fault?.reason, !isCountInDoubt && count, whatIsMissing(cards, words, precision)];
  throw new DeckError(fault?.location ?? words.at(-1) ?? start, sentences.filter(Boolean).join(' '));
}

function whatIsMissing(cards: PartlySeenDeck, words: readonly Word[], precision: Precision): string {
  const given = new Set(cards);
  const missing = ORDERED_DECK.filter((card) => !given.has(card));
  if (missing.length === 0 || given.has(UNSEEN)) return '';
  if (missing.length > MOST_CARDS_NAMED)
    return `${missing.length} cards are missing. Write each like 4C, TH or QS.`;
  const highest = areTensAlike(words, precision) ? TEN : Infinity;
  const names = missing.map((card) =>
    hasSuits(words) ? cardCode(card) : rankLabel(Math.min(rankOf(card), highest)),
  );
  return `${listed(names)} ${missing.length === 1 ? 'is' : 'are'} missing.`;
}
