import { parseDeal } from '../cards/deals.js';
import { CATALOGUE } from '../games/catalogue.js';
import { createGame } from '../games/mechanics.js';
import { readingWithLinks } from '../links/link-reading.js';
import { DeckError } from '../reading/deck-error.js';
import { readDeals, seenOnly } from '../reading/read-deals.js';
import { encodingOf } from '../util/decode-text.js';
import { demand, entryFor, optionsIn } from './arguments.js';
import { codesOf, gameData } from './notation.js';
import type { Card, GameChoice, GameInfo } from './types.js';

export interface ReadOptions {
  /** What lines without labels are, where they could be either. */
  readonly by?: 'row' | 'column';
}

export type DeckReading =
  | {
      readonly line: number;
      readonly deck: Card[];
      readonly notes: readonly string[];
      readonly error?: never;
    }
  | { readonly line: number; readonly deck?: never; readonly error: DeckError };

/** The built-in games. Their rules are copies, free to be changed into house rules. */
export function listGames(): GameInfo[] {
  return CATALOGUE.map(gameData);
}

/** The deck of a numbered deal, such as `17` or `'ms617'`, in dealing order. */
export function deal(number: number | string): Card[] {
  return codesOf(parseDeal(String(number)).deck);
}

/** Reads one typed deal. Throws a `DeckError` that gives the line and place of a fault. */
export function readDeck(game: GameChoice, text: string | Uint8Array, options: ReadOptions = {}): Card[] {
  const [first, second] = dealsIn(game, text, options);
  demand(first, 'bad-deck', 'The text holds no deck. Give 52 cards.');
  if ('error' in first) throw first.error;
  if (second) throw new DeckError(second, 'More follows the first deal. To read several, use readDecks.');
  return codesOf(first.deck);
}

/** Reads any number of typed deals. A bad one has `error` in its place, and does not stop the rest. */
export function readDecks(
  game: GameChoice,
  text: string | Uint8Array,
  options: ReadOptions = {},
): DeckReading[] {
  return Array.from(dealsIn(game, text, options), (read) =>
    'error' in read ? read : { line: read.line, deck: codesOf(read.deck), notes: read.notes },
  );
}

function dealsIn(
  game: GameChoice,
  input: string | Uint8Array,
  options: ReadOptions,
): ReturnType<typeof seenOnly>[] {
  const { by } = optionsIn(options, "{ by: 'row' }");
  demand(
    typeof input === 'string' || ArrayBuffer.isView(input),
    'bad-deck',
    'Give the deck as text or as bytes.',
  );
  demand(
    by === undefined || by === 'row' || by === 'column',
    'bad-option',
    'The option "by" is "row" or "column".',
  );
  const text = typeof input === 'string' ? input : textOf(input);
  return Array.from(
    readDeals(text, readingWithLinks(createGame(entryFor(game).rules), by && `${by}s`)),
    seenOnly,
  );
}

function textOf({ buffer, byteOffset, byteLength }: ArrayBufferView): string {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  return new TextDecoder(encodingOf(bytes)).decode(bytes);
}
