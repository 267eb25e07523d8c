import { sum } from '../util/lists.js';
import type { Word } from './card-words.js';

/* How the text groups cards that have no labels: by lines, brackets, blank lines, empty cells or other marks. */

export type Words = readonly Word[];
/** How many cards each group holds. */
export type Lengths = readonly number[];

export const isEven = (words: Words): boolean => words.every(({ gap }, at) => at < 2 || gap === words[1].gap);

/** Where each of these groups ends. */
export const endsOf = (lengths: Lengths, start = 0): number[] =>
  lengths.map((_, at) => start + sum(lengths.slice(0, at + 1)));

/** Whether these groups stand out from `start` on: nothing that parts two of them is found within one. */
export function shows(words: Words, lengths: Lengths, start: number): boolean {
  const edges = [start, ...endsOf(lengths, start)];
  const end = edges[lengths.length];
  const within = new Set(
    words.filter((_, at) => at > start && at < end && !edges.includes(at)).map(({ gap }) => gap),
  );
  return end <= words.length && edges.every((at) => at === 0 || !words[at] || !within.has(words[at].gap));
}

/** Spaces and quotes are left out, since they mostly line cards up. */
const markBefore = ({ gap }: Word): string => gap.replace(/[ "']/g, '');

/** The groups that remain as the commonest mark is ignored, then the next commonest too, and so on. */
export function groupingsOf(words: Words): Lengths[] {
  const marks = words.slice(1).map(markBefore);
  const countOf = (mark: string): number => marks.filter((each) => each === mark).length;
  const kinds = [...new Set(marks)].sort((one, other) => countOf(other) - countOf(one));
  return kinds.slice(1).map((_, ignored) => {
    const ends = marks.flatMap((mark, at) => (kinds.indexOf(mark) > ignored ? [at + 1] : []));
    return [...ends, words.length].map((end, at) => end - (ends[at - 1] ?? 0));
  });
}

/** Whether the mark after the first `count` words is like no other. */
export function breaksAfter(words: Words, count: number): boolean {
  const marks = words.map(markBefore);
  return (
    count > 0 && count < words.length && marks.indexOf(marks[count], 1) === marks.lastIndexOf(marks[count])
  );
}

/** Whether a line begins farther right than another, by a cell or by more than it takes to align a 10. */
export function isIndented([word]: Words, [other]: Words): boolean {
  const indentOf = ({ gap }: Word): number => gap.length - gap.lastIndexOf('\n');
  return word.cell > other.cell || indentOf(word) > indentOf(other) + 1;
}
