import { type Card, cardCode, cardFromCode, cardLabel, SUIT_CODES, SUIT_SYMBOLS } from '../cards/card.js';
import { AddendError, quote } from '../util/errors.js';
import { grouped } from '../util/words.js';

/** The cards that a move removes, in any order, or a turn of the face-down cards. */
export type Move = readonly Card[] | 'deal' | 'redeal';

export const MOST_MOVES = 100_000;

export const cardsOf = (move: Move): readonly Card[] => (typeof move === 'string' ? [] : move);

export function sameMove(first: Move, second: Move): boolean {
  if (first === second) return true;
  if (typeof first === 'string' || typeof second === 'string') return false;
  return first.length === second.length && first.every((card) => second.includes(card));
}

export function formatMove(move: Move): string {
  return typeof move === 'string' ? move : move.map(cardCode).join('+');
}

/** `4♣ + 8♥` */
export function moveLabel(move: Move): string {
  return typeof move === 'string' ? move : move.map(cardLabel).join(' + ');
}

/** Reads moves as they are stored or shown: `4C+8H,deal` or `4♣ + 8♥ deal ×3`. They may be illegal. */
export const parseMoves = (text: string): Move[] =>
  moveWords(text).map((word, index) => parseMove(word, index + 1));

/** One word for each move. */
export function moveWords(text: string): string[] {
  const words: string[] = [];
  const tight = text.replace(/\s+/g, ' ').replace(/ ?(\+|[×x](?= ?\d)) ?/gi, '$1');
  for (const word of tight.match(/[^ ,]+/g) ?? []) {
    const [, turn = word, times = 1] = /^(deal)[×x]([1-9]\d*)$/i.exec(word) ?? [];
    if (words.length + Number(times) > MOST_MOVES) {
      throw new AddendError('bad-move', `That is more than ${grouped(MOST_MOVES)} moves. Give fewer.`);
    }
    for (let left = Number(times); left > 0; left--) words.push(turn);
  }
  return words;
}

/** What is joined by `+`, with letters for the signs of the suits. */
export const cardCodesIn = (word: string): string[] =>
  word
    .replace(/([♣♦♥♠])\ufe0f?/g, (_, sign: string) => SUIT_CODES[SUIT_SYMBOLS.indexOf(sign)])
    .split(/ ?\+ ?/);

/** `number` is the move's place in its game, for the error message. */
export function parseMove(word: string, number: number): Move {
  const lower = word.toLowerCase();
  if (lower === 'deal' || lower === 'redeal') return lower;
  const cards = cardCodesIn(word).map(cardFromCode);
  if (cards.every((card) => card !== undefined)) return cards;
  throw new AddendError(
    'bad-move',
    `Move ${number}, ${quote(word)}, is not a move. Write deal, redeal, or cards joined by +, such as 4C+8H.`,
  );
}

/** `4C 9H` */
export const parseCards = (codes: string): Card[] => parseMoves(codes).flatMap(cardsOf);
