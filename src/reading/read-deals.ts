import type { Deck } from '../cards/card.js';
import { type PartlySeenDeck, UNSEEN } from '../cards/written-position.js';
import { quote } from '../util/errors.js';
import { arrange, type LinesAre } from './arrange.js';
import { meaningOf, wordsOf } from './card-words.js';
import { DealSplitter, type DealText } from './deal-splitter.js';
import { DeckError } from './deck-error.js';
import { isEven } from './grouping.js';
import { hasSuits, identify, identifyDeck, type Precision } from './identify.js';
import { isNumbering, isShuffledNumbering, type Phrase } from './phrases.js';
import { sectionsOf, sectionsUnder } from './sections.js';
import type { Shape } from './shape.js';
import { type Line, linesIn } from './text-lines.js';

/** What the reader has to know of a game. */
export interface Reading {
  readonly shape: Shape;
  readonly precision: Precision;
  readonly linesAre?: LinesAre;
}

export type ReadDeal =
  | {
      readonly line: number;
      readonly deck: PartlySeenDeck;
      /** False if any suit was made up. */
      readonly hasSuits: boolean;
      readonly notes: readonly string[];
    }
  | { readonly line: number; readonly error: DeckError };

/** Reads deals a line at a time, holding only a few. The forms that it takes are in docs/reference/reading.md. */
export class DealReader {
  private readonly splitter: DealSplitter;
  /** A spreadsheet's header holds for every deal below it. */
  private heading: Phrase | undefined;

  constructor(private readonly reading: Reading) {
    this.splitter = new DealSplitter(reading.precision);
  }

  *add(line: Line): Generator<ReadDeal> {
    for (const dealText of this.splitter.add(line)) yield this.dealIn(dealText);
  }

  *end(): Generator<ReadDeal> {
    for (const dealText of this.splitter.end()) yield this.dealIn(dealText);
  }

  private dealIn(dealText: DealText): ReadDeal {
    const { titles, body } = dealText;
    const { line } = body[0] ?? titles[0];
    this.heading = titles.findLast(isHeading) ?? this.heading;
    try {
      return {
        line,
        deck: deckIn(dealText, this.reading, this.heading),
        hasSuits: hasSuits(wordsOf(body)),
        notes: notesOn(dealText),
      };
    } catch (error) {
      if (error instanceof DeckError) return { line, error };
      throw error;
    }
  }
}

/** Throws only for binary data or an overlong line. */
export function* readDeals(text: string, reading: Reading): Generator<ReadDeal> {
  const reader = new DealReader(reading);
  for (const line of linesIn(text)) yield* reader.add(line);
  yield* reader.end();
}

/** Reads a deck that is given as one string for each card, in dealing order. */
export function readCards(texts: readonly string[], precision: Precision): PartlySeenDeck {
  const words = texts.map((text, at) => ({
    text,
    ...meaningOf(text),
    line: 1,
    place: at + 1,
    cell: at,
    gap: '',
  }));
  const deck = identifyDeck(words, precision, { line: 1 });
  if (deck instanceof DeckError) throw deck;
  return deck;
}

export const isSeen = (deck: PartlySeenDeck): deck is Deck => !deck.includes(UNSEEN);

/** For a job that needs every card. */
export function seenOnly(
  read: ReadDeal,
): (ReadDeal & { readonly deck: Deck }) | Extract<ReadDeal, { error: DeckError }> {
  if ('error' in read) return read;
  if (isSeen(read.deck)) return { ...read, deck: read.deck };
  return { line: read.line, error: new DeckError(read, 'This deal has unseen cards. Give all 52.') };
}

const isHeading = (title: Phrase): boolean =>
  title.header !== undefined || isNumbering(title) || isShuffledNumbering(title);

function notesOn({ titles, body, isStartInferred, isTrimmed }: DealText): string[] {
  const skipped = new Set(titles.map(({ line }) => line).filter((line) => line !== body[0].line));
  const notes = [...skipped].map((line) => `Line ${line} was skipped as a title.`);
  if (isTrimmed) notes.push(`Numbers or words beside the cards were skipped, from line ${body[0].line}.`);
  if (isStartInferred && body.length > 1) {
    notes.push(
      `Line ${body[0].line} was taken to start a deal. A blank line before it would make that sure.`,
    );
  }
  return notes;
}

function deckIn({ titles, body }: DealText, reading: Reading, heading: Phrase | undefined): PartlySeenDeck {
  const { shape, precision, linesAre } = reading;
  const words = wordsOf(body.length > 0 ? body : titles);
  const cards = identifyDeck(words, precision, body[0] ?? titles[0]);
  if (cards instanceof DeckError) throw body.length > 0 ? withStrayTitle(cards, titles) : cards;
  const header = heading?.header;
  const isUnderHeader =
    body.length > 1 &&
    header?.filter((label) => label?.kind === 'column').length === shape.columns.length &&
    body.every(({ label }) => label?.kind !== 'column' && label?.kind !== 'rest') &&
    body.some(({ words }) => words.some(({ cell }) => cell > 0));
  if (heading && !isUnderHeader && isShuffledNumbering(heading)) {
    throw new DeckError(body[0], `The header at line ${heading.line} is out of order. Sort its columns.`);
  }
  if (body.length === 1 && !body[0].label && isEven(words)) return cards;
  const sections = header && isUnderHeader ? sectionsUnder(header, body, shape) : sectionsOf(body, shape);
  const namesColumns = body.find(({ label }) => label?.kind === 'columns');
  if (namesColumns && shape.restName !== 'Spares') {
    // Programs that write "tableau piles" list a stock from the bottom.
    throw new DeckError(
      namesColumns,
      `Label each ${shape.columnName.toLowerCase()}, and give the other cards in dealing order.`,
    );
  }
  // Suits that were not given go by dealing order, so that every way of writing a deal gives one deck.
  return identify(arrange(sections, shape, namesColumns ? 'columns' : linesAre), precision).cards;
}

/** What looks like a title may be the deal's first line, mistyped. */
function withStrayTitle(error: DeckError, titles: readonly Phrase[]): DeckError {
  const stray = titles.findLast(({ header }) => !header)?.words.find(({ rank }) => !rank);
  if (!stray) return error;
  const where = `${quote(stray.text)}, at line ${stray.line}, place ${stray.place},`;
  return new DeckError(
    error,
    `${error.reason} ${where} is not a card: a title is skipped only before a good deal.`,
  );
}
