import { type Card, cardCode } from '../cards/card.js';
import {
  GAP,
  type PartKind,
  type PositionPart,
  type Slot,
  type WrittenPosition,
} from '../cards/written-position.js';
import { counted } from '../util/words.js';
import { meaningOf, type Word, wordsOf } from './card-words.js';
import { DeckError, type TextLocation } from './deck-error.js';
import { hasSuits, identify } from './identify.js';
import { type Header, type Label, sameLabel } from './labels.js';
import { isProse, type Phrase, phrasesIn } from './phrases.js';
import type { Reading } from './read-deals.js';
import { type Section, sectionsUnder } from './sections.js';
import type { Shape } from './shape.js';
import { SpreadsheetFilter } from './spreadsheet.js';
import { linesIn } from './text-lines.js';

const MOST_PHRASES = 100;

export interface ReadPosition {
  readonly position: WrittenPosition;
  /** False if any suit was made up. */
  readonly hasSuits: boolean;
  readonly notes: readonly string[];
}

/** It has a label, which the colon of `C:\table.txt` is not, or it begins with a card. */
export const looksLikeCards = (text: string): boolean =>
  /(?<!^[a-z]):/i.test(text) ||
  phrasesIn({ number: 1, text: text.split('\n', 1)[0] }).some(({ label, header }) => label ?? header) ||
  meaningOf(text.split(/[\s,]/, 1)[0]).rank !== undefined;

/** The part that each label names in a game of this shape. */
function partsIn({ restName, columns }: Shape): Partial<Record<Label['kind'], PartKind | 'pass' | 'turn'>> {
  if (restName === 'Spares') return { column: 'column', numbered: 'column', rest: 'spares', gone: 'gone' };
  if (restName === 'Hand')
    return { column: 'pile', numbered: 'pile', rest: 'hand', turn: 'turn', gone: 'gone' };
  if (columns.length > 0) return { table: 'table', rest: 'stock', gone: 'gone' };
  return { row: 'row', numbered: 'row', rest: 'stock', waste: 'waste', pass: 'pass', gone: 'gone' };
}

/** Reads the labelled parts of a game under way. Whether a game could come to it is for the game to say. */
export function readPosition(text: string, { shape, precision }: Reading): ReadPosition {
  const notes: string[] = [];
  const sections = sectionsIn(text, shape, notes);
  const kinds = partsIn(shape);
  const stray = sections.find(({ label }) => !label || !kinds[label.kind]);
  if (stray || sections.length === 0) {
    const first = kinds.table ? 'Table' : kinds.row ? 'Row 7' : `${shape.columnName} 1`;
    const noun = kinds.column ?? 'part';
    throw badPosition(
      { line: stray?.line ?? 1 },
      `Give each ${noun} after its label, as in "${first}: 4C KD".`,
    );
  }
  const kindOf = ({ label }: Section): string | undefined => label && kinds[label.kind];
  const isCount = (section: Section): boolean => ['pass', 'turn'].includes(kindOf(section) ?? '');
  const words = wordsOf(sections.filter((section) => !isCount(section)));
  const { cards, fault } = identify(words, precision);
  if (fault) throw badPosition(fault.location, fault.reason);
  const parts: PositionPart[] = [];
  const counts: { pass?: number; turn?: number } = {};
  for (const section of sections) {
    const kind = kindOf(section) as PartKind | 'pass' | 'turn';
    if (kind === 'pass' || kind === 'turn') {
      const count = section.words.map(({ text }) => text).join(' ');
      if (!/^[1-9]\d{0,5}$/.test(count))
        throw badPosition({ line: section.line }, `Give the ${kind} as a number from 1.`);
      counts[kind] = Number(count);
      continue;
    }
    const gapsIn = (marks = ''): Slot[] =>
      kind === 'row' || kind === 'table' ? (marks.match(/[-–—]/g) ?? []).map(() => GAP) : [];
    const slots = [
      ...section.words.flatMap((word) => [...gapsIn(word.gap), cards[words.indexOf(word)]]),
      ...gapsIn((section as Phrase).tail),
    ];
    const runs =
      kind === 'row' ? shape.rows : kind === 'column' || kind === 'pile' ? shape.columns : undefined;
    const number = section.label?.number ?? 0;
    if (runs && !runs[number - 1])
      throw badPosition({ line: section.line }, `Number each ${kind} from 1 to ${runs.length}.`);
    const last = parts.findIndex((part) => !runs && part.kind === kind);
    if (last >= 0) parts[last] = { kind, slots: [...parts[last].slots, ...slots] };
    else parts.push(runs ? { kind, number, slots } : { kind, slots });
    const room =
      kind === 'column' ? shape.columns[number - 1].length : kind === 'spares' ? shape.rest.length : Infinity;
    const extra: Word | undefined = section.words[room];
    const name = kind === 'column' ? `Column ${number}` : '"Spares"';
    if (extra) throw badPosition(extra, `${name} can hold ${counted(room, 'card')} in this game.`);
  }
  if (!hasSuits(words) && kinds.column === 'column') {
    const runs = parts.map(
      ({ slots }) => slots.map((slot) => (typeof slot === 'number' ? cardCode(slot) : slot)).join(' ') || '-',
    );
    notes.push(`Suits were filled in, column by column: ${runs.join(' / ')} / -.`);
  }
  return { position: { parts, ...counts }, hasSuits: hasSuits(words), notes };
}

function sectionsIn(text: string, shape: Shape, notes: string[]): Section[] {
  const spreadsheet = new SpreadsheetFilter();
  const phrases: Phrase[] = [];
  const rows: Phrase[] = [];
  let header: Header | undefined;
  for (const line of linesIn(text)) {
    for (const phrase of phrasesIn(spreadsheet.cardsOf(line))) {
      const { label } = phrase;
      const last = phrases.at(-1);
      // With a colon inside, a title may be a column whose label is mistyped.
      const isTitle =
        notes.length === 0 && isProse(phrase) && !line.text.trimEnd().slice(0, -1).includes(':');
      if (phrase.header && !last && !header) header = phrase.header;
      else if (header && !last && (!label || label.kind === 'row') && rows.length < MOST_PHRASES)
        rows.push(phrase);
      else if (!last && isTitle) notes.push(`Line ${line.number} was skipped as a title.`);
      else if (!label && last?.words.length === 0)
        phrases[phrases.length - 1] = { ...phrase, label: last.label };
      else if (
        phrases.length === MOST_PHRASES ||
        phrases.some((earlier) => sameLabel(earlier.label, label))
      ) {
        throw badPosition(phrase, 'Give one position, with each label once.');
      } else phrases.push(phrase);
    }
  }
  const sections = header ? sectionsUnder(header, rows, shape) : [];
  for (const { label, words } of sections) {
    const loose = words.find(({ line }, row) => label?.kind !== 'rest' && line !== rows[0].line + row);
    if (loose)
      throw badPosition(loose, 'This card is not joined to its column. Label the spares, and leave no gaps.');
    const twin = phrases.find((phrase) => sameLabel(phrase.label, label));
    if (twin) throw badPosition(twin, 'Give one position, with each label once.');
  }
  return [...sections, ...phrases];
}

/** Each column of an open game from its most covered card, then each spare as a column of one or none. */
export function openColumns({ parts }: WrittenPosition, { columns, rest }: Shape): Card[][] {
  const cardsIn = (kind: PartKind, number?: number): Card[] =>
    (parts.find((part) => part.kind === kind && part.number === number)?.slots ?? []).map((slot) => {
      if (typeof slot === 'number') return slot;
      throw badPosition({ line: 1 }, 'Every card of this game lies face up. Give each one.');
    });
  return [
    ...columns.map((_, at) => cardsIn('column', at + 1)),
    ...rest.map((_, at) => cardsIn('spares').slice(at, at + 1)),
  ];
}

const badPosition = (location: TextLocation, reason: string): DeckError =>
  new DeckError(location, reason, 'bad-position');
