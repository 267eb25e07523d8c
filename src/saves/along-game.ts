import * as v from 'valibot';
import { cardsTold, type ToldStart, UNSEEN } from '../cards/written-position.js';
import { rulesKey } from '../games/catalogue.js';
import type { Game } from '../games/game.js';
import { createGame } from '../games/mechanics.js';
import { formatMove } from '../games/move.js';
import { alongIdIn, alongLink } from '../links/along-link.js';
import { formatLink, type Setup, storedSetup } from '../links/deal-link.js';
import { type Deal, toldDeal, toldIn } from '../links/named-deal.js';
import { packByPlace, toldSoFar, typedCardsOf, unpackByPlace, withTypedCards } from '../play/along.js';
import {
  currentPosition,
  type History,
  historyOf,
  movesPlayed,
  stepsOf,
  unpackHistory,
} from '../play/history.js';
import { openingOf } from '../play/record.js';
import type { Result } from '../progress/result.js';
import { AddendError } from '../util/errors.js';
import type { SavedAlong } from './format.js';
import { HistoryFields, historyIn, mergeGames, type SavedGame, untouched } from './saved-game.js';

type AlongResult = Result & { readonly moves: string };

/** What the saved game of a game that is played along comes to. */
export interface AlongState {
  readonly hasSuits: boolean;
  /** With every card that has been told. */
  readonly told: ToldStart;
  readonly history: History;
}

/** The keypad asks for a suit only where the rules need one, so other games keep theirs only if no card is left to tell. */
const keepsSuits = (game: Game, deal: Deal): boolean =>
  !deal.hasMadeUpSuits && (game.precision === 'suits' || !cardsTold(toldIn(deal)).includes(UNSEEN));

/** A game in which nothing has been told or played beyond its link. */
export function begunAlong(game: Game, setup: Setup, id?: string): SavedGame {
  const { entry, deal, moves = [] } = setup;
  const history = historyOf(game, openingOf(game, deal), stepsOf(moves));
  return {
    ...untouched(alongLink(formatLink(setup), id), rulesKey(entry.rules)),
    ...packByPlace(toldIn(deal), history),
    status: game.status(currentPosition(history)),
    told: [],
  };
}

/** `deal` is the one in its link. */
export function alongState(game: Game, deal: Deal, saved: SavedGame): AlongState {
  const hasSuits = keepsSuits(game, deal);
  const told = toldSoFar(game, toldIn(deal), hasSuits, saved.told ?? []);
  return { hasSuits, told, history: unpackByPlace(game, told, historyIn(saved)) };
}

/** Its link has every card that was told, so that its moves replay. Undefined until the player has played it to an end. */
export function alongResult(game: Game, setup: Setup, saved: SavedGame): AlongResult | undefined {
  const { hasSuits, told, history } = alongState(game, setup.deal, saved);
  const end = currentPosition(history);
  const outcome = game.status(end);
  if (outcome === 'playing' || history.at === 0 || setup.moves?.length) return undefined;
  return {
    game: saved.game,
    deal: `${setup.deal.name}~${alongIdIn(saved.link)}`,
    link: formatLink({ entry: setup.entry, deal: toldDeal(game, told, hasSuits) }),
    outcome,
    score: game.score(end),
    seconds: 0,
    helped: saved.usedUndo || saved.usedHints,
    finishedAt: saved.playedAt,
    winnable: null,
    simpleWins: null,
    along: true,
    moves: movesPlayed(history).map(formatMove).join(' '),
  };
}

/** Release 2 kept the game as it stood before each correction that took moves back. */
export const SetbacksSchema = v.object({
  changes: v.unknown(),
  setbacks: v.array(v.object({ ...HistoryFields, deck: v.array(v.object({ rank: v.number() })) })),
});

type Setbacks = v.InferOutput<typeof SetbacksSchema>['setbacks'];

/**
 * Formats 1 and 2 kept one such game, as a whole deck whose unseen cards were in a made-up order. Undefined for a game
 * that this copy leaves out. Throws an AddendError if it is damaged.
 */
export function fromEarlierAlong(
  earlier: SavedAlong,
  playedAt: number,
  setbacks: Setbacks = [],
): { readonly game: SavedGame; readonly result?: AlongResult } | undefined {
  const { entry, deal: whole } = storedSetup(earlier.link) ?? {};
  if (!entry || !whole) return undefined;
  if (!('deck' in whole)) throw new AddendError('bad-link', 'Its link is not to a deck.');
  const game = createGame(entry.rules);
  const history = unpackHistory(game, game.start(whole.deck), earlier);
  const seenAt = (at: number): number => whole.deck.length - game.view(history.positions[at]).unseen.length;
  const cards = typedCardsOf(whole, false);
  const opening = cards.map((card, place) => (place < seenAt(0) ? card : null));
  const setup = { entry, deal: toldDeal(game, withTypedCards(whole, opening), false) };
  const told = cards.flatMap((card, place) =>
    card && place >= seenAt(0) && place < seenAt(history.steps.length) ? { place, ...card, revision: 1 } : [],
  );
  const tries = setbacks.flatMap((setback) => {
    try {
      const start = withTypedCards(whole, setback.deck);
      const { moves, automatic } = packByPlace(
        start,
        unpackHistory(game, game.start(cardsTold(start) as number[]), setback),
      );
      return { moves, automatic };
    } catch {
      return [];
    }
  });
  const begun = begunAlong(game, setup);
  const saved = mergeGames(begun, {
    ...begun,
    ...packByPlace(whole, history),
    revision: 1,
    status: game.status(currentPosition(history)),
    playedAt,
    told,
    tries,
    // Whether it had help was not recorded, so a win cannot be called clean.
    usedHints: true,
  });
  return { game: saved, result: alongResult(game, setup, saved) };
}
