import { hasSecrets } from '../games/filling.js';
import type { Position } from '../games/game.js';
import type { Budget } from '../games/solver.js';
import { createChooser, playerNames } from '../odds/players.js';
import { type Chooser, isMove } from '../play/autoplay.js';
import { Random } from '../util/random.js';
import { runToEnd } from '../util/task.js';
import { demand, entryFor, expertFor } from './arguments.js';
import { moveCode } from './notation.js';
import { budgetOf, optionsIn } from './options.js';
import { stateOfSample, stateOfTurn, type TurnState } from './turn.js';
import type { GameChoice, LiveTurn, Move, Player, PlayerName, SearchOptions } from './types.js';

/** The names of the built-in players that can play a game. */
export function listPlayers(game: GameChoice): string[] {
  return playerNames(expertFor(entryFor(game).rules));
}

/** A player's last answer in one game. Its chooser may hold a winning line, which is good while it is followed. */
interface Advice {
  readonly state: TurnState;
  readonly move: Move;
  readonly choose: Chooser;
}

/** A built-in player, as a function that a player of your own can ask about a turn or a sample. */
export function builtInPlayer(name: PlayerName, options: SearchOptions = {}): Player<LiveTurn> {
  demand(typeof name === 'string', 'bad-option', "Give the player's name as text, such as 'fair'.");
  const budget = budgetOf(optionsIn('builtInPlayer', options).budget);
  const lastAdvice = new WeakMap<object, Advice>();
  return (turn) => {
    const state = stateOfTurn(turn);
    demand(state, 'bad-option', 'This is not a turn. Pass on the one that you were given, or use turnOf.');
    demand(state.legal.length > 0, 'bad-move', 'The game is over, so there is no move to choose.');
    const position = stateOfSample(turn) ? state.position : withoutSecrets(state, name);
    const game = state.draw ?? state.context;
    const last = lastAdvice.get(game);
    const advice =
      (last && state.follows(last.state, last.move) && adviceFrom(last.choose, state, position)) ||
      adviceFrom(chooserAt(state, name, budget), state, position);
    demand(advice, 'bad-move', 'The player has no move here.');
    lastAdvice.set(game, advice);
    return advice.move;
  };
}

/** The position with its unseen cards in an order that owes nothing to the real one, so that no player can peek. */
function withoutSecrets({ context: { game }, position }: TurnState, name: string): Position {
  const view = game.view(position);
  if (!hasSecrets(view)) return position;
  demand(name !== 'perfect', 'bad-option', 'The perfect player sees every card. Give it turn.sample().');
  return game.sample(view, new Random(0));
}

const chooserAt = ({ context }: TurnState, name: string, budget: Budget): Chooser =>
  createChooser(expertFor(context.game.rules), name, context.random, budget);

/** Undefined if the chooser has met the position before, and gives the game up. A new one goes round again. */
function adviceFrom(choose: Chooser, state: TurnState, position: Position): Advice | undefined {
  const chosen = choose(position);
  if (chosen === null) return undefined;
  return { state, choose, move: moveCode(isMove(chosen) ? chosen : runToEnd(chosen)) };
}
