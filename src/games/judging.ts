import { type Card, cardLabel, type Rank, rankLabel } from '../cards/card.js';
import { isUnseen } from '../cards/unseen.js';
import { sum } from '../util/lists.js';
import { listed } from '../util/words.js';
import type { Game, Judgement, Position, Refusal, RefusalCode } from './game.js';
import type { Move } from './move.js';

export const LEGAL: Judgement = { kind: 'move' };

export const refuse = (code: RefusalCode, reason: string): Refusal => ({ kind: 'refused', code, reason });

export const GAME_OVER: Refusal = refuse('game-over', 'The game is over.');

export function runningTotal(values: readonly number[]): Judgement {
  const total = sum(values);
  const addition = values.join(' + ');
  return { kind: 'partial', total, progress: values.length < 2 ? addition : `${addition} = ${total}` };
}

export function wrongTotal(values: readonly number[], totals: readonly number[]): Refusal {
  return refuse('wrong-total', `${values.join(' + ')} is ${sum(values)}, not ${listed(totals, 'or')}.`);
}

/** `A counts 1 and J counts 11.` Empty if each of these ranks shows its number. */
export function valuesInWords(ranks: readonly Rank[]): string {
  const lettered = [1, 11, 12, 13].filter((rank) => ranks.includes(rank));
  return lettered.length > 0 ? `${listed(lettered.map((rank) => `${rankLabel(rank)} counts ${rank}`))}.` : '';
}

/** Refuses the first card that is given twice or is not in play; `whyNot` words the second case. */
export function refuseStrayCard(
  cards: readonly Card[],
  inPlay: readonly Card[],
  whyNot: (card: Card) => string,
): Refusal | undefined {
  for (const [index, card] of cards.entries()) {
    if (isUnseen(card)) return refuse('not-in-play', 'That card has not been seen yet.');
    if (cards.indexOf(card) < index) return refuse('not-in-play', `${cardLabel(card)} is given twice.`);
    if (!inPlay.includes(card)) return refuse('not-in-play', whyNot(card));
  }
  return undefined;
}

export const notOnTable = (card: Card): string => `${cardLabel(card)} is not on the table.`;

/** The legal moves that pass no take over. */
export function carefulMoves(game: Game, position: Position): Move[] {
  return game.carefulMoves?.(position) ?? game.moves(position);
}
