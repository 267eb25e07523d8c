import { type Card, cardCode } from '../cards/card.js';
import {
  GAP,
  type PartKind,
  type PositionPart,
  type Slot,
  type WrittenPosition,
} from '../cards/written-position.js';
import { counted } from '../util/words.js';
import { isCard, isWholeCard, type Word, wordsOf } from './card-words.js';
import { DeckError, type TextLocation } from './deck-error.js';
import { inOrder, understoodGroups } from './fit.js';
import { hasSuits, identify } from './identify.js';
import { countsUp, type Group, type Label, notUnderstood, type Passage } from './labels.js';
import { Passages } from './passages.js';
import { textPassage } from './plain-text.js';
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

/** It has a label, which the colon of `C:\table.txt` is not, or it begins with a card. */
export function looksLikeCards(text: string): boolean {
  const [first] = textPassage({ number: 1, text: text.split(/[\n/\\]/, 1)[0] })?.groups ?? [];
  const opens = first?.label
    ? first.label.kind !== 'unknown' && /[\s,]/.test(text)
    : first && isCard(first.words[0]) && !/[/\\]/.test(text);
  return text.replace(/^[a-z]:/i, '').includes(':') || Boolean(opens);
}

/** Reads the labelled parts of a game under way. Whether a game could come to it is for the game to say. */
export function readPosition(text: string, reading: Reading): ReadPosition {
  try {
    const { groups, notes } = groupsIn(text, reading);
    const { parts, counts } = forThisGame(reading, (shape) => fitPosition(groups, shape));
    const words = wordsOf(parts).filter((word) => word.text !== GAP);
    const { cards, fault } = identify(words, reading.precision);
    if (fault) throw badPosition(fault.location, fault.reason);
    const slotOf = (word: Word): Slot => cards[words.indexOf(word)] ?? GAP;
    const position = {
      parts: parts.map(({ words, line, ...part }): PositionPart => ({ ...part, slots: words.map(slotOf) })),
      ...counts,
    };
    if (!hasSuits(words) && reading.shape.restName === 'Spares' && words.every(({ rank }) => rank)) {
      const columns = openColumns(position, reading.shape);
      const runs = [...columns.splice(0, reading.shape.columns.length), columns.flat()];
      notes.push(
        `Suits were filled in, column by column: ${runs.map((run) => run.map(cardCode).join(' ') || '-').join(' / ')}.`,
      );
    }
    return { position, hasSuits: hasSuits(words), notes };
  } catch (error) {
    throw error instanceof DeckError ? badPosition(error, error.reason) : error;
  }
}

function groupsIn(text: string, reading: Reading): { groups: Group[]; notes: string[] } {
  const reader = new Passages(reading, true);
  const passages = [...[...linesIn(text)].flatMap((line) => [...reader.add(line)]), ...reader.end()].filter(
    (each) => each !== undefined,
  );
  const isPart = ({ isProse }: Passage): boolean => !isProse;
  const [start, end] = [passages.findIndex(isPart), passages.findLastIndex(isPart)];
  // No count of cards shows that a part was lost, so prose is skipped only at either end, and only without cards.
  const notes = passages.flatMap(({ isProse, line, text, words, groups, error }, at) => {
    if (!isProse) return [];
    const mayBePart =
      words.some(isWholeCard) ||
      groups.some((group) => group.label && group.words.length > 0 && group.words.every(isCard)) ||
      (at > end && words.some(isCard) && words.length < 4);
    if (error || mayBePart || (at > start && at < end)) throw notUnderstood(line, text);
    return `Line ${line} was skipped as a ${at < start ? 'title' : 'footer'}.`;
  });
  const groups = understoodGroups(passages.filter(isPart));
  if (groups.length > MOST_GROUPS)
    throw badPosition(groups[MOST_GROUPS], 'Give one position, with each label once.');
  return { groups: inOrder(groups), notes };
}

type Kinds = Partial<Record<Label['kind'], PartKind | 'pass' | 'turn'>>;

/** The part that each label names in a game of this shape. */
function kindsIn({ restName, columns }: Shape): Kinds {
  if (restName === 'Spares') return { column: 'column', numbered: 'column', rest: 'spares', gone: 'gone' };
  if (restName === 'Hand')
    return { column: 'pile', numbered: 'pile', rest: 'hand', deck: 'hand', turn: 'turn', gone: 'gone' };
  const stock: Kinds = { rest: 'stock', deck: 'stock', gone: 'gone' };
  return columns.length > 0
    ? { ...stock, table: 'table' }
    : { ...stock, row: 'row', numbered: 'row', waste: 'waste', pass: 'pass' };
}

type Part = Omit<PositionPart, 'slots'> & { readonly line: number; words: Word[] };

function fitPosition(
  groups: readonly Group[],
  shape: Shape,
): { parts: Part[]; counts: Omit<WrittenPosition, 'parts'> } {
  const kinds = kindsIn(shape);
  const example = kinds.table ? 'Table' : kinds.row ? 'Row 2' : `${shape.columnName} 1`;
  const advice = `Give each ${kinds.column ?? 'part'} after its label, as in "${example}: 4C KD".`;
  const parts: Part[] = [];
  const counts: { pass?: number; turn?: number } = {};
  let last: Part | undefined;
  for (const { line, label, words, order } of groups) {
    const kind = label && kinds[label.kind];
    if (kind === 'pass' || kind === 'turn') {
      const count = String(label?.number ?? '') + words.map(({ text }) => text).join(' ');
      if (!/^[1-9]\d{0,5}$/.test(count)) throw badPosition({ line }, `Give the ${kind} as a number from 1.`);
      [counts[kind], last] = [Number(count), undefined];
      continue;
    }
    if (kind) {
      const runs = kind === 'row' ? shape.rows : kind === kinds.column ? shape.columns : undefined;
      const number = runs && (label.number ?? 0);
      if (runs && !runs[(number ?? 0) - 1])
        throw badPosition({ line }, `Number each ${kind} from 1 to ${runs.length}.`);
      last = parts.find((part) => part.kind === kind && part.number === number);
      if (last && order === undefined && (runs || !label.number))
        throw badPosition({ line }, 'Give one position, with each label once.');
      const rows = groups.filter((each) => each.label === label).map((each) => each.order ?? 1);
      if (runs && kind !== 'row' && !countsUp([0, ...rows.slice(0, (last?.words.length ?? 0) + 1)])) {
        throw badPosition(
          words[0],
          'This card is not joined to its column. Label the spares, and leave no gaps.',
        );
      }
      last ??= { kind, ...(runs && { number }), line, words: [] };
      if (!parts.includes(last)) parts.push(last);
    }
    // Only a long part runs on to a line without a label. After a column, such a line could be the next.
    const isOpen = last && (last.words.length === 0 || (last.number === undefined && last.kind !== 'spares'));
    if (!last || (!kind && (label || !isOpen))) throw badPosition({ line }, advice);
    last.words.push(
      ...words.filter(({ text }) => text !== GAP || last?.kind === 'row' || last?.kind === 'table'),
    );
  }
  if (parts.length === 0) throw badPosition({ line: 1 }, advice);
  return { parts: parts.filter((part) => holdsItsCards(part, shape)), counts };
}

/** False for a row that is quite gone. Throws if the part has more cards than places, or a row too few. */
function holdsItsCards({ kind, number = 0, line, words }: Part, { rows, columns, rest }: Shape): boolean {
  const room =
    (kind === 'column'
      ? columns[number - 1]
      : kind === 'spares'
        ? rest
        : kind === 'row'
          ? rows[number - 1]
          : kind === 'table'
            ? rows.flat()
            : undefined
    )?.length ?? Infinity;
  const name =
    { column: `Column ${number}`, row: `Row ${number}`, spares: '"Spares"' }[kind as string] ?? 'The table';
  if (words[room]) throw badPosition(words[room], `${name} can hold ${counted(room, 'card')} in this game.`);
  if (kind !== 'row' || words.length === room) return true;
  if (words.every(({ text }) => text === GAP)) return false;
  throw badPosition({ line }, `${name} has ${room} places. Write - for each card that is gone.`);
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
