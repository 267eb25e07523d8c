import type { Expert } from '../games/expert.js';
import type { Player as EnginePlayer, PlayerGame } from '../odds/players.js';
import { autoplay } from '../play/autoplay.js';
import { AddendError, quote } from '../util/errors.js';
import type { Task } from '../util/task.js';
import { moveCode } from './notation.js';
import { GameContext, GameTurn, TurnState } from './turn.js';
import type { LiveTurn, Player } from './types.js';

const LONGEST_MESSAGE = 200;

/** The player threw `cause`. */
export class PlayerError extends AddendError {
  constructor(
    readonly move: number,
    override readonly cause: unknown,
  ) {
    super('bad-move', `Move ${move}: the player threw ${quote(String(cause), LONGEST_MESSAGE)}.`);
  }
}

/**
 * Whatever goes wrong in `choose` is an `AddendError` that names the move. The caller adds the deal. A player
 * gains nothing by changing its turn, and a move that it found on a sample must be legal in the real game.
 */
export function ownPlayer({ game }: Expert, name: string, choose: Player<LiveTurn>): EnginePlayer {
  return {
    name,
    *play(deck): Task<PlayerGame> {
      const context = new GameContext(game, deck);
      return yield* autoplay(game, game.start(deck), (position) => {
        const state = new TurnState(context, position);
        const move = state.read(answerAt(state, choose));
        context.played.push(moveCode(move));
        return move;
      });
    },
  };
}

function answerAt(state: TurnState, choose: Player<LiveTurn>): string {
  const number = state.count + 1;
  let answer: unknown;
  try {
    answer = choose(new GameTurn(state));
    if (typeof answer === 'string') return answer;
    if (!(answer instanceof Promise)) return String(answer);
  } catch (error) {
    throw new PlayerError(number, error);
  }
  // Nobody will wait for it, and a rejection would end the process before this error was seen.
  answer.catch(() => {});
  throw new AddendError('bad-move', `Move ${number} is a promise. A player cannot be async.`);
}
