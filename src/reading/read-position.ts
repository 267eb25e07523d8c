import { cardCode } from '../cards/card.js';
import { GAP, type PartKind, type Slot, type WrittenPosition } from '../cards/written-position.js';
import { isCard, isWholeCard, type Word, type Words, wordsOf } from './card-words.js';
import { attempt, DeckError } from './deck-error.js';
import { AnyFormatParser } from './formats.js';
import { hasSuits, identify } from './identify.js';
import { type Group, type Label, notUnderstood } from './labels.js';
import { numberOf, type Part, partsOf, understoodGroups } from './parts.js';
import { linkIn, textPassage } from './plain-text.js';
import { forThisGame, type Reading } from './read-deals.js';
import type { Shape } from './shape.js';
import { linesIn } from './text-lines.js';

const MOST_GROUPS = 200;

export interface ReadPosition {
  readonly position: WrittenPosition;
  /** False if any suit was made up. */
  readonly hasSuits: boolean;
  readonly notes: readonly string[];
}

/** It is a link, or has a label, which the colon of `C:\table.txt` is not, or begins with a card. */
export function looksLikeCards(text: string): boolean {
  const [first] = textPassage({ number: 1, text: text.split(/[\n/\\]/, 1)[0] })?.groups ?? [];
  const opens = first?.label
    ? first.label.kind !== 'unknown' && /[\s,]/.test(text)
    : first && isCard(first.words[0]) && !/[/\\]/.test(text);
  return text.replace(/^[a-z]:/i, '').includes(':') || Boolean(opens || linkIn(text));
}

/** Reads the labelled parts of a game under way. Whether a game could come to it is for the game to say. */
export function readPosition(text: string, reading: Reading): ReadPosition {
  const read = attempt(() => positionIn(text, reading));
  if (read instanceof DeckError) throw new DeckError(read, read.reason, 'bad-position');
  return read;
}

function positionIn(text: string, reading: Reading): ReadPosition {
  const { groups, notes } = groupsIn(text, reading);
  const { parts, ...counts } = forThisGame(reading, (shape) => fitPosition(groups, shape));
  const words = wordsOf(parts).filter(({ text }) => text !== GAP);
  const { cards, fault } = identify(words, reading.precision);
  if (fault) throw new DeckError(fault.location, fault.reason);
  const slotOf = (word: Word): Slot => cards[words.indexOf(word)] ?? GAP;
  const written = parts.map(({ words, ...part }) => ({ ...part, slots: words.map(slotOf) }));
  if (!hasSuits(words) && reading.shape.restName === 'Spares') {
    const codes = cards.map((card) => (typeof card === 'number' ? cardCode(card) : card));
    notes.push(`Suits were filled in, in the order given: ${codes.join(' ')}.`);
  }
  return { position: { parts: written, ...counts }, hasSuits: hasSuits(words), notes };
}

function groupsIn(text: string, reading: Reading): { groups: Group[]; notes: string[] } {
  const parser = new AnyFormatParser(reading, 'position');
  const parsed = [...[...linesIn(text)].flatMap((line) => parser.add(line)), ...parser.end()];
  const passages = parsed.filter((each) => each !== undefined);
  const lines = passages.filter(({ isProse }) => !isProse);
  const [start, end] = [lines[0]?.line ?? 0, lines.at(-1)?.line ?? 0];
  // No count of cards shows that a part was lost, so prose is skipped only at either end, and only without cards.
  const notes = passages.flatMap(({ isProse, line, text, words, groups, error }) => {
    if (!isProse) return [];
    const mayBePart =
      words.some(isWholeCard) ||
      groups.some((group) => group.label && group.words.length > 0 && group.words.every(isCard)) ||
      (line > end && words.some(isCard) && words.length < 4);
    if (error || mayBePart || (line > start && line < end)) throw notUnderstood(line, text);
    return `Line ${line} was skipped as a ${line < start ? 'title' : 'footer'}.`;
  });
  const groups = understoodGroups(lines);
  if (groups[MOST_GROUPS])
    throw new DeckError(groups[MOST_GROUPS], 'Give one position, with each label once.');
  return { groups, notes };
}

/** The part that each label names in a game of this shape. */
function kindsIn({ restName, columns }: Shape): Partial<Record<Label['kind'], PartKind | 'pass' | 'turn'>> {
  if (restName === 'Spares') return { column: 'column', numbered: 'column', rest: 'spares', gone: 'gone' };
  if (restName === 'Hand') {
    const row = columns.length === 1 && ({ row: 'pile', table: 'pile' } as const);
    return {
      ...row,
      column: 'pile',
      numbered: 'pile',
      rest: 'hand',
      deck: 'hand',
      turn: 'turn',
      gone: 'gone',
    };
  }
  const stock = { rest: 'stock', deck: 'stock', gone: 'gone' } as const;
  return columns.length > 0
    ? { ...stock, table: 'table' }
    : { ...stock, row: 'row', numbered: 'row', waste: 'waste', pass: 'pass' };
}

interface Fitted {
  readonly parts: { readonly kind: PartKind; readonly number?: number; words: Words }[];
  pass?: number;
  turn?: number;
}

function fitPosition(groups: readonly Group[], shape: Shape): Fitted {
  const kinds = kindsIn(shape);
  const isOneRow = kinds.row === 'pile';
  const example = isOneRow ? 'Row' : kinds.table ? 'Table' : kinds.row ? 'Row 2' : `${shape.columnName} 1`;
  const advice = `Give each ${(!isOneRow && kinds.column) || 'part'} after its label, as in "${example}: 4C KD".`;
  // Only a long part runs on to a line without a label. After a column, such a line could be the next.
  const isLong = ({ kind }: Label): boolean =>
    isOneRow || /stock|hand|table|waste|gone/.test(kinds[kind] ?? '');
  const fitted: Fitted = { parts: [] };
  for (const part of partsOf(groups, (label, { length }) => length === 0 || isLong(label))) {
    const kind = part.label && kinds[part.label.kind];
    if (!kind) throw new DeckError(part, advice);
    if (kind === 'pass' || kind === 'turn') {
      const count = (part.label?.number ?? '') + part.words.map(({ text }) => text).join(' ');
      if (!/^[1-9]\d{0,5}$/.test(count)) throw new DeckError(part, `Give the ${kind} as a number from 1.`);
      fitted[kind] = Number(count);
      continue;
    }
    const number = kind === 'row' || kind === kinds.column ? numberOf(part) || Number(isOneRow) : undefined;
    const same = fitted.parts.find((each) => each.kind === kind && each.number === number);
    // Only parts such as `Spare 1` and `Spare 2` add up.
    if (same && (number || !numberOf(part)))
      throw new DeckError(part, 'Give one position, with each label once.');
    if (number !== undefined)
      demandPlace(part, kind, number, (kind === 'row' ? shape.rows : shape.columns).length);
    const isGone = part.words.every(({ text }) => text === GAP);
    const words = part.words.filter(({ text }) => text !== GAP || kind === 'row' || kind === 'table');
    if (kind === 'spares' && shape.rest.length === 0 && !isGone)
      throw new DeckError(part, 'This game has no spares.');
    if (same) same.words = [...same.words, ...words];
    else if (kind !== 'row' || !isGone) fitted.parts.push({ kind, ...(number && { number }), words });
  }
  if (groups.length === 0) throw new DeckError({ line: 1 }, advice);
  return fitted;
}

/** Throws unless the game has this row or column. In a spreadsheet, a column's cells must leave no gap. */
function demandPlace(part: Part, kind: PartKind, number: number, count: number): void {
  if (number < 1 || number > count) throw new DeckError(part, `Number each ${kind} from 1 to ${count}.`);
  const loose = part.groups.find(({ order }, at) => kind !== 'row' && (order ?? at + 1) !== at + 1);
  const reason = 'This card is not joined to its column. Label the spares, and leave no gaps.';
  if (loose) throw new DeckError(loose.words[0] ?? loose, reason);
}
