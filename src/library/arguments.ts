import { type Entry, findEntry, rulesKey } from '../games/catalogue.js';
import type { Expert } from '../games/expert.js';
import { createExpert } from '../games/experts.js';
import { houseEntry } from '../games/house/house-rules.js';
import type { Rules } from '../games/rules.js';
import { AddendError, type ErrorCode } from '../util/errors.js';
import type { GameChoice } from './types.js';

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
