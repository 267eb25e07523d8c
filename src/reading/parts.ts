import { type Words, wordsOf } from './card-words.js';
import { DeckError } from './deck-error.js';
import { countsUp, type Group, type Label, notUnderstood, type Passage, sameLabel } from './labels.js';
import type { Shape } from './shape.js';

/** All the cards under one label, or one line without a label. Deals and positions are both made of parts. */
export interface Part extends Group {
  /** Its lines, or its cells in their order. */
  readonly groups: readonly Group[];
}

/** The groups of these passages. Throws if anything in them may say where cards lie, and is not understood. */
export function understoodGroups(passages: readonly Passage[]): Group[] {
  const error = passages.find(({ error }) => error)?.error;
  if (error) throw error;
  const groups = passages.flatMap(({ groups }) => groups);
  const unknown = groups.find(({ label }) => label?.kind === 'unknown');
  if (unknown?.label) throw notUnderstood(unknown.line, unknown.label.text);
  // A cell beside the cards says nothing of their places if it never changes, or only counts the rows.
  for (const heading of new Set(passages.flatMap(({ asides }) => [...(asides?.keys() ?? [])]))) {
    const cells = passages.map(({ asides }) => asides?.get(heading));
    const isOnce = !cells.slice(1).some(Boolean) && !/^\d+$/.test(cells[0] ?? '');
    if (new Set(cells).size > 1 && !isOnce && !countsUp(cells.map(Number)))
      throw notUnderstood(passages[0].line, heading);
  }
  return groups;
}

/** Gathers groups by label. A line without one goes on with the label before it, while `goesOn` says so. */
export function partsOf(groups: readonly Group[], goesOn: (label: Label, words: Words) => boolean): Part[] {
  const parts: Group[][] = [];
  for (const group of groups) {
    const { line, label, order } = group;
    const last = parts.at(-1);
    const isOpen = !label && order === undefined && last?.[0].label && goesOn(last[0].label, wordsOf(last));
    const part = isOpen ? last : parts.find(([first]) => sameLabel(label, first.label));
    const clashes = (other: Group): boolean =>
      order === undefined || other.order === undefined || (other.order === order && other.line !== line);
    const twin = label && part?.find(clashes);
    if (twin) throw new DeckError(group, `This label is given twice, first at line ${twin.line}.`);
    if (part) part.push(group);
    else parts.push([group]);
  }
  return parts.map((part) => {
    const groups = part.toSorted((one, other) => (one.order ?? Infinity) - (other.order ?? Infinity) || 0);
    return { ...part[0], groups, words: wordsOf(groups) };
  });
}

/** How many cards are dealt to the part with this label. None if the game has no such part. */
export function roomUnder({ kind, number }: Label, { rows, columns, rest }: Shape): number {
  if (kind === 'rest') return number === undefined ? rest.length : 1;
  return (kind === 'row' ? rows : kind === 'column' ? columns : [])[(number ?? 0) - 1]?.length ?? 0;
}

export const numberOf = ({ label }: Group): number => label?.number ?? 0;
