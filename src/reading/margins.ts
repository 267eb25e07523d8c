import { DECK_SIZE } from '../cards/card.js';
import { isCard, isWholeCard } from './card-words.js';
import type { Phrase } from './phrases.js';

/** One deal's lines without the ids, dates and notes on either side of their cards. None if that is unsafe. */
export function withoutMargins(lines: readonly Phrase[]): Phrase[] {
  const trimmed: Phrase[] = [];
  let count = 0;
  let lastLead: readonly string[] = [];
  for (const line of lines) {
    if (count >= DECK_SIZE || (trimmed.length > 0 && line.label?.kind === 'deal')) break;
    const span = cardSpan(line, countsLines(lines, trimmed.length));
    if (!span) return [];
    const lead = line.words.slice(0, span[0]).map(({ text }) => text);
    const isNumbered = /\d/.test(lead.join());
    if (isNumbered && lead.join().localeCompare(lastLead.join(), 'en', { numeric: true }) < 0) return [];
    // A number that changes only now and then groups the lines, as a blank line would.
    const changes = isNumbered ? lead.map((text, at) => (text === lastLead[at] ? '=' : '+')).join('') : '';
    const words = line.words
      .slice(...span)
      .map((word, at) => (at === 0 ? { ...word, gap: changes + line.words[0].gap } : word));
    if (isNumbered) lastLead = lead;
    trimmed.push({ ...line, words });
    count += words.length;
  }
  return trimmed;
}

/** Where a line's cards start and end, if the rest is a leading number or in cells of its own. */
function cardSpan({ words }: Phrase, isCounted: boolean): [number, number] | undefined {
  if (words.length === 0) return [0, 0];
  const hasSuits = words.some(isWholeCard);
  const isKept = hasSuits ? isWholeCard : isCard;
  // Among ranks alone, only a number that counts the lines can be told from a card.
  const first = Number(!hasSuits && isCounted && words.length < DECK_SIZE);
  const start = words.findIndex((word, at) => at >= first && isKept(word));
  if (start < 0) return undefined;
  const end = words.findLastIndex(isKept) + 1;
  const isApart = (at: number): boolean => words[at - 1]?.cell !== words[at]?.cell;
  const followsNumber = start === 1 && /^\d+[.:]?$/.test(words[0].text);
  return (followsNumber || isApart(start)) && isApart(end) ? [start, end] : undefined;
}

const countsLines = (lines: readonly Phrase[], last: number): boolean =>
  lines.length > 2 &&
  lines.slice(0, Math.max(3, last + 1)).every(({ words }, at) => words[0]?.text === String(at + 1));
