import { type DealRange, decksIn, parseRange } from '../cards/deals.js';
import { AddendError } from '../cards/errors.js';
import type { Game, Position } from '../games/game.js';
import { type Move as PackedMove, parseMove } from '../games/move.js';
import { runToEnd } from '../games/task.js';
import { createJudge, type DealJudge, tallyWith } from '../odds/count.js';
import { createPlayer } from '../odds/players.js';
import { type Odds, oddsOf } from '../odds/result.js';
import { autoplay } from '../play/autoplay.js';
import { demandLegal } from '../play/record.js';
import { budgetFor, entryFor, expertFor, optionsIn } from './arguments.js';
import { choiceAt } from './table.js';
import type { GameChoice, Move, Player, SearchOptions, Turn } from './types.js';

export interface OddsOptions extends SearchOptions {
  /** `perfect` unless named. */
  readonly player?: 'perfect' | 'fair' | 'simple' | 'habit' | 'even' | 'method' | 'random' | Player;
}

/** The win rate over a range of deals such as `'1-1000'`, with its 95% interval. */
export function odds(game: GameChoice, deals: string, options: OddsOptions = {}): Odds {
  const { id, name, rules } = entryFor(game);
  const range = parseRange(String(deals));
  const expert = expertFor(rules);
  const { player: chosen = 'perfect' } = optionsIn(options, '{ player }');
  const isOwn = typeof chosen === 'function';
  const player = isOwn ? 'custom' : createPlayer(expert, String(chosen)).name;
  const judge = isOwn ? judgeOf(expert.game, chosen, range) : createJudge(expert, player, budgetFor(options));
  const tally = tallyWith(judge, decksIn(range));
  return oddsOf({ game: id, name, rules: structuredClone(rules), player, ranges: [range], tally });
}

/** It must be given the range's decks in order. */
function judgeOf(game: Game, player: Player, { series, first }: DealRange): DealJudge {
  let next = first;
  return (deck) => {
    const deal = `${series}${next++}`;
    const moves: Move[] = [];
    const played = autoplay(game, game.start(deck), (position) => {
      moves.push(String(player(turnAt(game, position, moves))));
      return lastMove(game, position, moves, deal);
    });
    const { outcome, score } = runToEnd(played);
    return { result: outcome === 'won' ? 'won' : 'lost', score };
  };
}

/** The moves are copied only if the player looks, since a game may have thousands. */
function turnAt(game: Game, position: Position, moves: readonly Move[]): Turn {
  const count = moves.length;
  let copy: readonly Move[] | undefined;
  return {
    get moves(): readonly Move[] {
      copy ??= moves.slice(0, count);
      return copy;
    },
    ...choiceAt(game, position),
  };
}

function lastMove(game: Game, position: Position, moves: readonly Move[], deal: string): PackedMove {
  try {
    const move = parseMove(moves[moves.length - 1], moves.length);
    demandLegal(game, position, move, moves.length);
    return move;
  } catch (error) {
    throw error instanceof AddendError
      ? new AddendError(error.code, `Deal ${deal}: ${error.message}`)
      : error;
  }
}
