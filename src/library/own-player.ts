import { AddendError, quote } from '../cards/errors.js';
import type { Expert } from '../games/expert.js';
import type { Game, Position } from '../games/game.js';
import { type Move as PackedMove, parseMove } from '../games/move.js';
import type { Task } from '../games/task.js';
import type { Player as EnginePlayer, PlayerGame } from '../odds/players.js';
import { autoplay } from '../play/autoplay.js';
import { demandLegal } from '../play/record.js';
import { choiceAt } from './table.js';
import type { Move, Player } from './types.js';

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

/** Whatever goes wrong in `choose` is an `AddendError` that names the move. The caller adds the deal. */
export function ownPlayer({ game }: Expert, name: string, choose: Player): EnginePlayer {
  return {
    name,
    *play(deck): Task<PlayerGame> {
      const moves: Move[] = [];
      const played = yield* autoplay(game, game.start(deck), (position) => {
        const number = moves.length + 1;
        let answer: unknown;
        try {
          answer = choose({ moves: [...moves], ...choiceAt(game, position) });
        } catch (error) {
          throw new PlayerError(number, error);
        }
        const move = legalMove(game, position, answer, number);
        moves.push(String(answer));
        return move;
      });
      return { ...played, unsettled: false };
    },
  };
}

function legalMove(game: Game, position: Position, answer: unknown, number: number): PackedMove {
  if (answer instanceof Promise) {
    answer.catch(() => {});
    throw new AddendError('bad-move', `Move ${number} is a promise. A player cannot be async.`);
  }
  const move = parseMove(String(answer), number);
  demandLegal(game, position, move, number);
  return move;
}
