import { type Card, rankOf, suitOf } from '../cards/card.js';
import { isLeft, type TypedCard, withSuits } from '../cards/typed-cards.js';
import { cardsTold, type ToldStart, UNSEEN, withCardsTold } from '../cards/written-position.js';
import type { Game, Position } from '../games/game.js';
import type { Move } from '../games/move.js';
import { openingAsTold, startOf, unseenToName } from '../games/told-start.js';
import { AddendError } from '../util/errors.js';
import { takesDue } from './due-takes.js';
import {
  currentPosition,
  type History,
  type PackedHistory,
  packHistory,
  type Step,
  withStep,
} from './history.js';
import { openingOf } from './record.js';

/*
 * A game that is played along is a start, the cards that have been told since, and moves. Cards and moves both go by
 * their places in the start, so neither can spoil the other: a move that a correction makes illegal is left unplayed,
 * and is there again if the card is changed back.
 */

/** The card at one place of the start. Of two for one place, the higher `revision` stands. */
export interface ToldCard extends TypedCard {
  readonly place: number;
  readonly revision: number;
}

/** The card at each place, or null where it is unseen. */
export const typedCardsOf = (start: ToldStart, hasSuits: boolean): (TypedCard | null)[] =>
  cardsTold(start).map((card) =>
    card === UNSEEN ? null : { rank: rankOf(card), ...(hasSuits && { suit: suitOf(card) }) },
  );

/** The cards must fit one deck. Suits that were not given are made up. */
export function withTypedCards(start: ToldStart, typed: readonly (TypedCard | null)[]): ToldStart {
  const cards = withSuits(typed.filter((card) => card !== null));
  return withCardsTold(
    start,
    typed.map((card) => (card ? (cards.shift() as Card) : UNSEEN)),
  );
}

/**
 * The start with what has been told since. Two tabs can between them tell of a fifth queen, or of cards that no game
 * could have. Then the oldest of those is passed over, and its place is as it was first entered.
 */
export function toldSoFar(
  game: Game,
  first: ToldStart,
  hasSuits: boolean,
  told: readonly ToldCard[],
): ToldStart {
  const entered = typedCardsOf(first, hasSuits);
  let kept = told.toSorted((one, other) => one.revision - other.revision || one.place - other.place);
  for (;;) {
    const typed = entered.map((card, place) => kept.find((each) => each.place === place) ?? card);
    const others = (card: TypedCard): TypedCard[] =>
      typed.flatMap((each) => (each && each !== card ? each : []));
    const surplus = kept.find((card) =>
      typed.some((each) => each?.rank === card.rank && !isLeft(each, others(each))),
    );
    const isOverfull = typed.some((card) => card && !isLeft(card, others(card)));
    const start = isOverfull ? undefined : withTypedCards(first, typed);
    if (start && (kept.length === 0 || !whyUnreachable(game, start))) return start;
    const doubted = surplus ?? kept.find(({ place }) => entered[place]) ?? kept[0];
    kept = kept.filter((card) => card !== doubted);
  }
}

/** Undefined if a game could start so. */
export function whyUnreachable(game: Game, start: ToldStart): string | undefined {
  try {
    openingAsTold(game, start);
    return undefined;
  } catch (error) {
    if (error instanceof AddendError) return error.message;
    throw error;
  }
}

/** Its moves name places, from 0, and not cards: `deal 14+21+7`. */
export function packByPlace(start: ToldStart, history: History): PackedHistory {
  const cards = cardsTold(start);
  const written = ({ move }: Step): string =>
    typeof move === 'string' ? move : move.map((card) => cards.indexOf(card)).join('+');
  return { ...packHistory(history), moves: history.steps.map(written).join(' ') };
}

/** As many of the moves as these cards allow. */
export function unpackByPlace(
  game: Game,
  start: ToldStart,
  { moves, at, automatic }: PackedHistory,
): History {
  const cards = cardsTold(start);
  const moveIn = (word: string): Move | undefined => {
    if (word === 'deal' || word === 'redeal') return word;
    const taken = word.split('+').map((place) => cards[Number(place)]);
    return taken.every((card) => typeof card === 'number') ? taken : undefined;
  };
  const paced = new Set(automatic);
  const steps: Step[] = [];
  const positions = [openingOf(game, startOf(game, start))];
  for (const [index, word] of (moves.match(/\S+/g) ?? []).entries()) {
    const move = moveIn(word);
    const kind = move && game.judge(positions[index], move).kind;
    if (!move || (kind !== 'move' && kind !== 'miss')) break;
    steps.push({ move, automatic: paced.has(index) });
    positions.push(game.apply(positions[index], move));
  }
  return { steps, positions, at: Math.min(at, steps.length) };
}

/** Deals until a take is due, the game ends or a card has to be told. One undo takes it all back. */
export function dealtToTake(game: Game, history: History): History {
  let dealt = history;
  let position: Position;
  do {
    dealt = withStep(game, dealt, { move: 'deal', automatic: dealt !== history });
    position = currentPosition(dealt);
  } while (
    game.status(position) === 'playing' &&
    takesDue(game, position).length + unseenToName(game, position).length === 0
  );
  return dealt;
}
