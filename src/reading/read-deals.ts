import type { Deck } from '../cards/card.js';
import { type PartlySeenDeck, UNSEEN } from '../cards/written-position.js';
import { quote } from '../util/errors.js';
import { listed } from '../util/words.js';
import { isCard, wordOf, wordsOf } from './card-words.js';
import { DealSplitter, type DealText } from './deal-splitter.js';
import { DeckError } from './deck-error.js';
import { fitDeal, understoodGroups } from './fit.js';
import { hasSuits, identify, identifyDeck, type Precision } from './identify.js';
import { notUnderstood, type Passage } from './labels.js';
import { Passages, type Reading } from './passages.js';
import type { Shape } from './shape.js';
import { type Line, linesIn } from './text-lines.js';

export type { Reading };

export type ReadDeal<Cards = PartlySeenDeck> =
  | {
      readonly line: number;
      readonly deck: Cards;
      /** False if any suit was made up. */
      readonly hasSuits: boolean;
      readonly notes: readonly string[];
    }
  | { readonly line: number; readonly error: DeckError };

/** Reads deals a line at a time, holding only a few. The forms that it takes are in docs/reference/reading.md. */
export class DealReader {
  /** Once the text has ended, the notes on what followed its last deal. */
  closingNotes: readonly string[] = [];
  private readonly passages: Passages;
  private readonly splitter: DealSplitter;
  private hasRead = false;

  constructor(private readonly reading: Reading) {
    this.passages = new Passages(reading);
    this.splitter = new DealSplitter(reading.precision);
  }

  add(line: Line): ReadDeal[] {
    return this.dealsIn(this.passages.add(line));
  }

  end(): ReadDeal[] {
    const deals = [
      ...this.dealsIn(this.passages.end()),
      ...Array.from(this.splitter.end(), (text) => this.dealIn(text)),
    ];
    const footers = this.splitter.titles;
    this.closingNotes = footers.map(({ line }) => `Line ${line} was skipped as a footer.`);
    const refused = footers.find(({ error }) => error) ?? (this.hasRead ? undefined : footers[0]);
    if (refused)
      deals.push(this.dealIn({ passages: [{ ...refused, titles: [], isApart: true }], notes: [] }));
    return deals;
  }

  private dealsIn(passages: Iterable<Passage | undefined>): ReadDeal[] {
    const deals: ReadDeal[] = [];
    for (const passage of passages) {
      // A game without other cards may say so: `Spares: none`.
      const isIdle =
        passage?.words.length === 0 &&
        passage.groups[0]?.label?.kind === 'rest' &&
        !passage.isProse &&
        this.reading.shape.rest.length === 0;
      if (!isIdle) for (const text of this.splitter.add(passage)) deals.push(this.dealIn(text));
    }
    return deals;
  }

  private dealIn(text: DealText): ReadDeal {
    this.hasRead = true;
    const [{ line, titles }] = text.passages;
    try {
      const notes = [...titles.map((title) => `Line ${title.line} was skipped as a title.`), ...text.notes];
      return { line, deck: deckIn(text, this.reading), hasSuits: hasSuits(wordsOf(text.passages)), notes };
    } catch (error) {
      if (error instanceof DeckError) return { line, error };
      throw error;
    }
  }
}

/** Throws only for binary data or an overlong line. */
export function* readDeals(text: string, reading: Reading): Generator<ReadDeal> {
  const reader = new DealReader(reading);
  // The latest deal waits, to take the notes on a footer.
  let waiting: ReadDeal[] = [];
  for (const line of linesIn(text)) {
    waiting = waiting.concat(reader.add(line));
    yield* waiting.splice(0, waiting.length - 1);
  }
  const deals = [...waiting, ...reader.end()];
  const last = deals.pop();
  yield* deals;
  if (last) yield 'error' in last ? last : { ...last, notes: [...last.notes, ...reader.closingNotes] };
}

/** Reads a deck that is given as one string for each card, in dealing order. */
export function readCards(texts: readonly string[], precision: Precision): PartlySeenDeck {
  const deck = identifyDeck(
    texts.map((text, at) => wordOf(text, 1, at + 1)),
    precision,
    { line: 1 },
  );
  if (deck instanceof DeckError) throw deck;
  return deck;
}

export const isSeen = (deck: PartlySeenDeck): deck is Deck => !deck.includes(UNSEEN);

/** For a job that needs every card. */
export function seenOnly(read: ReadDeal): ReadDeal<Deck> {
  if ('error' in read) return read;
  if (isSeen(read.deck)) return { ...read, deck: read.deck };
  return { line: read.line, error: new DeckError(read, 'This deal has unseen cards. Give all 52.') };
}

function deckIn({ passages }: DealText, reading: Reading): PartlySeenDeck {
  const [first, ...others] = passages;
  const among = others.find(({ titles }, at) => titles.length > 0 && (at > 0 || first.words.length > 0))
    ?.titles[0];
  if (among) throw notUnderstood(among.line, among.text);
  const doubt = first.titles.concat(others[0]?.titles ?? []).find(({ error }) => error)?.error;
  if (doubt) throw doubt;
  const groups = understoodGroups(passages);
  const words = wordsOf(groups);
  const cards = identifyDeck(words, reading.precision, first);
  if (cards instanceof DeckError) throw withStrayTitle(cards, first.titles);
  const dealt = forThisGame(reading, (shape) => fitDeal(groups, shape, reading.linesAre));
  // Suits that were not given go by dealing order, so that every way of writing a deal gives one deck.
  return dealt.every((word, at) => word === words[at]) ? cards : identify(dealt, reading.precision).cards;
}

/** Fits cards to the game's shape. If they will not go, the error names the games that they do fit. */
export function forThisGame<Fitted>({ shape, otherGames }: Reading, fit: (shape: Shape) => Fitted): Fitted {
  const attempt = (each: Shape): Fitted | DeckError => {
    try {
      return fit(each);
    } catch (error) {
      if (error instanceof DeckError) return error;
      throw error;
    }
  };
  const result = attempt(shape);
  if (!(result instanceof DeckError)) return result;
  const fitting = (otherGames?.() ?? []).filter((game) => !(attempt(game.shape) instanceof DeckError));
  // Text that most games would take is laid out for none of them.
  if (fitting.length === 0 || fitting.length > 4 || result.code === 'rows-or-columns') throw result;
  throw new DeckError(
    result,
    `${result.reason} The cards are laid out as for ${listed(
      fitting.map(({ name }) => name),
      'or',
    )}.`,
    result.code,
  );
}

/** What looks like a title may be the deal's first line, mistyped. */
function withStrayTitle(error: DeckError, titles: readonly Passage[]): DeckError {
  const stray = titles.at(-1)?.words.find((word) => !isCard(word));
  if (!stray) return error;
  const where = `${quote(stray.text)}, at line ${stray.line}, place ${stray.place},`;
  return new DeckError(
    error,
    `${error.reason} ${where} is not a card: a title is skipped only before a good deal.`,
  );
}
