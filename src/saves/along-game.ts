import * as v from 'valibot';
import { type Deck, rankOf } from '../cards/card.js';
import { withSuits } from '../cards/typed-cards.js';
import { cardsTold, type ToldStart, UNSEEN } from '../cards/written-position.js';
import { rulesKey } from '../games/catalogue.js';
import type { Game } from '../games/game.js';
import { createGame } from '../games/mechanics.js';
import { formatMove } from '../games/move.js';
import { alongIdIn, alongLink } from '../links/along-link.js';
import { formatLink, type Setup, storedSetup } from '../links/deal-link.js';
import { type Deal, toldDeal, toldIn } from '../links/named-deal.js';
import { packByPlace, toldSoFar, unpackByPlace } from '../play/along.js';
import {
  currentPosition,
  type History,
  historyOf,
  movesPlayed,
  type PackedHistory,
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
  const written = (line: History): string => movesPlayed(line).map(formatMove).join(' ');
  const unaided =
    saved.unaided &&
    written(unpackByPlace(game, told, { moves: saved.unaided, at: Infinity, automatic: [] }));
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
    unaided,
    moves: written(history),
  };
}

/** Release 2 kept a correction that was half made, and the game as it stood before each that took moves back. */
export const EarlierCorrectionsSchema = v.object({
  changes: v.unknown(),
  setbacks: v.array(v.object({ ...HistoryFields, deck: v.array(v.object({ rank: v.number() })) })),
});

type Setback = v.InferOutput<typeof EarlierCorrectionsSchema>['setbacks'][number];

/** A line of a whole deck, by place, and those of its cards that it had turned up. */
function lineIn(game: Game, deck: Deck, packed: PackedHistory, revision: number): EarlierLine {
  const history = unpackHistory(game, game.start(deck), packed);
  const [first, last] = [0, history.steps.length].map(
    (at) => deck.length - game.view(history.positions[at]).unseen.length,
  );
  const cards = deck.map((card, place) => ({ place, rank: rankOf(card), revision }));
  return {
    ...packByPlace({ deck }, history),
    told: cards.slice(first, last),
    status: game.status(currentPosition(history)),
  };
}

type EarlierLine = Pick<SavedGame, 'moves' | 'automatic' | 'at' | 'told' | 'status'>;

/**
 * Formats 1 and 2 kept one such game, as a whole deck whose unseen cards were in a made-up order. Undefined for a game
 * that this copy leaves out. Throws an AddendError if it is damaged.
 */
export function fromEarlierAlong(
  earlier: SavedAlong,
  playedAt: number,
  setbacks: readonly Setback[] = [],
): { readonly game: SavedGame; readonly result?: AlongResult } | undefined {
  const { entry, deal: whole } = storedSetup(earlier.link) ?? {};
  if (!entry || !whole) return undefined;
  if (!('deck' in whole)) throw new AddendError('bad-link', 'Its link is not to a deck.');
  const game = createGame(entry.rules);
  const { unseen } = game.view(game.start(whole.deck));
  const opening = whole.deck.map((card) => (unseen.includes(card) ? UNSEEN : card));
  const setup = { entry, deal: toldDeal(game, { deck: opening }, false) };
  const begun = begunAlong(game, setup);
  const tried = setbacks.flatMap((setback) => {
    try {
      return { ...begun, ...lineIn(game, withSuits(setback.deck), setback, 0) };
    } catch {
      // The game itself is whole without it.
      return [];
    }
  });
  // Whether it had help was not recorded, so a win cannot be called clean.
  const last = { ...begun, ...lineIn(game, whole.deck, earlier, 1), revision: 1, playedAt, usedHints: true };
  const saved = [...tried, last].reduce(mergeGames, begun);
  return { game: saved, result: alongResult(game, setup, saved) };
}
