import type { Deck } from '../cards/card.js';
import { type PartlySeenDeck, UNSEEN } from '../cards/written-position.js';
import { listed } from '../util/words.js';
import { wordOf, wordsOf } from './card-words.js';
import { cardLines, DealSplitter } from './deal-splitter.js';
import { attempt, DeckError } from './deck-error.js';
import { fitDeal } from './fit.js';
import { AnyFormatParser } from './formats.js';
import { hasSuits, identify, identifyDeck, type Precision } from './identify.js';
import { notUnderstood, type Passage, type Passages } from './labels.js';
import { understoodGroups } from './parts.js';
import type { Reading } from './reading.js';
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
  private readonly parser: AnyFormatParser;
  private readonly splitter = new DealSplitter();
  private hasRead = false;
  /** A title that may say where cards lie could hold for every deal below it. */
  private doubt: DeckError | undefined;

  constructor(private readonly reading: Reading) {
    this.parser = new AnyFormatParser(reading, 'deal');
  }

  add(line: Line): ReadDeal[] {
    return this.dealsIn(this.parser.add(line));
  }

  end(): ReadDeal[] {
    const deals = this.dealsIn(this.parser.end());
    const runs = [...this.splitter.end()];
    const footers = runs.pop() ?? [];
    deals.push(...runs.map((run) => this.dealIn(run)));
    this.closingNotes = footers.map(({ line }) => `Line ${line} was skipped as a footer.`);
    const refused = footers.find(({ error }) => error) ?? (this.hasRead ? undefined : footers[0]);
    return refused ? [...deals, this.dealIn([{ ...refused, isProse: false }])] : deals;
  }

  private dealsIn(passages: Passages): ReadDeal[] {
    // A game without other cards may say so: `Spares: none`.
    const isIdle = (passage?: Passage): boolean =>
      this.reading.shape.rest.length === 0 &&
      passage?.words.length === 0 &&
      passage.groups.length === 1 &&
      passage.groups[0].label?.kind === 'rest';
    return passages
      .flatMap((passage) => (isIdle(passage) ? [] : [...this.splitter.add(passage)]))
      .map((run) => this.dealIn(run));
  }

  private dealIn(run: readonly Passage[]): ReadDeal {
    const lines = cardLines(run);
    const titles = run.filter(({ isProse }) => isProse);
    const { line } = lines[0] ?? run[0];
    this.hasRead = true;
    this.doubt ??= titles.find(({ error }) => error)?.error;
    const start = run.findIndex(({ isProse, words }) => !isProse && words.length > 0);
    const among = run.find(({ isProse }, at) => isProse && at > start);
    const refusal = among && start >= 0 ? notUnderstood(among.line, among.text) : this.doubt;
    const deck = refusal ?? attempt(() => deckIn(lines, line, this.reading));
    if (deck instanceof DeckError) return { line, error: deck };
    const notes = titles.map((title) => `Line ${title.line} was skipped as a title.`);
    if (lines[0].isTrimmed) notes.push(`Numbers or words beside the cards were skipped, from line ${line}.`);
    return { line, deck, hasSuits: hasSuits(wordsOf(lines)), notes };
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
  const words = texts.map((text, at) => wordOf(text, 1, at + 1));
  return identifyDeck(words, precision, { line: 1 });
}

export const isSeen = (deck: PartlySeenDeck): deck is Deck => !deck.includes(UNSEEN);

/** For a job that needs every card. */
export function seenOnly(read: ReadDeal): ReadDeal<Deck> {
  if ('error' in read) return read;
  if (isSeen(read.deck)) return { ...read, deck: read.deck };
  return { line: read.line, error: new DeckError(read, 'This deal has unseen cards. Give all 52.') };
}

function deckIn(lines: readonly Passage[], line: number, reading: Reading): PartlySeenDeck {
  const groups = understoodGroups(lines);
  const words = wordsOf(groups);
  const cards = identifyDeck(words, reading.precision, { line });
  const dealt = forThisGame(reading, (shape) => fitDeal(groups, shape, reading.linesAre));
  // Suits that were not given go by dealing order, so that every way of writing a deal gives one deck.
  return dealt.every((word, at) => word === words[at]) ? cards : identify(dealt, reading.precision).cards;
}

/** Fits cards to the game's shape. If they will not go, the error names the games that they do fit. */
export function forThisGame<Fitted>({ shape, otherGames }: Reading, fit: (shape: Shape) => Fitted): Fitted {
  const result = attempt(() => fit(shape));
  if (!(result instanceof DeckError)) return result;
  const names = (otherGames?.() ?? [])
    .filter((game) => !(attempt(() => fit(game.shape)) instanceof DeckError))
    .map(({ name }) => name);
  // Text that most games would take is laid out for none of them.
  if (names.length === 0 || names.length > 4 || result.code === 'rows-or-columns') throw result;
  const reason = `${result.reason} The cards are laid out as for ${listed(names, 'or')}.`;
  throw new DeckError(result, reason, result.code);
}
