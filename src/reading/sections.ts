import type { ErrorCode } from '../util/errors.js';
import type { Word } from './card-words.js';
import { DeckError } from './deck-error.js';
import { type Header, type Label, sameLabel } from './labels.js';
import type { Phrase } from './phrases.js';
import type { Shape } from './shape.js';

/** A label with all its cards, or one line without a label. */
export interface Section {
  readonly line: number;
  readonly label?: Label;
  readonly words: readonly Word[];
}

interface OpenSection extends Section {
  readonly words: Word[];
}

/** A line without a label goes on with the section before it, for as long as that has room. */
export function sectionsOf(all: readonly Phrase[], shape: Shape): Section[] {
  const phrases = opensWithTitle(all, shape) ? all.slice(1) : all;
  const sections: OpenSection[] = [];
  checkLabels(phrases);
  for (const { line, label, words } of phrases) {
    const last = sections.at(-1);
    if (label?.kind === 'row' || label?.kind === 'column' || label?.kind === 'rest') {
      sections.push({ line, label, words: [...words] });
    } else if (!label && last?.label && last.words.length < roomIn(last.label, shape)) {
      for (const word of words) last.words.push(word);
    } else if (words.length > 0) {
      sections.push({ line, words: [...words] });
    }
  }
  return sections;
}

/** The word `Hand` alone over a deal is a label only if the hand is what follows. */
function opensWithTitle([first, ...others]: readonly Phrase[], shape: Shape): boolean {
  if (!first.label?.isBare) return false;
  const labels = others.flatMap(({ label }) => (label && label.kind !== 'numbered' ? [label.kind] : []));
  if (others[0].label || labels.includes('rest')) return true;
  return labels.length === 0 && others[0].words.length !== shape.rest.length;
}

function checkLabels(phrases: readonly Phrase[]): void {
  for (const [at, { line, label }] of phrases.entries()) {
    if (label && ['waste', 'gone', 'pass', 'turn'].includes(label.kind) && phrases[at].words.length > 0) {
      throw new DeckError({ line }, 'This label belongs to a position, not to a deal.');
    }
    const earlier = phrases.slice(0, at).filter((each) => label && each.label?.kind === label.kind);
    const twin = earlier.find((each) => sameLabel(each.label, label));
    if (twin) throw new DeckError({ line }, `This label is given twice, first at line ${twin.line}.`);
    if (label?.kind === 'numbered' && earlier.some((each) => numberOf(each) > numberOf({ label }))) {
      throw new DeckError({ line }, 'These lines are out of order. Sort them, or label each like "Row 1:".');
    }
  }
}

const numberOf = ({ label }: { readonly label?: Label }): number => label?.number ?? 0;

function roomIn({ kind, number }: Label, shape: Shape): number {
  if (kind === 'rest') return number === undefined ? shape.rest.length : 1;
  return (kind === 'row' ? shape.rows : shape.columns)[(number ?? 0) - 1]?.length ?? 0;
}

/**
 * Each card goes to the section whose label is over its cell. Where the header has no cell for the other
 * cards, they are what is left below the columns.
 */
export function sectionsUnder(header: Header, phrases: readonly Phrase[], shape: Shape): Section[] {
  const sections: OpenSection[] = [];
  const placesRest = header.some((label) => label?.kind === 'rest');
  const labelOver = ({ cell }: Word): Label | undefined => header.slice(0, cell + 1).findLast(Boolean);
  const columnOf = (word: Word): number => labelOver(word)?.number ?? 0;
  checkLabels(phrases);
  const isByRow = phrases.every(({ label }) => label?.kind === 'row');
  const rows = isByRow ? ofKind(phrases, 'row') : phrases;
  for (const word of rows.flatMap(({ words }) =>
    words.toSorted((one, other) => columnOf(one) - columnOf(other)),
  )) {
    const over = labelOver(word);
    const column = sections.find((each) => sameLabel(each.label, over));
    const isBelow = !placesRest && over && (column?.words.length ?? 0) >= roomIn(over, shape);
    if (column && !isBelow) column.words.push(word);
    else sections.push({ line: word.line, label: isBelow ? undefined : over, words: [word] });
  }
  return sections;
}

/** The sections of one kind, in the order of their numbers. */
export function ofKind(sections: readonly Section[], kind: Label['kind'] | undefined): Section[] {
  return sections
    .filter(({ label }) => label?.kind === kind)
    .sort((one, other) => numberOf(one) - numberOf(other));
}

/** The cards of each of the game's columns; none for one that is not given. */
export function columnsIn(
  sections: readonly Section[],
  { columns, columnName }: Shape,
  code?: ErrorCode,
): (Section | undefined)[] {
  const given = ofKind(sections, 'column');
  const noun = columnName.toLowerCase();
  for (const { line, label } of given) {
    if (columns.length === 0)
      throw new DeckError({ line }, 'This game has no columns. Give its cards row by row.');
    if (!columns[numberOf({ label }) - 1]) {
      throw new DeckError(
        { line },
        `Number each ${noun} from 1 to ${columns.length}, as in "${columnName} 1:".`,
        code,
      );
    }
  }
  return columns.map((_, column) => given.find(({ label }) => label?.number === column + 1));
}
