import { type Card, cardFromCode, rankOf, suitOf } from '../cards/card.js';
import type { TypedCard } from '../cards/typed-cards.js';
import { isSeen } from '../cards/unseen.js';
import type { Game, Position } from '../games/game.js';
import { cardCodesIn, cardsOf, formatMove, type Move, moveWords, parseMove } from '../games/move.js';
import { AddendError } from '../util/errors.js';
import { listed } from '../util/words.js';
import { playChecked } from './record.js';

/** A move in which some cards have no suit, such as `6+7`. Which move it means depends on the position. */
interface MoveByRank {
  readonly word: string;
  readonly cards: readonly TypedCard[];
}

/** A move as a person gives it. */
export type GivenMove = Move | MoveByRank;

const MOST_CHOICES_NAMED = 6;

export const parseGivenMoves = (text: string): GivenMove[] =>
  moveWords(text).map((word, index) => parseGivenMove(word, index + 1));

/** `number` is the move's place in its game, for the error message. */
export function parseGivenMove(word: string, number: number): GivenMove {
  const cards = cardCodesIn(word).map(typedCardOf);
  const isByRank = cards.every((card) => card !== undefined) && cards.some(({ suit }) => suit === undefined);
  return isByRank ? { word, cards } : parseMove(word, number);
}

function typedCardOf(code: string): TypedCard | undefined {
  const card = cardFromCode(code);
  if (card !== undefined) return { rank: rankOf(card), suit: suitOf(card) };
  const club = cardFromCode(`${code}C`);
  return club === undefined ? undefined : { rank: rankOf(club) };
}

/** Throws if a move is illegal, or could mean more than one. `before` counts the moves that led to the position. */
export function playGiven(
  game: Game,
  from: Position,
  given: readonly GivenMove[],
  before = 0,
): { moves: Move[]; position: Position } {
  let position = from;
  const moves = given.map((each, index) => {
    const move = meantMove(game, position, each, before + index + 1);
    position = playChecked(game, position, move, before + index + 1);
    return move;
  });
  return { moves, position };
}

/** A move that has all its suits is returned as it is, legal or not. */
export function meantMove(game: Game, position: Position, given: GivenMove, number: number): Move {
  if (typeof given === 'string' || !('word' in given)) return given;
  const legal = game.moves(position);
  const fitting = (fits: Fit): Move[] =>
    legal.filter((move) => move.length === given.cards.length && pick(given.cards, cardsOf(move), fits));
  const byRank = fitting(hasRank);
  const meant = byRank.length === 0 && game.precision === 'values' ? fitting(hasValue) : byRank;
  if (meant.length === 1) return meant[0];
  const choices = meant.slice(0, MOST_CHOICES_NAMED).map(formatMove);
  const fault =
    meant.length === 0
      ? `is illegal. ${whyIllegal(game, position, given)}`
      : `could be ${listed(meant.length > choices.length ? [...choices, 'others'] : choices, 'or')}. Give the suits.`;
  throw new AddendError('bad-move', `Move ${number}, ${given.word.slice(0, 60)}, ${fault}`);
}

type Fit = (card: Card, typed: TypedCard) => boolean;

const hasRank: Fit = (card, { rank, suit = suitOf(card) }) => rankOf(card) === rank && suitOf(card) === suit;

/** Where court cards count 10, a person may write 10 for one. */
const hasValue: Fit = (card, typed) =>
  hasRank(card, typed) || (typed.rank === 10 && typed.suit === undefined && rankOf(card) > 10);

/** A different card for each that is typed, if there are such. */
function pick(typed: readonly TypedCard[], cards: readonly Card[], fits: Fit): Card[] | undefined {
  // Those that fewest cards fit choose first.
  const looseness = ({ rank, suit }: TypedCard): number => (suit === undefined ? 1 + Number(rank === 10) : 0);
  const picked: Card[] = [];
  for (const each of typed.toSorted((first, second) => looseness(first) - looseness(second))) {
    const card = cards.find((other) => !picked.includes(other) && fits(other, each));
    if (card === undefined) return undefined;
    picked.push(card);
  }
  return picked;
}

function whyIllegal(game: Game, position: Position, { cards }: MoveByRank): string {
  const picked = pick(cards, game.view(position).inPlay.filter(isSeen), hasRank);
  const judgement = game.judge(position, picked ?? []);
  if (judgement.kind === 'refused') return judgement.reason;
  if (!picked) return 'Those ranks are not all in play.';
  return judgement.kind === 'partial' ? 'It needs more cards.' : 'Those cards cannot be taken together.';
}
