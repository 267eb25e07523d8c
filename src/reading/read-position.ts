import { type Card, cardCode } from '../cards/card.js';
import { counted } from '../util/words.js';
import { type Word, wordsOf } from './card-words.js';
import { DeckError, type TextLocation } from './deck-error.js';
import { identify } from './identify.js';
import { type Header, sameLabel } from './labels.js';
import { isProse, type Phrase, phrasesIn } from './phrases.js';
import type { Reading } from './read-deals.js';
import { columnsIn, ofKind, type Section, sectionsUnder } from './sections.js';
import { SpreadsheetFilter } from './spreadsheet.js';
import { type Line, linesIn } from './text-lines.js';

const MOST_PHRASES = 100;

/** Each column from its most covered card, then each spare as a column of one or none. */
export type TypedPosition = readonly (readonly Card[])[];

/** Reads the labelled columns of a game under way. One that is left out is empty. */
export class PositionReader {
  readonly notes: string[] = [];
  private readonly phrases: Phrase[] = [];
  private readonly spreadsheet = new SpreadsheetFilter();
  private header: Header | undefined;
  /** The lines under the header. */
  private readonly rows: Phrase[] = [];

  constructor(private readonly reading: Reading) {}

  add(line: Line): void {
    const { phrases, notes, rows } = this;
    for (const phrase of phrasesIn(this.spreadsheet.cardsOf(line))) {
      const label =
        phrase.label?.kind === 'numbered' ? { ...phrase.label, kind: 'column' as const } : phrase.label;
      const last = phrases.at(-1);
      if (phrase.header && !last && !this.header) {
        this.header = phrase.header;
      } else if (this.header && !last && (!label || label.kind === 'row') && rows.length < MOST_PHRASES) {
        rows.push(phrase);
        // With a colon inside, a title may be a column whose label is mistyped.
      } else if (
        !last &&
        notes.length === 0 &&
        isProse(phrase) &&
        !line.text.trimEnd().slice(0, -1).includes(':')
      ) {
        notes.push(`Line ${line.number} was skipped as a title.`);
      } else if (!label && last?.words.length === 0) {
        phrases[phrases.length - 1] = { ...last, words: phrase.words };
      } else if (
        phrases.length === MOST_PHRASES ||
        phrases.some((earlier) => sameLabel(earlier.label, label))
      ) {
        throw badPosition(phrase, 'Give one position, with each label once.');
      } else {
        phrases.push({ ...phrase, label });
      }
    }
  }

  private underHeader(): Section[] {
    const { header, rows } = this;
    const sections = header ? sectionsUnder(header, rows, this.reading.shape) : [];
    for (const { label, words } of sections) {
      const loose = words.find(({ line }, row) => label?.kind !== 'rest' && line !== rows[0].line + row);
      if (loose)
        throw badPosition(
          loose,
          'This card is not joined to its column. Label the spares, and leave no gaps.',
        );
      const twin = this.phrases.find((phrase) => sameLabel(phrase.label, label));
      if (twin) throw badPosition(twin, 'Give one position, with each label once.');
    }
    return sections;
  }

  end(): TypedPosition {
    const { shape, precision } = this.reading;
    const sections = [...this.underHeader(), ...this.phrases];
    const stray = sections.find(({ label }) => label?.kind !== 'column' && label?.kind !== 'rest');
    if (stray || sections.length === 0) {
      throw badPosition(
        { line: stray?.line ?? 1 },
        `Give each column after its label, as in "${shape.columnName} 1: 4C KD".`,
      );
    }
    const columns = columnsIn(sections, shape, 'bad-position').map((section) => section?.words ?? []);
    const spares = wordsOf(ofKind(sections, 'rest'));
    const words = [...columns.flat(), ...spares];
    const { cards, fault } = identify(words, precision);
    if (fault) throw badPosition(fault.location, fault.reason);
    for (const [run, places] of [...shape.columns, shape.rest].entries()) {
      const extra = (columns[run] ?? spares)[places.length];
      const name = columns[run] ? `${shape.columnName} ${run + 1}` : `"${shape.restName}"`;
      if (extra) throw badPosition(extra, `${name} can hold ${counted(places.length, 'card')} in this game.`);
    }
    const cardOf = (word: Word): Card => cards[words.indexOf(word)];
    if (words.some(({ suit }) => suit === undefined)) {
      const runs = [...columns, spares].map((run) => run.map(cardOf).map(cardCode).join(' ') || '-');
      this.notes.push(`Suits were filled in, column by column: ${runs.join(' / ')}.`);
    }
    return [...columns, ...shape.rest.map((_, spare) => spares.slice(spare, spare + 1))].map((column) =>
      column.map(cardOf),
    );
  }
}

export function readPosition(
  text: string,
  reading: Reading,
): { position: TypedPosition; notes: readonly string[] } {
  const reader = new PositionReader(reading);
  for (const line of linesIn(text)) reader.add(line);
  return { position: reader.end(), notes: reader.notes };
}

const badPosition = (location: TextLocation, reason: string): DeckError =>
  new DeckError(location, reason, 'bad-position');
