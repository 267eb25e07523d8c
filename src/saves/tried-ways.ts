import * as v from 'valibot';
import { rulesKey } from '../games/catalogue.js';
import { createGame } from '../games/mechanics.js';
import { formatMove } from '../games/move.js';
import { openableSetup } from '../links/deal-link.js';
import { openingOf } from '../play/record.js';
import { movesOfTry } from '../play/tried-choices.js';
import { WholeNumber } from '../progress/fields.js';
import type { SetAside } from './format.js';
import { linesPlayed, type SavedGame, untouched } from './saved-game.js';

/* Format 2 kept a deal's earlier tries as records of practice, by the way that was taken at each choice. */

const WaySchema = v.object({
  kind: v.literal('way'),
  link: v.string(),
  turns: v.array(WholeNumber),
  isCutShort: v.boolean(),
});

export const isTriedWay = (record: unknown): boolean => v.is(v.object({ kind: v.literal('way') }), record);

/** A game that holds just that try, to be merged with the deal's own. Undefined if it cannot be played here. */
export function gameOfTriedWay(record: unknown): SavedGame | undefined {
  if (!v.is(WaySchema, record)) return undefined;
  const setup = openableSetup(record.link);
  if (!setup) return undefined;
  const game = createGame(setup.entry.rules);
  const moves = movesOfTry(game, openingOf(game, setup.deal), record);
  const bare = untouched(record.link, rulesKey(setup.entry.rules));
  return moves && { ...bare, tries: linesPlayed({ ...bare, moves: moves.map(formatMove).join(' ') }) };
}

/** For one that `gameOfTriedWay` refuses. */
export const unplayableWay = (record: unknown): SetAside => ({
  store: 'practice',
  record,
  reason: 'It is a try that cannot be played here.',
});
