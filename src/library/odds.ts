import { type DealRange, decksIn, parseRange } from '../cards/deals.js';
import type { Expert } from '../games/expert.js';
import { DEFAULT_BUDGET } from '../games/solver.js';
import { createJudge, type DealJudge, playerJudge, tallyWith } from '../odds/count.js';
import { createPlayer } from '../odds/players.js';
import { type Odds, oddsOf } from '../odds/result.js';
import { AddendError } from '../util/errors.js';
import { entryFor, expertFor } from './arguments.js';
import { copyOf } from './notation.js';
import { budgetOf, optionsIn } from './options.js';
import { ownPlayer, PlayerError } from './own-player.js';
import type { GameChoice, LiveTurn, Player, PlayerName, SearchOptions } from './types.js';

export interface OddsOptions extends SearchOptions {
  /** `perfect` unless named. */
  readonly player?: PlayerName | Player<LiveTurn>;
}

/** The win rate over a range of deals such as `'1-1000'`, with its 95% interval. */
export function odds(game: GameChoice, deals: string, options: OddsOptions = {}): Odds {
  const { id, name, rules } = entryFor(game);
  const range = parseRange(String(deals));
  const expert = expertFor(rules);
  const { player: chosen = 'perfect', budget } = optionsIn('odds', options);
  const isOwn = typeof chosen === 'function';
  const player = isOwn ? 'custom' : createPlayer(expert, String(chosen)).name;
  const judge = isOwn ? judgeOf(expert, chosen, range) : createJudge(expert, player, budgetOf(budget));
  let endless = 0;
  const tally = tallyWith((deck) => {
    const result = judge(deck);
    if (result.isEndless) endless++;
    return result;
  }, decksIn(range));
  return oddsOf({ game: id, name, rules: copyOf(rules), player, ranges: [range], tally, endless });
}

/** It must be given the range's decks in order. */
function judgeOf(expert: Expert, choose: Player<LiveTurn>, { series, first }: DealRange): DealJudge {
  const judge = playerJudge(ownPlayer(expert, 'custom', choose), DEFAULT_BUDGET);
  let next = first;
  return (deck) => {
    const number = next++;
    try {
      return judge(deck);
    } catch (error) {
      throw inDeal(`${series}${number}`, error);
    }
  };
}

/** A caller may be waiting to catch its player's own error, so that is passed on, marked with its place. */
function inDeal(deal: string, error: unknown): unknown {
  if (error instanceof PlayerError) {
    const { cause, move } = error;
    if (cause instanceof Error) Reflect.set(cause, 'playedAt', { deal, move });
    return cause;
  }
  return error instanceof AddendError ? new AddendError(error.code, `Deal ${deal}: ${error.message}`) : error;
}
