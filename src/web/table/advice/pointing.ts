import { cardLabel } from '../../../cards/card.js';
import { listed } from '../../../cards/words.js';
import type { Move } from '../../../games/move.js';
import { moveLabel } from '../../../games/move.js';
import type { Mark, Message } from '../../current/messages.js';
import { marked } from '../../current/messages.js';
import { board } from '../mechanics/mechanics.js';
import { pointAtZoneOf } from '../moves.js';

export type Pointer = Required<Pick<Message, 'text' | 'marks'>>;

const TURNS = { deal: 'Deal a card.', redeal: 'Redeal.' } as const;
const SHORT_TURNS = { deal: 'Next card', redeal: 'Next pass' } as const;

/** Where to look, without giving the move away. */
export function pointTowards(move: Move): Pointer {
  if (typeof move === 'string') return showMove(move);
  if (board.value.pointsAtCards)
    return { text: `Look at ${cardLabel(move[0])}.`, marks: marked([move[0]], 'look') };
  const { name, marks } = pointAtZoneOf(move[0]);
  return { text: `Look at ${name}.`, marks };
}

export function showMove(move: Move, mark: Mark = 'play'): Pointer {
  if (typeof move === 'string') return { text: TURNS[move], marks: new Map([[move, mark]]) };
  return { text: `Take ${listed(move.map(cardLabel))}.`, marks: marked(move, mark) };
}

export function shortLabel(move: Move): string {
  return typeof move === 'string' ? SHORT_TURNS[move] : moveLabel(move);
}
