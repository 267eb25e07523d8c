import { cardCode, DECK_SIZE } from '../cards/card.js';
import type { PartlySeenDeck } from '../cards/written-position.js';
import { AddendError } from '../util/errors.js';
import { indexes } from '../util/lists.js';
import type { LinesAre } from './arrange.js';
import { isCard, wordOf, wordsIn } from './card-words.js';
import { DeckError } from './deck-error.js';
import type { Precision } from './identify.js';
import { JsonValues, jsonPassages } from './json.js';
import { NEARLY_A_DECK, type Passage } from './labels.js';
import { textPassage, tidied } from './plain-text.js';
import type { Shape } from './shape.js';
import { Spreadsheet } from './spreadsheet.js';
import type { Line } from './text-lines.js';

/** What the reader has to know of a game. */
export interface Reading {
  readonly shape: Shape;
  readonly precision: Precision;
  readonly linesAre?: LinesAre;
  /** The games to name if the text is laid out for one of them. */
  readonly otherGames?: () => readonly { readonly name: string; readonly shape: Shape }[];
  /** Throws an AddendError unless the link is to a deal of this game. */
  readonly deckOfLink?: (link: string) => PartlySeenDeck;
}

const LONGEST_ROW = 2 ** 16;

/** Hands each line to the parser of its format: a link, JSON, a spreadsheet or plain text. Undefined is a blank line. */
export class Passages {
  private readonly json = new JsonValues();
  private sheet: Spreadsheet | undefined;
  /** A spreadsheet's row with a quote still open. */
  private row: Line | undefined;
  /** It waits, because only the next line shows whether it is headings. */
  private prose: Passage | undefined;

  constructor(
    private readonly reading: Reading,
    private readonly keepsGaps = false,
  ) {}

  *add({ number, text: raw }: Line): Generator<Passage | undefined> {
    const { json, keepsGaps, prose, row, reading } = this;
    // The ACM's files close with a 0.
    const text =
      reading.precision === 'values' && !this.sheet
        ? tidied(raw).replace(/(?:^|[ ,\t])0[\s,;]{0,99}$/, '')
        : tidied(raw);
    const line = { number, text };
    const link = /^\s*# /.test(text) ? undefined : /#\/\w[^\s>"]*/.exec(text)?.[0];
    if (row) {
      // A quote that is never closed must not swallow the deals after it.
      const runsOn =
        row.text.length < LONGEST_ROW && wordsIn(text, number).words.filter(isCard).length < NEARLY_A_DECK;
      yield* runsOn
        ? this.addRow({ ...row, text: `${row.text}\n${text}` })
        : [...this.release(), ...this.add(line)];
    } else if (json.takes(line)) {
      yield* this.release();
      for (const value of json.add(line)) yield* jsonPassages(value, keepsGaps);
    } else if (link && !this.sheet) {
      yield* [...this.release(), linkPassage(line, link, reading)];
    } else {
      const plain = this.sheet && !prose ? undefined : textPassage(line, keepsGaps);
      const sheet =
        prose &&
        plain?.words.some(isCard) &&
        !plain.error &&
        Spreadsheet.under(prose.text, text, reading.shape);
      if (sheet) [this.sheet, this.prose] = [sheet, undefined];
      yield* this.sheet ? this.addRow(line) : this.pass(plain);
    }
  }

  *end(): Generator<Passage | undefined> {
    for (const value of this.json.end()) yield* jsonPassages(value, this.keepsGaps);
    yield* this.release();
  }

  private *addRow(row: Line): Generator<Passage | undefined> {
    this.row = this.sheet?.isUnfinished(row.text) ? row : undefined;
    if (!this.row) yield* this.pass(this.sheet?.passageIn(row, this.keepsGaps));
  }

  private *pass(passage: Passage | undefined): Generator<Passage | undefined> {
    if (passage) yield* this.release();
    if (passage?.isProse) this.prose = passage;
    else yield* deckByDeck(passage);
  }

  private *release(): Generator<Passage | undefined> {
    const { prose, row } = this;
    this.prose = this.row = undefined;
    if (prose) yield prose;
    if (row) yield this.sheet?.passageIn(row, this.keepsGaps);
  }
}

/** One line may hold several whole decks. */
function deckByDeck(passage: Passage | undefined): (Passage | undefined)[] {
  const count = (passage?.words.length ?? 0) / DECK_SIZE;
  if (
    !passage ||
    count < 2 ||
    count % 1 !== 0 ||
    passage.groups.some(
      ({ label, words }) => (label && words.length % DECK_SIZE !== 0) || label?.kind === 'unknown',
    )
  )
    return [passage];
  return indexes(count).map((deck) => {
    const words = passage.words.slice(deck * DECK_SIZE, (deck + 1) * DECK_SIZE);
    return { ...passage, words, groups: [{ line: passage.line, words }] };
  });
}

function linkPassage({ number: line, text }: Line, link: string, { deckOfLink }: Reading): Passage {
  try {
    if (!deckOfLink) throw new AddendError('bad-link', 'A link cannot be read here. Give the cards.');
    const words = deckOfLink(link).map((card, at) =>
      wordOf(typeof card === 'number' ? cardCode(card) : card, line, at + 1),
    );
    return { line, text, groups: [{ line, words }], words, isWhole: true };
  } catch (error) {
    if (!(error instanceof AddendError)) throw error;
    return {
      line,
      text,
      groups: [],
      words: [],
      isWhole: true,
      error: new DeckError({ line }, error.message),
    };
  }
}
