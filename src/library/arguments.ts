import type { Deck } from '../cards/card.js';
import { parseDeal } from '../cards/deals.js';
import { type Entry, findEntry, rulesKey } from '../games/catalogue.js';
import type { Expert } from '../games/expert.js';
import { createExpert } from '../games/experts.js';
import type { Game } from '../games/game.js';
import { houseEntry } from '../games/house/house-rules.js';
import type { Rules } from '../games/rules.js';
import { isSeen, readCards } from '../reading/read-deals.js';
import { AddendError, type ErrorCode } from '../util/errors.js';
import type { DealChoice, GameChoice } from './types.js';

/* A caller may have no type checker, so everything is checked here. */

export function demand(condition: unknown, code: ErrorCode, message: string): asserts condition {
  if (!condition) throw new AddendError(code, message);
}

export function entryFor(game: GameChoice): Entry {
  return typeof game === 'string' ? findEntry(game) : houseEntry(game);
}

let latest: { readonly key: string; readonly expert: Expert } | undefined;

/** An expert holds its solver's memory, so only the latest is kept. */
export function expertFor(rules: Rules): Expert {
  const key = rulesKey(rules);
  if (latest?.key !== key) latest = { key, expert: createExpert(rules) };
  return latest.expert;
}

export function deckFor({ precision }: Game, deal: DealChoice): Deck {
  if (!Array.isArray(deal)) return parseDeal(String(deal)).deck;
  const deck = readCards(Array.from(deal, String), precision);
  demand(isSeen(deck), 'bad-deck', 'This deal has unseen cards. Give all 52, or use startFrom.');
  return deck;
}
