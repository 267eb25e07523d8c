import * as v from 'valibot';
import { CATALOGUE, type Entry, rulesKey } from '../games/catalogue.js';
import type { Status } from '../games/game.js';
import { HOUSE_ID } from '../games/house/house-rules.js';
import { createGame } from '../games/mechanics.js';
import { parseMoves } from '../games/move.js';
import { isAlongLink } from '../links/along-link.js';
import { isWholeGame, outlineOf, type Setup, storedSetup } from '../links/deal-link.js';
import { currentPosition, unpackHistory } from '../play/history.js';
import { openingOf, replay } from '../play/record.js';
import { type PastGame, ResultSchema } from '../progress/result.js';
import { AddendError, quote } from '../util/errors.js';
import { type SavedAlong, SavedAlongSchema } from './format.js';
import { type SavedGame, SavedGameSchema } from './saved-game.js';

const PastGameSchema = v.object({ ...ResultSchema.entries, moves: v.nullable(v.string()) });

/** Throws an AddendError unless it is a game that can be resumed. */
export function checkSavedGame(record: unknown): SavedGame {
  const saved = checkShape(SavedGameSchema, record);
  const setup = checkLink(saved);
  if (isAlongLink(saved.link) !== Boolean(saved.told))
    throw mismatch('Its link does not fit the cards that it was told.');
  // A correction may leave moves that cannot be played, and those are kept on purpose.
  if (!setup || saved.told) return saved;
  const game = createGame(setup.entry.rules);
  for (const line of saved.tries) replay(game, setup.deal, parseMoves(line.moves));
  const status = endedAs(
    game.status(currentPosition(unpackHistory(game, openingOf(game, setup.deal), saved))),
    saved,
  );
  if (status !== saved.status) throw mismatch(`It says "${saved.status}", but its moves give "${status}".`);
  return saved;
}

/** Throws an AddendError unless its moves lead to its outcome and score. */
export function checkPastGame(record: unknown): PastGame {
  const past = checkShape(PastGameSchema, record);
  const setup = checkLink(past);
  if (!past.along && (setup?.deal.name ?? outlineOf(past.link).deal) !== past.deal)
    throw mismatch(`Its link is not to deal ${quote(past.deal)}.`);
  if (!setup) return past;
  if (!past.along && !isWholeGame(setup)) throw mismatch('Its link is to a position, which does not count.');
  if (past.moves === null) return past;
  const game = createGame(setup.entry.rules);
  const moves = parseMoves(past.moves);
  const end = replay(game, setup.deal, moves)[moves.length];
  const claimed = `"${past.outcome}" with a score of ${past.score}`;
  const found = `"${endedAs(game.status(end), past)}" with a score of ${game.score(end)}`;
  if (claimed !== found) throw mismatch(`It says ${claimed}, but its moves give ${found}.`);
  return past;
}

const endedAs = (status: Status, { gaveUp }: Pick<SavedGame, 'gaveUp'>): Status =>
  gaveUp && status === 'playing' ? 'lost' : status;

export function checkShape<Shape>(schema: v.GenericSchema<unknown, Shape>, record: unknown): Shape {
  const { success, output, issues } = v.safeParse(schema, record, { abortEarly: true });
  if (success) return output;
  const field = v.getDotPath(issues[0]);
  throw mismatch(field ? `Its ${quote(field)} is missing or makes no sense.` : 'It is not a record.');
}

function checkLink({ game, link }: Pick<SavedGame, 'game' | 'link'>): Setup | undefined {
  const setup = storedSetup(link);
  // A game that this copy leaves out cannot be replayed, but its link must still name it.
  if (!(setup ? isKeyOf(setup.entry, game) : outlineOf(link).id === game))
    throw mismatch(`Its link is not to ${quote(game)}.`);
  return setup;
}

/** House rules may equal a built-in game that only some copies of Addend have, and so go by either key. */
function isKeyOf({ id, rules }: Entry, game: string): boolean {
  if (rulesKey(rules) === game) return true;
  if (id !== HOUSE_ID) return false;
  return game.startsWith('{')
    ? game === JSON.stringify(rules)
    : !CATALOGUE.some((entry) => entry.id === game);
}

const mismatch = (message: string): AddendError => new AddendError('bad-option', message);

/** Throws an AddendError unless its moves can be played. */
export function checkAlong(record: unknown): SavedAlong {
  const along = checkShape(SavedAlongSchema, record);
  const setup = storedSetup(along.link);
  if (!setup) return along;
  const game = createGame(setup.entry.rules);
  unpackHistory(game, openingOf(game, setup.deal), along);
  return along;
}
