import published from './published.json' with { type: 'json' };
import type { RankedPlayer } from './standings.js';
import type { Tally } from './tally.js';

export type PublishedOdds = Readonly<Partial<Record<RankedPlayer, Tally & { readonly range: string }>>>;

const GAMES: Readonly<Record<string, PublishedOdds>> = published.games;

/** `key` is a `rulesKey`. House rules have none, unless they equal a built-in game's. */
export const publishedOdds = (key: string): PublishedOdds | undefined => GAMES[key];
