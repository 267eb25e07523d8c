import { parseDeal } from '../cards/deals.js';
import { UNSEEN } from '../cards/written-position.js';
import { CATALOGUE } from '../games/catalogue.js';
import { createGame } from '../games/mechanics.js';
import { readingWithLinks } from '../links/link-reading.js';
import { DeckError } from '../reading/deck-error.js';
import { readDeals, seenOnly } from '../reading/read-deals.js';
import { decodeText } from '../util/decode-text.js';
import { demand, entryFor } from './arguments.js';
import { codesOf, gameData } from './notation.js';
import { optionsIn } from './options.js';
import type { Card, GameChoice, GameInfo } from './types.js';

export interface ReadOptions {
  /** What lines without labels are, where they could be either. */
  readonly by?: 'row' | 'column';
}

/** Lets a deal have unseen cards, as `solve` and `hint` do on the command line. `startFrom` takes such a deck. */
type WithUnseen = ReadOptions & { readonly unseen: true };
type AnyOptions = ReadOptions & { readonly unseen?: boolean };
type Text = string | Uint8Array;

export type DeckReading<Slot = Card> =
  | {
      readonly line: number;
      readonly deck: Slot[];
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
export function readDeck(game: GameChoice, text: Text, options: WithUnseen): (Card | '?')[];
export function readDeck(game: GameChoice, text: Text, options?: ReadOptions): Card[];
export function readDeck(game: GameChoice, text: Text, options: AnyOptions = {}): (Card | '?')[] {
  const [first, second] = readingsIn(game, text, optionsIn('readDeck', options));
  demand(first, 'bad-deck', 'The text holds no deck. Give 52 cards.');
  if (first.error) throw first.error;
  if (second) throw new DeckError(second, 'More follows the first deal. To read several, use readDecks.');
  return first.deck;
}

/** Reads any number of typed deals. A bad one has `error` in its place, and does not stop the rest. */
export function readDecks(game: GameChoice, text: Text, options: WithUnseen): DeckReading<Card | '?'>[];
export function readDecks(game: GameChoice, text: Text, options?: ReadOptions): DeckReading[];
export function readDecks(game: GameChoice, text: Text, options: AnyOptions = {}): DeckReading<Card | '?'>[] {
  return readingsIn(game, text, optionsIn('readDecks', options));
}

function readingsIn(game: GameChoice, input: Text, { by, unseen }: AnyOptions): DeckReading<Card | '?'>[] {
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
  const reading = readingWithLinks(createGame(entryFor(game).rules), by && `${by}s`);
  return Array.from(readDeals(text, reading), (each) => {
    const read = unseen ? each : seenOnly(each);
    if ('error' in read) return read;
    const deck = read.deck.map((card) => (card === UNSEEN ? card : codesOf([card])[0]));
    return { line: read.line, deck, notes: read.notes };
  });
}

const textOf = ({ buffer, byteOffset, byteLength }: ArrayBufferView): string =>
  decodeText(new Uint8Array(buffer, byteOffset, byteLength));
