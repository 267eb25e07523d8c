import { CATALOGUE, type Entry, findEntry } from '../games/catalogue.js';
import { HOUSE_ID, houseEntry, parseRulesJson } from '../games/house/house-rules.js';
import { createGame } from '../games/mechanics.js';
import { formatMove, type Move, parseMoves } from '../games/move.js';
import { replay } from '../play/record.js';
import { AddendError, quote } from '../util/errors.js';
import { type Deal, dealNamed, isTyped } from './named-deal.js';

export interface Link {
  readonly entry: Entry;
  /** A link may name only the game. */
  readonly deal?: Deal;
  /** Those that lead to a shared position. */
  readonly moves?: readonly Move[];
}

/** One deal of one game, or a shared position in it. Each has a saved game of its own. */
export interface Setup extends Link {
  readonly deal: Deal;
}

export const LONGEST_LINK = 256 * 1024;

/** Only a game that is played from its first move counts in the statistics. */
export const isWholeGame = ({ deal, moves = [] }: Setup): boolean => 'deck' in deal && moves.length === 0;

/** `Deal 17`, or a few words for what has no number. */
export function setupTitle({ deal, moves = [] }: Setup): string {
  if (deal.told && 'written' in deal.told) return 'Typed position';
  if (isTyped(deal)) return 'Typed deal';
  return moves.length > 0 ? `Shared deal ${deal.name}` : `Deal ${deal.name}`;
}

/** Equal setups have equal links. */
export function formatLink({ entry, deal, moves = [] }: Link): string {
  return linkAt(deal ? [entry.id, deal.name] : [entry.id], entry, moves);
}

/** A link with this path. House rules and moves go in its query. */
export function linkAt(
  path: readonly (string | number)[],
  entry: Entry,
  moves: readonly Move[] = [],
): string {
  const fields = new URLSearchParams();
  // It comes first, so that a link that is cut anywhere later is known to be.
  if (moves.length > 0) fields.set('count', String(moves.length));
  if (entry.id === HOUSE_ID) {
    fields.set('name', entry.name);
    fields.set('rules', toBase64Url(JSON.stringify(entry.rules)));
  }
  const query = moves.length > 0 ? `${fields}&moves=${formatLinkMoves(moves)}` : String(fields);
  return `#/${path.join('/')}${query && `?${query}`}`;
}

/** Throws an AddendError unless all of it can be played. */
export function parseLink(link: string): Link {
  refuseIfLong(link);
  const match = /^#\/([^/?]+)(?:\/([^/?]+))?\/?(?:\?(.*))?$/s.exec(withoutPunctuation(link));
  if (!match) throw badLink(`${quote(link)} is not a link to a deal, such as #/${CATALOGUE[0].id}/17.`);
  const [, id, name, query = ''] = match;
  const entry = id === HOUSE_ID ? houseEntryIn(new URLSearchParams(query)) : findEntry(id);
  const game = createGame(entry.rules);
  const deal = name === undefined ? undefined : dealNamed(game, name);
  const moves = movesInQuery(query);
  if (moves.length === 0) return { entry, deal };
  if (!deal) throw badLink('It has moves, but no deal to play them in.');
  replay(game, deal, moves);
  // It is saved in its standard form, which must open too.
  refuseIfLong(formatLink({ entry, deal, moves }));
  return { entry, deal, moves };
}

/** A link that ends a sentence is often copied with the full stop. Only a name can end with one. */
const withoutPunctuation = (link: string): string =>
  /[?&]name=[^&]*$/.test(link) ? link : link.replace(/[.,;:!)]{1,3}$/, '');

function refuseIfLong(link: string): void {
  if (link.length > LONGEST_LINK) throw badLink('It is longer than 256 kB, which is the most a link can be.');
}

function houseEntryIn(query: URLSearchParams): Entry {
  const text = fromBase64Url(query.get('rules') ?? '');
  if (!text?.endsWith('}'))
    throw badLink('Its house rules are missing or cut short. Ask for the whole link.');
  return houseEntry({ name: query.get('name') ?? undefined, rules: parseRulesJson(text) });
}

/** Messaging apps end a link at a brace or a quote, but leave these letters alone. */
function toBase64Url(ascii: string): string {
  return btoa(ascii).replaceAll('+', '-').replaceAll('/', '_').replaceAll('=', '');
}

function fromBase64Url(text: string): string | undefined {
  try {
    return atob(text.replaceAll('-', '+').replaceAll('_', '/'));
  } catch {
    return undefined;
  }
}

export const badLink = (message: string): AddendError => new AddendError('bad-link', message);

const formatLinkMoves = (moves: readonly Move[]): string => moves.map(formatMove).join(',');

/** The `moves` of a link's query, checked against its `count`. Whether they are legal is the game's business. */
function movesInQuery(query: string): Move[] {
  // URLSearchParams would turn every plus into a space.
  const text = withPluses(/(?:^|&)moves=([^&]*)/.exec(query)?.[1] ?? '');
  const count = new URLSearchParams(query).get('count');
  if (count === null) return parseMoves(text);
  const given = text.split(/[\s,]+/).filter(Boolean).length;
  if (count === String(given)) return parseMoves(text);
  const fault = given === 0 || given < Number(count) ? 'are cut short' : 'do not match its count';
  throw new AddendError('bad-link', `Its moves ${fault}. Ask for the whole link.`);
}

/** Undoes what forms and messaging apps do to spaces and pluses. */
function withPluses(raw: string): string {
  const isFormEncoded = /%2B/i.test(raw);
  const text = (isFormEncoded ? raw.replaceAll('+', ' ') : raw).replace(
    /%([\da-f]{2})/gi,
    (_, code: string) => String.fromCharCode(Number.parseInt(code, 16)),
  );
  const hasLostPluses = text.includes(',') && !text.includes('+');
  const joined = hasLostPluses ? text.replace(/([CDHS]) (?=\w{1,2}[CDHS]\b)/gi, '$1+') : text;
  return joined.replace(/\+?((?:re)?deal)\+?/gi, (word, turn: string) =>
    word === turn ? word : ` ${turn} `,
  );
}

/** Undefined for a game that this copy of Addend leaves out, whose records are sound. Throws if damaged. */
export function storedSetup(link: string): Setup | undefined {
  try {
    const parsed = parseLink(link);
    if (parsed.deal) return { ...parsed, deal: parsed.deal };
  } catch (error) {
    if (error instanceof AddendError && error.code === 'bad-game') return undefined;
    throw error;
  }
  throw new AddendError('bad-link', `${quote(link)} names no deal.`);
}

/** Undefined if the link cannot be opened here, for whatever reason. */
export function openableSetup(link: string): Setup | undefined {
  try {
    return storedSetup(link);
  } catch (error) {
    if (error instanceof AddendError) return undefined;
    throw error;
  }
}

/** What a stored link says at a glance. Nothing is checked or dealt, so it serves for a game that is left out too. */
export function outlineOf(link: string): { id?: string; deal?: string; hasMoves: boolean } {
  const [, id, deal, moves] = /^#\/([^/?]+)\/([^/?]+)(\?count=)?/.exec(link) ?? [];
  return { id, deal, hasMoves: moves !== undefined };
}

/** The first and last links that one deal of a game can have, as a built-in game and under any name of house rules. */
export function linkRanges(game: string, deal: string): [first: string, last: string][] {
  const [builtIn, house] = [`#/${game}/${deal}`, `#/${HOUSE_ID}/${deal}?name=`];
  return [
    [builtIn, builtIn],
    [house, `${house}\uffff`],
  ];
}
