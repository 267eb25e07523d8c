import type { Deck } from '../cards/card.js';
import { numberedDeck } from '../cards/deals.js';
import type { Expert } from '../games/expert.js';
import type { Game } from '../games/game.js';
import { carefulMoves } from '../games/judging.js';
import { Random, seedFrom } from '../util/random.js';
import type { Task } from '../util/task.js';
import { findDeal, isEasy } from './difficulty.js';

export const FIRST_DEAL_TAPS = 120;

const GENTLE = { games: 20, mostFailures: 6, taps: 150 };
/** A search for a gentle deal gives up after this much play, so that New game stays quick under any rules. */
const MOST_MOVES = 200_000;

/** A player who takes whenever they can, and chooses at random. */
export class Newcomer {
  movesMade = 0;

  constructor(private readonly game: Game) {}

  /** A card is a tap, and so is a turn of the stock, except where one tap on Deal sets a pace going. */
  winsInUnder(mostTaps: number, deck: Deck, random: Random): boolean {
    const { game } = this;
    const isPaced = game.takesFallDue === true && !game.forgivesMisses;
    let position = game.start(deck);
    let taps = Number(isPaced);
    for (; taps < mostTaps && game.status(position) === 'playing'; this.movesMade++) {
      const moves = carefulMoves(game, position);
      const takes = moves.filter((move) => typeof move !== 'string');
      const move = random.pick(takes.length > 0 ? takes : moves);
      taps += typeof move === 'string' ? Number(!isPaced) : move.length;
      position = game.apply(position, move);
    }
    return taps < mostTaps && game.status(position) === 'won';
  }

  /** Short, and forgiving. Most deals are turned down after one game, which keeps a search cheap. */
  findsGentle(deck: Deck): boolean {
    const random = new Random(seedFrom(deck));
    for (let played = 0, failures = 0; played < GENTLE.games; played++)
      if (!this.winsInUnder(GENTLE.taps, deck, random) && ++failures > Math.min(played, GENTLE.mostFailures))
        return false;
    return true;
  }
}

/** An easy deal from this number on, and a gentle one if such is near. */
export function* findEasyDeal(expert: Expert, from: number): Task<number | null> {
  const newcomer = new Newcomer(expert.game);
  // A deal with no first move counts as a move, or the search might never end.
  for (let tried = 0; tried + newcomer.movesMade < MOST_MOVES; tried++) {
    const deck = numberedDeck('', from + tried);
    if (newcomer.findsGentle(deck) && (yield* isEasy(expert, deck))) return from + tried;
    yield;
  }
  return yield* findDeal(expert, 'easy', from);
}
